#pragma once

#include "cli/batch.hpp"

namespace leaper::cli {

/// For `check --explain`: extends the text and the JSON fields of `check`'s answer with why the
/// puzzle is not unique, or with the clues that it could spare.
void add_explanation(const Task& task, Answer& answer);

}  // namespace leaper::cli
