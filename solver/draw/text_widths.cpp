#include "draw/text_widths.hpp"

#include <algorithm>

#include <boost/algorithm/string/finder.hpp>
#include <boost/algorithm/string/iter_find.hpp>
#include <boost/locale/utf.hpp>

#include "formats/strings.hpp"

namespace leaper::draw {
namespace {

/// Removes the first character of `text`, and returns its width as a share of a sans-serif font's
/// size.
double take_width(std::string_view& text) {
  const char* next = text.data();
  const auto code = boost::locale::utf::utf_traits<char>::decode(next, next + text.size());
  text.remove_prefix(next - text.data());
  if (code < 0x80) {
    const auto letter = static_cast<char>(code);
    if (contains(" !'(),-./:;I[]fijlrt|", letter)) return 0.31;
    if (contains("%@MWmw", letter)) return 0.9;
    return letter >= 'A' && letter <= 'Z' ? 0.73 : 0.56;
  }
  if (code >= 0x300 && code < 0x370) return 0;  // Accents.
  if (code == U'\u00a0' || code == U'·' || code == U'’') return 0.31;
  // From here on, letters are as wide as they are high: ideographs, kana, Hangul, emoji.
  return code >= 0x2e80 ? 1.12 : 0.68;
}

double width_unit(const Font& font) {
  return font.size * (is_serif(font.face) ? 0.9 : 1) * (is_bold(font.face) ? 1.08 : 1);
}

void add_wrapped(std::string_view paragraph, const Font& font, double width,
                 std::vector<std::string>& lines) {
  const double space = text_width(" ", font);
  double room = 0;
  for (std::string_view word : split_words(paragraph, " \t\r\n")) {
    if (space + text_width(word, font) <= room) {
      lines.back() += ' ';
      room -= space;
    } else {
      lines.emplace_back();
      room = width;
    }
    while (!word.empty()) {
      const char* letter = word.data();
      const double step = take_width(word) * width_unit(font);

      if (step > room + 1e-6 && !lines.back().empty()) {
        lines.emplace_back();
        room = width;
      }
      lines.back().append(letter, word.data());
      room -= step;
    }
  }
}

}  // namespace

double text_width(std::string_view words, const Font& font) {
  double width = 0;
  while (!words.empty()) width += take_width(words);
  return width * width_unit(font);
}

std::vector<std::string> wrapped(const Text& text, double width) {
  std::vector<std::string> paragraphs;
  boost::iter_split(paragraphs, text.words, boost::first_finder("\u2028"));
  std::vector<std::string> lines;
  for (const std::string& paragraph : paragraphs) add_wrapped(paragraph, text.font, width, lines);
  if (std::ssize(lines) > text.most_lines) {
    lines.resize(text.most_lines);
    lines.back() += "…";
  }
  return lines;
}

}  // namespace leaper::draw
