#pragma once

#include <optional>
#include <string>
#include <vector>

#include "leaper/grade.hpp"

namespace leaper::test {

/// What is wrong with steps that start from a player's position, or nothing. Each mark must agree
/// with the solution and be new, each step must follow by its own technique from the numbers
/// written and the marks of the steps that it needs, its text must cite those steps, and no
/// technique may be above `grade`. This shares no code with solver/logic.
std::optional<std::string> replay_fault(const Puzzle& puzzle, const Path& solution,
                                        const std::vector<Step>& steps, Grade grade,
                                        const Position& start = {});

}  // namespace leaper::test
