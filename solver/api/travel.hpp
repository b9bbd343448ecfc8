#pragma once

#include "api/batch.hpp"

// What route, tour and count have in common.
namespace leaper::api {

inline constexpr Size chessboard{8, 8};

inline constexpr Option from_option{"from", "CELL", "start on this cell: r1c1, a8 or 0,0"};
inline constexpr Option to_option{"to", "CELL", "end on this cell"};

/// Sets the puzzle's ends from --from and --to, and the notation to answer in.
void apply_ends(const Request& request, Task& task);

}  // namespace leaper::api
