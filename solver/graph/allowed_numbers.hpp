#pragma once

#include <span>
#include <vector>

#include "graph/problem.hpp"
#include "support/bits.hpp"

namespace leaper {

/// A problem's `allowed`, `rays` and `spelling` as one set of numbers for each node. The numbers
/// count from 0, and take no notice of the clues.
class AllowedNumbers {
 public:
  explicit AllowedNumbers(const Problem& problem);

  /// The problem has none of these rules. It then costs nothing.
  bool empty() const { return rows_.empty(); }
  bool allows(int node, int number) const {
    return empty() || has_number(row(node).data(), number);
  }
  /// A bit for each number. Only if not empty().
  std::span<const Word> row(int node) const {
    return std::span(rows_).subspan(node * row_words_, row_words_);
  }

 private:
  std::size_t row_words_;
  std::vector<Word> rows_;
};

}  // namespace leaper
