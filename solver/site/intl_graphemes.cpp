// Stands in for support/graphemes.cpp. The browser has Unicode's tables already, so the site need
// not carry utf8proc's.

#include <cstdlib>
#include <memory>

#include <emscripten/em_js.h>

#include "support/graphemes.hpp"

// clang-format off
// Each grapheme as a digit, its text and a tab. The digit is its kind, or 4 for a small letter. A tab
// or a NUL of the text is given as a space.
EM_JS(char*, intl_graphemes, (const char* from, int size), {
  const text = new TextDecoder().decode(HEAPU8.subarray(from, from + size)).normalize();
  Module.segmenter ||= new Intl.Segmenter();
  const marked = Array.from(Module.segmenter.segment(text), ({segment}) => {
    if (/^[\\p{Z}\\p{Cc}]/u.test(segment)) return 2 + segment.replace(/[\\0\\t]/, " ") + "\t";
    const is = (kind) => kind.test(segment);
    return (is(/^\\p{Ll}/u) ? 4 : is(/^\\p{Cf}/u) ? 3 : is(/^\\p{P}/u) ? 1 : 0) + segment + "\t";
  });
  return stringToNewUTF8(marked.join(""));
})

// JavaScript cannot fold case, but a round trip through capitals makes the same letters equal, save
// for the dotless i.
EM_JS(char*, intl_caseless, (const char* from, int size), {
  const text = UTF8ToString(from, size).normalize("NFD").replace(/\\p{DI}/gu, "");
  const fold = (c) => c == "\u0131" ? c : c.toLowerCase().toUpperCase().toLowerCase();
  return stringToNewUTF8(Array.from(text, fold).join("").normalize());
})

EM_JS(char*, intl_small_letters, (const char* from, int size), {
  const text = UTF8ToString(from, size).normalize();
  return stringToNewUTF8(Array.from(text, (c) => Array.from(c.toLowerCase())[0]).join(""));
})

// JavaScript does not tell widths, so this goes by the script.
EM_JS(int, intl_columns, (const char* from, int size), {
  const text = UTF8ToString(from, size).normalize().replace(/[\\p{Mn}\\p{Mc}\\p{Me}\\p{Cf}]/gu, "");
  const wide = /[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{scx=Hang}\\p{EPres}]/gu;
  return Array.from(text.replace(wide, "..")).length;
})
// clang-format on

namespace leaper {
namespace {

std::string taken(char* text) {
  return std::unique_ptr<char, decltype(&std::free)>(text, std::free).get();
}

}  // namespace

std::vector<Grapheme> graphemes(std::string_view text) {
  const std::string marked = taken(intl_graphemes(text.data(), text.size()));
  std::vector<Grapheme> all;
  for (std::size_t at = 0, end = 0; at < marked.size(); at = end + 1) {
    end = marked.find('\t', at);
    const int digit = marked[at] - '0';
    all.push_back(
        {marked.substr(at + 1, end - at - 1), static_cast<Grapheme::Kind>(digit % 4), digit == 4});
  }
  return all;
}

std::string caseless(std::string_view text) {
  return taken(intl_caseless(text.data(), text.size()));
}

std::string in_small_letters(std::string_view text) {
  return taken(intl_small_letters(text.data(), text.size()));
}

int columns_of(std::string_view text) {
  return intl_columns(text.data(), text.size());
}

}  // namespace leaper
