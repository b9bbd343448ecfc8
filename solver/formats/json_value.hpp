#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/common/line.hpp"

namespace leaper {

/// Parsed JSON that keeps what a good message needs: lines, and keys that are given twice.
struct JsonValue {
  enum class Type { null, flag, number, string, list, object };

  Type type = Type::null;
  /// A string's content, or a number or a flag as it is written.
  std::string text;
  /// Its key, if it is a member of an object.
  std::string key;
  LineNumber line = 0;
  std::vector<JsonValue> children;
};

/// Parses `json`, which may span lines. Throws LineError.
JsonValue parse_json(const Line& json);

/// The shortest text that reads back as `number`; null if it is not finite.
std::string json_number(double number);

/// `text` as a JSON string, in quotes and on one line. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace leaper
