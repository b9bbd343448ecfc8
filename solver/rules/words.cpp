#include "rules/words.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "leaper/error.hpp"

namespace leaper {
namespace {

constexpr std::size_t longest_quote = 40;

int edit_distance(std::string_view a, std::string_view b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const int replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string in_quotes(std::string_view text) {
  std::size_t end = std::min(text.size(), longest_quote);
  while (end > 0 && end < text.size() && continues_character(text[end])) --end;
  std::string shown(text.substr(0, end));
  for (char& byte : shown) {
    if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') byte = '?';
  }
  return "'" + shown + (end < text.size() ? "...'" : "'");
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  const std::string plural = many.empty() ? std::string(one) + 's' : std::string(many);
  return std::to_string(count) + ' ' + (count == 1 ? std::string(one) : plural);
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
  const std::string lower = lower_case(word.substr(0, longest_quote));
  return *std::min_element(known.begin(), known.end(), [&](auto a, auto b) {
    return edit_distance(lower, a) < edit_distance(lower, b);
  });
}

std::optional<std::string_view> likely_word(std::string_view word,
                                            std::span<const std::string_view> known) {
  const std::string lower = lower_case(word.substr(0, longest_quote));
  const std::string_view nearest = nearest_word(lower, known);
  const int slips = std::min(2, static_cast<int>(lower.size()) / 2);
  if (edit_distance(lower, nearest) <= slips) return nearest;
  const auto begun = std::find_if(known.begin(), known.end(), [&](std::string_view name) {
    return lower.size() > 1 && name.starts_with(lower);
  });
  return begun == known.end() ? std::nullopt : std::optional(*begun);
}

int choose_word(std::string_view what, std::string_view word,
                std::span<const std::string_view> known) {
  std::string choices;
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (lower_case(known[i]) == lower_case(word)) return static_cast<int>(i);
    if (i > 0) choices += i + 1 < known.size() ? ", " : " or ";
    choices += known[i];
  }
  throw Error("unknown " + std::string(what) + " " + in_quotes(word) + "; use " + choices);
}

}  // namespace leaper
