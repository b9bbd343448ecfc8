#pragma once

#include "support/player_sheet.hpp"

namespace leaper::test {

// Three of the techniques that findings() offers.

void by_way_pair(const PlayerSheet& sheet, int cell, Pencillings& found);
void by_crossing(const PlayerSheet& sheet, int cell, Pencillings& found);
void by_rim(const PlayerSheet& sheet, int cell, Pencillings& found);

}  // namespace leaper::test
