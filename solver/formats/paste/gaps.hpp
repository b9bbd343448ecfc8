#pragma once

#include <optional>

#include "formats/paste/markers.hpp"
#include "formats/paste/table.hpp"

namespace leaper {

/// Empty lines mostly just space the rows out. But they may part a puzzle from its solution, which
/// is then taken off and its first line returned, or one puzzle from the next, which is an error.
std::optional<LineNumber> split_at_gap(PastedTable& table, const GridContext& context);

}  // namespace leaper
