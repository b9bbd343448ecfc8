#include "draw/markup.hpp"

#include <array>

#include <boost/locale/utf.hpp>

namespace leaper::draw {

std::string escaped_for_markup(std::string_view text) {
  namespace utf = boost::locale::utf;
  constexpr std::string_view marks = "&<>\"'";
  constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  std::string escaped;
  for (auto next = text.begin(); next != text.end();) {
    const auto first = next;
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
    if (code == utf::illegal || code == utf::incomplete || code == 0xfffe || code == 0xffff) {
      escaped += "\uFFFD";
    } else if (const std::size_t at = marks.find(*first); at != marks.npos) {
      escaped += entities.at(at);
    } else if (code < ' ') {
      escaped += ' ';
    } else {
      escaped.append(first, next);
    }
  }
  return escaped;
}

}  // namespace leaper::draw
