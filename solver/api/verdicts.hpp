#pragma once

#include <string>
#include <utility>
#include <vector>

#include "leaper/solve.hpp"

#include "api/batch.hpp"

// What the commands for numbered puzzles have in common.
namespace leaper::api {

/// The puzzle under each other usual kind's rules, where a brief search proves that unique.
std::vector<std::pair<Kind, Puzzle>> unique_as_other_kinds(const Puzzle& puzzle, Limits limits);

/// When no piece was named and the king fails: a note for each other usual kind that succeeds.
std::vector<std::string> other_kind_notes(const Task& task);

inline constexpr Option method_option{"method", "auto|backtrack|sat",
                                      "auto is the fastest; sat is CaDiCaL, as a second opinion"};
SolveMethod method_from(const Request& request);

}  // namespace leaper::api
