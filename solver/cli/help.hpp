#pragma once

#include <string>

#include "cli/command.hpp"

namespace leaper::cli {

inline constexpr std::string_view tagline = "solve, prove unique and design jump puzzles";
inline constexpr std::string_view exit_statuses =
    "0 yes; 1 a definite no; 2 bad input or usage; 3 unknown (out of time); after Ctrl-C it ends "
    "by that signal";

/// `leaper --help`.
std::string overview_text();

/// `leaper COMMAND --help`.
std::string help_text(const Subcommand& command);

/// "-o, --output FILE".
std::string synopsis(const Option& option);

}  // namespace leaper::cli
