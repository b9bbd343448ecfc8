#pragma once

#include <optional>
#include <string_view>

#include "formats/paste/token.hpp"

namespace leaper {

/// A pasted grid's lines, parted from what was copied along with them.
struct Excerpt {
  TextLines above;
  /// From the first row or rule to the last, empty lines too.
  TextLines grid;
  TextLines below;
  /// A line such as "8x8".
  std::optional<Line> size_line;
};

/// A line next to the grid that looks like a mistyped row stays in the grid, to be refused there.
Excerpt find_grid(const TextLines& lines, const ReadOptions& options);

/// Whether the line is such as "8x8".
bool is_size_line(std::string_view line);

/// Whether the line is made of nothing but the strokes of a rule or of a row of dashes.
bool is_strokes(std::string_view line);

/// Whether a separator has nothing between it and the next, or before it. A frame is no separator.
bool has_empty_field(std::string_view line);

/// Whether the line is cells and nothing else, a row label aside.
bool is_row(std::string_view line, const ReadOptions& options);

}  // namespace leaper
