#pragma once

#include <vector>

#include "leaper/puzzle.hpp"

#include "draw/canvas.hpp"

namespace leaper::draw {

/// The puzzle's small marks, each beside what it means, in centred rows. It may be empty.
class Key {
 public:
  /// `ruler` only measures the words.
  Key(const Puzzle& puzzle, const Font& font, Canvas& ruler, double width);

  double height() const { return row_height() * static_cast<double>(rows_.size()); }
  /// Draws from the top of `box`, and returns the height.
  double draw(Canvas& canvas, const Box& box) const;

 private:
  struct Entry {
    /// A board of one or two cells, with the mark in its middle.
    Puzzle sample;
    Text meaning;
    double width = 0;
  };
  struct Row {
    std::vector<Entry> entries;
    double width = 0;
  };

  double row_height() const { return 2.4 * em_; }

  double em_;
  std::vector<Row> rows_;
};

}  // namespace leaper::draw
