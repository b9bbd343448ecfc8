#pragma once

#include "leaper/solve.hpp"

#include "api/batch.hpp"

// What the commands for numbered puzzles have in common.
namespace leaper::api {

/// For a puzzle that is not unique: `other_kinds`, the usual kinds as which a brief search proves
/// that it is, each with a note. Unless `always`, only where the king was our own choice.
void add_other_kinds(Answer& answer, const Task& task, bool always = false);

/// The answer for a puzzle that has no steps, since it was not proved unique.
Answer not_unique_answer(Verdict verdict, const Task& task);

inline constexpr Option method_option{"method", "auto|backtrack|sat|bitsliced",
                                      "auto is the fastest; sat is CaDiCaL, as a second opinion"};
SolveMethod method_from(const Request& request);

}  // namespace leaper::api
