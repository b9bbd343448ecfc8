#pragma once

#include "api/answer.hpp"

// What a web page needs to show a puzzle, so that it needs neither geometry nor any piece's rules.
namespace leaper::api {

/// The puzzle with its `view`, to edit.
Answer view_answer(const Puzzle& puzzle);

/// The `view` to play on and, if the puzzle is unique, its `solution`, `grade` and `steps`. The
/// status is "none" if it has no solution, and "unknown" if a limit came before the verdict.
Answer play_answer(Puzzle puzzle, const Limits& limits);

}  // namespace leaper::api
