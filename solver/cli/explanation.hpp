#pragma once

#include <string>

#include "leaper/explain.hpp"

#include "cli/batch.hpp"

namespace leaper::cli {

/// For `check --explain`: extends the text and the JSON fields of `check`'s answer with why the
/// puzzle is not unique, or with the clues that it could spare.
void add_explanation(const Task& task, Answer& answer);

/// "12 in r3c4, 17 in r5c1 and the link r1c1-r1c2".
std::string givens_text(const Givens& givens);

/// Each clue as {cell, number}, and each link as {link: [cell, cell]}.
std::vector<Record> givens_records(const Givens& givens);

/// Says what suggested clues mean where the clues are waypoints.
std::string additions_text(const Givens& givens, const Puzzle& puzzle);

}  // namespace leaper::cli
