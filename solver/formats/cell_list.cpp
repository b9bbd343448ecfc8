#include "formats/cell_list.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "formats/cell_names.hpp"
#include "formats/common/unicode.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

/// "3." or "3:", before a move.
bool is_move_number(std::string_view word) {
  return contains(".:", word.back()) && is_digits(word.substr(0, word.size() - 1));
}

/// The words of a line, in which a pair of indices is one word: "2,1".
std::vector<std::string> list_words(std::string_view line) {
  std::string text = plain_characters(line);
  boost::replace_all(text, "→", ">");
  std::vector<std::string> words;
  for (const std::string_view group : split_words(text, "()[]{}<>;-\"'")) {
    const std::vector<std::string_view> parts = split_words(group, " \t,");
    if (parts.size() == 2 && is_digits(parts[0]) && is_digits(parts[1])) {
      words.push_back(std::string(parts[0]).append(",").append(parts[1]));
    } else if (std::any_of(group.begin(), group.end(), is_letter)) {
      words.insert(words.end(), parts.begin(), parts.end());
    } else {
      for (const std::string_view word : split_words(group)) words.emplace_back(trim(word, ","));
    }
  }
  std::erase(words, "");
  return words;
}

/// Indices count from 0, unless none is 0 and one is just past the last.
std::optional<Path> counted_from_one(const TextLines& names, Size size) {
  Path path;
  bool is_past = false;
  for (const Line& name : names) {
    const std::vector<std::string_view> halves = split_fields(name.text, ',');
    const Cell cell{to_number(halves.front()).value_or(0) - 1,
                    to_number(halves.back()).value_or(0) - 1};
    if (!size.contains(cell)) return std::nullopt;
    is_past = is_past || cell.row == size.rows - 1 || cell.col == size.cols - 1;
    path.push_back(cell);
  }
  return is_past ? std::optional(path) : std::nullopt;
}

}  // namespace

std::optional<Path> read_cell_list(const TextLines& lines, Size size) {
  TextLines names;
  for (const Line& line : lines) {
    std::vector<std::string> words = list_words(line.text);
    // "2. b3 -> c5  over the top edge" starts where the last move ended, and may end in a remark.
    const bool is_move = words.size() > 2 && is_move_number(words[0]) && !names.empty() &&
                         words[1] == names.back().text;
    const bool has_remark = words.size() > 4 && is_move_number(words[0]) &&
                            !is_cell_name(words[3]) && is_letter(words[3][0]);
    if (has_remark) words.resize(3);
    if (is_move) words.erase(words.begin() + 1);
    std::erase_if(words, is_move_number);
    const bool is_title =
        names.empty() && !words.empty() && is_letter(words[0][0]) && !is_cell_name(words[0]);
    if (is_title) continue;
    for (const std::string& word : words) {
      if (!is_cell_name(word)) return std::nullopt;
      names.push_back({word, line.number});
    }
  }
  const bool may_be_rows = size.cols == 2 && std::ssize(names) == size.rows;
  if (names.empty() || (may_be_rows && is_digit(names[0].text[0]))) return std::nullopt;
  if (auto path = counted_from_one(names, size)) return path;
  Path path;
  for (const Line& name : names) {
    path.push_back(at_line(name.number, [&] { return parse_cell(name.text, size).cell; }));
  }
  return path;
}

}  // namespace leaper
