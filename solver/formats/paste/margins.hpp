#pragma once

#include <string>

#include "formats/paste/markers.hpp"
#include "formats/paste/table.hpp"

namespace leaper {

/// The cells of a table, without its size line, its labels and its empty margins.
struct Cells {
  /// A rectangle, with no word in it.
  Rows rows;
  MarkerReading markers;
  /// For the user, if anything was left out or could have been.
  std::string note;
};

/// `either_way` is the size on a size line, which may give the columns first. Throws Error if the
/// table is ragged, or if it can be read in two ways.
Cells cut_margins(PastedTable table, const GridContext& context, std::optional<Size> either_way);

}  // namespace leaper
