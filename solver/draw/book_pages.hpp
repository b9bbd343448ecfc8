#pragma once

#include <string>

#include "draw/book.hpp"
#include "draw/canvas.hpp"

namespace leaper::draw {

/// A book's pages, turned one at a time: their margins, running heads and numbers.
class Pages {
 public:
  /// Opens the title page, which has neither head nor number.
  Pages(Point paper, const std::string& title, const Limits& limits);

  /// Begins a page of `section`. The first of a section also gets a bookmark.
  void turn(const std::string& section);
  /// The same, with neither head nor number. An empty `section` gets no bookmark.
  void turn_bare(const std::string& section = "");
  /// Adds a blank page if need be, so that the next is a right-hand one.
  void end_on_left();

  Canvas& canvas() { return *canvas_; }
  int number() const { return number_; }
  /// The part of the present page that may be filled.
  Box body() const;
  /// The size of running text, which suits the paper.
  double em() const;

 private:
  Point size_;
  std::string title_;
  std::string section_;
  std::unique_ptr<Canvas> canvas_;
  int number_ = 1;
};

}  // namespace leaper::draw
