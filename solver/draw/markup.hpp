#pragma once

#include <array>
#include <string>
#include <string_view>

namespace leaper::draw {

/// A user's text with spaces for its control codes, escaped for XML and HTML.
inline std::string escaped_for_markup(std::string_view text) {
  constexpr std::string_view marks = "&<>\"'";
  constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  std::string escaped;
  for (const char byte : text) {
    if (const std::size_t at = marks.find(byte); at != marks.npos) {
      escaped += entities.at(at);
    } else {
      escaped += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
  }
  return escaped;
}

}  // namespace leaper::draw
