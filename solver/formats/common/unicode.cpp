#include "formats/common/unicode.hpp"

#include <algorithm>
#include <array>

namespace leaper {
namespace {

/// Windows-1252 differs from Unicode's first 256 characters only in these, from 0x80 on.
constexpr std::u32string_view windows_characters = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

struct Lookalikes {
  std::u32string_view characters;
  std::string_view plain;
};

constexpr auto lookalikes = std::to_array<Lookalikes>({
    {U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000\f\v", " "},
    {U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F\uFEFF\x1A", ""},
    {U"‐‑‒–—―−─━═┄┅┈┉╌╍", "-"},
    {U"│┃║┆┇┊┋╎╏¦", "|"},
    {U"·•∙⋅・", "."},
    {U"…", "..."},
    {U"□▢☐⬜", "_"},
    {U"█■▓▒◼⬛", "#"},
    {U"×✕✖✗", "x"},
    {U"‘’", "'"},
    {U"“”„", "\""},
});

std::string plain_character(char32_t character) {
  for (const Lookalikes& kind : lookalikes) {
    if (kind.characters.find(character) != std::u32string_view::npos) {
      return std::string(kind.plain);
    }
  }
  if (character >= U'─' && character <= U'╿') return "+";  // The corners and joints of boxes.
  if (character >= U'！' && character <= U'～') character -= U'！' - U'!';  // Full-width forms.
  std::string text;
  append_utf8(text, character);
  return text;
}

}  // namespace

void append_utf8(std::string& text, char32_t character) {
  constexpr std::array lead_bits{0x00U, 0xC0U, 0xE0U, 0xF0U};
  const int tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
  text += static_cast<char>(lead_bits.at(tail) | character >> (6 * tail));
  for (int rest = tail - 1; rest >= 0; --rest) {
    text += static_cast<char>(0x80 | (character >> (6 * rest) & 0x3F));
  }
}

std::optional<char32_t> take_character(std::string_view& text) {
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t tail = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
  if (tail == 0 || lead >= 0xF8 || text.size() < tail) return std::nullopt;
  char32_t character = lead & (0x3F >> tail);
  for (const char byte : text.substr(0, tail)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    character = character << 6 | (byte & 0x3F);
  }
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < least.at(tail) || character > 0x10FFFF || surrogate) return std::nullopt;
  text.remove_prefix(tail);
  return character;
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const char32_t byte = static_cast<unsigned char>(bytes.front());
    const bool differs = byte >= 0x80 && byte < 0x80 + windows_characters.size();
    const char32_t fallback = differs ? windows_characters[byte - 0x80] : byte;
    append_utf8(text, take_character(bytes).value_or(fallback));
  }
  return text;
}

std::string plain_characters(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(U'\uFFFD');
    if (character >= ' ' && character <= '~') {
      plain += static_cast<char>(character);
    } else {
      plain += plain_character(character);
    }
  }
  return plain;
}

}  // namespace leaper
