#pragma once

#include <string>

#include "leaper/puzzle.hpp"

#include "formats/json_value.hpp"

namespace leaper::cli {

/// An answer's steps as a numbered list, wrapped for a terminal.
std::string walkthrough_text(const Json& steps, const Puzzle& puzzle);

}  // namespace leaper::cli
