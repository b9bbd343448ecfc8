#pragma once

#include <string>

#include "draw/book.hpp"
#include "draw/canvas.hpp"

namespace leaper::draw {

/// A book's pages, turned one at a time: their margins, running heads and numbers.
class Pages {
 public:
  /// Opens the title page, which has neither head nor number.
  /// `gutter` is the margin on the binding's side.
  Pages(const BookOptions& options, double gutter, const Limits& limits);

  /// Begins a page of `section`.
  void turn(const std::string& section);
  /// The same, with neither head nor number.
  void turn_bare();
  /// Adds a blank page if need be, so that the next is a right-hand one.
  void end_on_left();

  Canvas& canvas() { return canvas_; }
  int number() const { return number_; }
  /// The part of the present page that may be filled.
  Box body() const;
  /// The size of running text, which suits the paper.
  double em() const;

 private:
  Point size_;
  std::string title_;
  double gutter_;
  Canvas canvas_;
  int number_ = 1;
};

}  // namespace leaper::draw
