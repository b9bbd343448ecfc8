#pragma once

#include <string>
#include <string_view>

namespace leaper {

bool is_ascii(std::string_view text);

/// A line that is not UTF-8 is taken as Windows-1252, which older spreadsheets save.
std::string to_utf8(std::string bytes);

/// Throws Error if a surrogate lacks its other half.
std::string to_utf8(const std::u16string& units);

/// Replaces typographic spaces, dashes, dots, quotes, box lines and blocks by the ASCII
/// characters that they stand for, and drops invisible ones.
std::string plain_characters(std::string_view text);

/// Replaces typographic spaces alone.
std::string plain_spaces(std::string_view text);

/// Trims typographic spaces and invisible characters as well as plain ones.
std::string trim_any_space(std::string_view text);

/// Whether the text has DEL or a C1 control code. JSON lets them stand, but they can steer a
/// terminal.
bool has_high_controls(std::string_view text);

}  // namespace leaper
