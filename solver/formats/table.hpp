#pragma once

#include <vector>

#include "formats/token.hpp"

namespace leaper {

/// A pasted grid cut into fields. Its labels are still on it, and its rows may be ragged.
struct Table {
  Rows rows;
  /// A rule or a title sets the first row off, as a heading would be.
  bool heading_set_off = false;
  /// The first row stands outside the bars that part the cells of the others.
  bool heading_outside = false;
  /// The first column stands outside the frame.
  bool first_column_outside = false;
  /// The rows that have an empty line above them.
  std::vector<int> gaps;
};

/// Finds the separator, and cuts the lines at it. Throws LineError.
Table read_table(const Lines& lines, const ReadOptions& options);

}  // namespace leaper
