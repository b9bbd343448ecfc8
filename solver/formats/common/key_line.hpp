#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/common/fields.hpp"

namespace leaper {

/// A `key: value` line, or a heading such as [Solution].
struct KeyLine {
  Key key = Key::title;
  std::string value;
};

/// Nothing if the line is a row or plain text. Throws Error if it has a key that is not known.
std::optional<KeyLine> read_key_line(const std::string& line);

/// Whether the text starts as a list of pairs does: "r1c1-r1c2", "b2=odd" or "12=r1c3:SE".
bool starts_with_pair(std::string_view text);

/// A user's text as the value of a key: in JSON's quotes, if it would not read back without them.
std::string text_value(const std::string& text);

}  // namespace leaper
