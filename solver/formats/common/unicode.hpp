#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace leaper {

void append_utf8(std::string& text, char32_t character);

/// Removes the first character of `text`, which is not empty, and returns it. If that is not
/// UTF-8, removes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

bool is_ascii(std::string_view text);

/// Bytes that are not UTF-8 are taken as Windows-1252, which older spreadsheets save.
std::string to_utf8(std::string_view bytes);

/// Replaces typographic spaces, dashes, dots, quotes, box lines and blocks by the ASCII
/// characters that they stand for, and drops invisible ones.
std::string plain_characters(std::string_view text);

}  // namespace leaper
