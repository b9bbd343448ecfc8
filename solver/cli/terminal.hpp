#pragma once

#include <string>
#include <string_view>
#include <system_error>

#include "leaper/limits.hpp"

namespace leaper::cli {

/// Standard output could not be written. It is no Error, so that it ends a whole batch.
struct OutputFailure : std::system_error {
  using std::system_error::system_error;
};

/// Writes to standard output at once. Throws OutputFailure if it cannot.
void print(std::string_view text);

/// Writes "leaper: LINE" to standard error.
void note(std::string_view line);

/// A user's text with its control codes replaced, so that it cannot steer a terminal.
std::string printable(std::string_view text);

enum class Style { plain, bold, faint, good, bad, marked };

/// Whether standard output is a terminal, and NO_COLOR is not set.
bool use_colour();

/// `text` in that style, if use_colour().
std::string styled(Style style, std::string_view text);

/// A thread for each processor and no deadline. They stop at Ctrl-C, and show a progress line on a
/// terminal once the work has lasted a second.
Limits program_limits();

}  // namespace leaper::cli
