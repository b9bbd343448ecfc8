#pragma once

#include <string>

#include "leaper/solve.hpp"

#include "cli/arguments.hpp"
#include "cli/batch.hpp"

namespace leaper::cli {

/// One line: the verdict in plain words, then the rules.
std::string verdict_text(Verdict verdict, const Puzzle& puzzle);

/// When no piece was named and the king fails: a note for each other usual kind that succeeds.
std::vector<std::string> other_kind_notes(const Task& task);

/// Each path as a JSON result's grid.
std::vector<std::vector<std::string>> grids_of(const Board& board, const std::vector<Path>& paths);

inline constexpr Option method_option{"method", "auto|backtrack|sat",
                                      "auto is the fastest; sat is CaDiCaL, as a second opinion"};
SolveMethod method_from(const Arguments& arguments);

}  // namespace leaper::cli
