#pragma once

#include "formats/paste/markers.hpp"

namespace leaper {

/// Puts spaces between the cells of rows such as ..#3 or 007005, which have nothing between them.
/// Returns whether it parted two digits, which could have been one number.
bool space_out_compact_rows(TextLines& lines, const GridContext& context);

}  // namespace leaper
