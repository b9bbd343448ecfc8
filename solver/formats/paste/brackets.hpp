#pragma once

#include "formats/paste/markers.hpp"

namespace leaper {

/// Rewrites the lists of a programming language as a row a line, and cells in brackets, such as
/// [07][  ], as cells between bars. Other lines stay as they are. Throws LineError.
void drop_brackets(TextLines& lines, const GridContext& context);

}  // namespace leaper
