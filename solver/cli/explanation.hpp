#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace leaper::cli {

/// For `check --explain`: why the puzzle is not unique, or the clues that it could spare.
std::string explanation_text(const Answer& answer);

}  // namespace leaper::cli
