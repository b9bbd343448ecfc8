#pragma once

#include <string>
#include <string_view>

namespace leaper::draw {

/// A user's text with spaces for its control codes, escaped for XML and HTML.
inline std::string escaped_for_markup(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (std::string_view("&<>\"'").find(byte) != std::string_view::npos) {
      escaped += "&#" + std::to_string(byte) + ';';
    } else {
      escaped += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
  }
  return escaped;
}

}  // namespace leaper::draw
