#pragma once

#include "formats/markers.hpp"

namespace leaper {

/// Takes off what a mail or a forum puts round quoted lines: "> " before each, or [code] tags.
void unquote(Lines& lines);

/// Takes out the signs for links, directions and walls that a grid has on a terminal. Only for a
/// player's entries, whose puzzle is known: any other grid would lose a rule.
void drop_signs(Lines& lines);

/// Gives each row a line, if the whole grid is on one: "1 . / . 4", "1 .; . 4", or "1 . . 4" when
/// the size is given.
void unfold_single_line(Lines& lines, const GridContext& context);

/// Puts spaces between the cells of rows such as ..#3, which have a character each.
void space_out_compact_rows(Lines& lines, const GridContext& context);

}  // namespace leaper
