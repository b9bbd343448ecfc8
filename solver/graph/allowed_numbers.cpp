#include "graph/allowed_numbers.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace leaper {

AllowedNumbers::AllowedNumbers(const Problem& problem)
    : row_words_((problem.size() + word_bits - 1) / word_bits) {
  if (!problem.restricts_numbers()) return;
  const int size = problem.size();
  std::vector<Word> off_rays(row_words_);
  for (int number = 0; number < size; ++number) {
    if (!problem.rays.contains(number)) add_number(off_rays.data(), number);
  }
  rows_.reserve(size * row_words_);
  for (int node = 0; node < size; ++node)
    rows_.insert(rows_.end(), off_rays.begin(), off_rays.end());
  for (const auto& [number, nodes] : problem.rays) {
    for (const int node : nodes) add_number(&rows_[node * row_words_], number);
  }

  const auto keep_only = [&](int node, const std::vector<Word>& bits) {
    for (std::size_t word = 0; word < row_words_; ++word)
      rows_[node * row_words_ + word] &= bits[word];
  };
  std::map<std::string_view, std::vector<Word>> by_text;  // Most sets are "odd" or "even".
  for (const auto& [node, numbers] : problem.allowed) {
    const auto [entry, is_new] = by_text.try_emplace(numbers.text(), row_words_);
    std::vector<Word>& bits = entry->second;
    for (int number = 0; is_new && number < size; ++number) {
      if (numbers.contains(number + 1)) add_number(bits.data(), number);
    }
    keep_only(node, bits);
  }

  if (!problem.spelling) return;
  const Spelling& spelling = *problem.spelling;
  const std::vector<Word> none(row_words_);
  std::vector by_letter(spelling.names.size(), none);
  for (int number = 0; number < size; ++number)
    add_number(by_letter[spelling.of_number[number]].data(), number);
  for (int node = 0; node < size; ++node) {
    const int letter = spelling.on_node[node];
    keep_only(node, letter == Spelling::unlabelled ? none : by_letter[letter]);
  }
}

}  // namespace leaper
