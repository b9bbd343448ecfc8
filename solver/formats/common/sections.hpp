#pragma once

#include <string_view>

#include "formats/common/fields.hpp"

namespace leaper {

/// The lines that stand under no key or heading, or under that of the grid, and the solution's.
struct Sections {
  TextLines grid;
  TextLines solution;
};

/// Reads the `key: value` lines of the text format into `fields`, and sorts the other lines by the
/// heading above them. Throws LineError.
Sections read_sections(const TextLines& lines, Fields& fields);

/// Whether the line is ===, which parts two puzzles.
bool parts_puzzles(std::string_view line);

/// Whether the line is a comment, a fence round code in Markdown, BBCode or Python, or Excel's
/// sep=.
bool is_aside(std::string_view line);

}  // namespace leaper
