#include "formats/common/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <iconv.h>

#include "leaper/error.hpp"

namespace leaper {
namespace {

namespace conv = boost::locale::conv;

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

/// Bytes that are not UTF-8 are left out.
std::u32string code_points(std::string_view text) {
  return conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::string plain_character(char32_t character) {
  for (const Lookalikes& kind : lookalikes) {
    if (kind.characters.find(character) != std::u32string_view::npos) {
      return std::string(kind.plain);
    }
  }
  if (character >= U'─' && character <= U'╿') return "+";  // The corners and joints of boxes.
  if (character >= U'！' && character <= U'～') character -= U'！' - U'!';  // Full-width forms.
  return conv::utf_to_utf<char>(&character, &character + 1);
}

std::string from_windows_1252(std::string bytes) {
  // The encoding leaves these five unassigned, and iconv would stop at them.
  std::replace_if(bytes.begin(), bytes.end(), boost::is_any_of("\x81\x8D\x8F\x90\x9D"), '?');
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "WINDOWS-1252");
  if (reinterpret_cast<std::intptr_t>(converter) != -1) {
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
  }
  if (in_left > 0) throw Error("this system cannot read Windows-1252; save the file as UTF-8");
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
}

std::string to_utf8(std::string bytes) {
  const bool valid = is_ascii(bytes) || conv::utf_to_utf<char>(bytes) == bytes;
  return valid ? std::move(bytes) : from_windows_1252(std::move(bytes));
}

std::string to_utf8(const std::u16string& units) {
  try {
    return conv::utf_to_utf<char>(units, conv::stop);
  } catch (const conv::conversion_error&) {
    throw Error("this is a binary file, or damaged UTF-16");
  }
}

std::string plain_characters(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
  std::string plain;
  plain.reserve(text.size());
  for (const char32_t character : code_points(text)) {
    if (character >= ' ' && character <= '~') {
      plain += static_cast<char>(character);
    } else {
      plain += plain_character(character);
    }
  }
  return plain;
}

std::string plain_spaces(std::string_view text) {
  std::u32string characters = code_points(text);
  const auto is_space = [](char32_t character) { return plain_character(character) == " "; };
  std::replace_if(characters.begin(), characters.end(), is_space, U' ');
  return conv::utf_to_utf<char>(characters);
}

std::string trim_any_space(std::string_view text) {
  return conv::utf_to_utf<char>(boost::trim_copy_if(code_points(text), [](char32_t character) {
    return plain_character(character).find_first_not_of(" \t") == std::string::npos;
  }));
}

bool has_high_controls(std::string_view text) {
  const std::u32string characters = code_points(text);
  return std::any_of(characters.begin(), characters.end(), boost::is_from_range(U'\x7F', U'\x9F'));
}

}  // namespace leaper
