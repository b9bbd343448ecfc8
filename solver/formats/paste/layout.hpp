#pragma once

#include "formats/paste/markers.hpp"

namespace leaper {

/// Takes off what a mail or a forum puts round quoted lines: "> " before each, or [code] tags.
void unquote(TextLines& lines, const GridContext& context);

/// Takes the bullets off rows that were written as a list. A dash or a star could also be a column
/// of cells, so it throws unless the size, or a square grid, shows which.
void drop_bullets(TextLines& lines, const GridContext& context);

/// Takes out the signs for links and directions that a grid has on a terminal. Only from a player's
/// entries, whose puzzle is known: any other grid would lose a rule.
void drop_signs(TextLines& lines, const GridContext& context);

/// Gives each row a line, if the whole grid is on one: "1 . / . 4", "1 .; . 4", or "1 . . 4" when
/// the size is given.
void unfold_single_line(TextLines& lines, const GridContext& context);

/// Gives each row a line, if each cell has one and the size is given.
void fold_single_column(TextLines& lines, const GridContext& context);

}  // namespace leaper
