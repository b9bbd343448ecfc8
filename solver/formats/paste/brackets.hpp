#pragma once

#include "formats/common/line.hpp"

namespace leaper {

/// Rewrites the lists of a programming language as a row a line, and cells in brackets, such as
/// [07][  ], as cells between bars. Other lines stay as they are. Throws LineError.
TextLines without_brackets(const TextLines& lines);

}  // namespace leaper
