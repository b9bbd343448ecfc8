#pragma once

#include <functional>
#include <string>

#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {

/// Makes the request, with the operands as its files, and prints the answers in input order.
Exit print_answers(const Subcommand& command, const Arguments& arguments);

/// The first line of an answer: its summary, its rules and any reason.
std::string headline(const Answer& answer);

/// The answer's details, a line each, from that one on.
std::string details_text(const Answer& answer, std::size_t first = 0);

/// The puzzle that an answer holds, in the text format, or nothing if it holds none.
std::string made_text(const Answer& answer, const Arguments& arguments);

}  // namespace leaper::cli
