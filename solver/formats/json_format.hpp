#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/common/draft.hpp"

namespace leaper {

void read_json(const Line& object, const ReadOptions& options, Draft& draft);

std::string write_json(const Puzzle& puzzle);

/// `text` as a JSON string, in quotes and on one line. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

/// The content of `text`, if it is one JSON string.
std::optional<std::string> parse_json_string(std::string_view text);

/// The values of `score` and `extra`. These throw an Error that names the key.
double parse_json_number(Key key, const std::string& text);
std::string compact_json_object(Key key, const Line& line);

}  // namespace leaper
