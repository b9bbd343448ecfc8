#include "support/graphemes.hpp"

#include <array>
#include <cstdint>

#include <utf8proc.h>

#include "leaper/error.hpp"

namespace leaper {
namespace {

using CodePoints = std::vector<utf8proc_int32_t>;

/// The text in composed form, after utf8proc has applied `more_options`.
CodePoints composed(std::string_view text, int more_options = 0) {
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | more_options);
  CodePoints codes(text.size());
  const auto decompose = [&] {
    return utf8proc_decompose(reinterpret_cast<const std::uint8_t*>(text.data()), std::ssize(text),
                              codes.data(), std::ssize(codes), options);
  };
  const utf8proc_ssize_t length = decompose();
  if (length < 0) throw Error("the text is not UTF-8");
  const bool fitted = length <= std::ssize(codes);
  codes.resize(length);
  if (!fitted) decompose();
  codes.resize(utf8proc_normalize_utf32(codes.data(), length, options));
  return codes;
}

void append_code(utf8proc_int32_t code, std::string& text) {
  std::array<std::uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

Grapheme::Kind grapheme_kind(utf8proc_int32_t first) {
  const std::string_view category = utf8proc_category_string(first);
  if (category == "Cc" || category.starts_with('Z')) return Grapheme::Kind::space;
  if (category == "Cf") return Grapheme::Kind::invisible;
  return category.starts_with('P') ? Grapheme::Kind::punctuation : Grapheme::Kind::letter;
}

}  // namespace

std::vector<Grapheme> graphemes(std::string_view text) {
  std::vector<Grapheme> all;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  for (const utf8proc_int32_t code : composed(text)) {
    if (all.empty() || utf8proc_grapheme_break_stateful(previous, code, &state)) {
      all.push_back({"", grapheme_kind(code), utf8proc_category(code) == UTF8PROC_CATEGORY_LL});
    }
    append_code(previous = code, all.back().text);
  }
  return all;
}

std::string caseless(std::string_view text) {
  std::string key;
  for (const auto code : composed(text, UTF8PROC_CASEFOLD | UTF8PROC_IGNORE))
    append_code(code, key);
  return key;
}

std::string in_small_letters(std::string_view text) {
  std::string small;
  for (const auto code : composed(text)) append_code(utf8proc_tolower(code), small);
  return small;
}

int columns_of(std::string_view text) {
  int columns = 0;
  for (const auto code : composed(text)) columns += utf8proc_charwidth(code);
  return columns;
}

}  // namespace leaper
