#pragma once

#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {

/// The first line of an answer: `words` in that style, then the rules and any reason.
std::string headline(Style style, std::string_view words, const Puzzle& puzzle,
                     std::string_view reason = "");

/// The headline of an answer that is unique, multiple, none or unknown.
std::string verdict_text(const Answer& answer);

}  // namespace leaper::cli
