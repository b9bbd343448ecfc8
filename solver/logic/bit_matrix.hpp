#pragma once

#include <cassert>
#include <cstddef>
#include <vector>

#include "support/bits.hpp"

namespace leaper::logic {

inline constexpr int none = -1;

/// Rows of bits, each with its count. A second level of bits marks the words that are not 0, so
/// that reading a sparse row costs no more on a large board than on a small one.
class BitMatrix {
 public:
  BitMatrix() = default;
  BitMatrix(int rows, int columns)
      : words_(words_for(columns)),
        index_words_(words_for(words_)),
        bits_(static_cast<std::size_t>(rows) * words_),
        index_(static_cast<std::size_t>(rows) * index_words_),
        counts_(rows) {}

  int words() const { return words_; }
  const Word* row(int index) const { return bits_.data() + index * words_; }
  int count(int index) const { return counts_[index]; }
  bool has(int index, int column) const { return has_number(row(index), column); }

  /// The bit must not be set.
  void set(int index, unsigned column) {
    assert(!has(index, column));
    add_number(&bits_[index * words_], column);
    add_number(&index_[index * index_words_], column / word_bits);
    ++counts_[index];
  }
  /// The bit must be set.
  void reset(int index, unsigned column) {
    assert(has(index, column));
    const unsigned word = column / word_bits;
    const Word rest = bits_[index * words_ + word] ^= bit(column % word_bits);
    index_[index * index_words_ + word / word_bits] ^= Word{rest == 0} << word % word_bits;
    --counts_[index];
  }

  /// Visits the index of each word of a row that is not 0. `visit` may reset bits of that word.
  template <typename Visit>
  void for_each_word(int index, Visit&& visit) const {
    for (int part = 0; part < index_words_; ++part) {
      for (const int word : Bits(index_[index * index_words_ + part])) {
        visit(part * word_bits + word);
      }
    }
  }

  /// `visit` may reset the bit that it is given.
  template <typename Visit>
  void for_each(int index, Visit&& visit) const {
    for_each_word(index, [&](int word) {
      for (const int column : Bits(row(index)[word])) visit(word * word_bits + column);
    });
  }

  std::vector<int> list(int index) const {
    std::vector<int> columns;
    columns.reserve(count(index));
    for_each(index, [&](int column) { columns.push_back(column); });
    return columns;
  }

  /// The lowest and the highest column of a row, or `none`.
  int first(int index) const {
    int found = none;
    for_each_word(index, [&](int word) {
      if (found == none) found = word * word_bits + std::countr_zero(row(index)[word]);
    });
    return found;
  }
  int last(int index) const {
    int found = none;
    for_each_word(index, [&](int word) {
      found = (word + 1) * word_bits - 1 - std::countl_zero(row(index)[word]);
    });
    return found;
  }

 private:
  static int words_for(int bits) { return (bits + word_bits - 1) / word_bits; }

  int words_ = 0;
  int index_words_ = 0;
  std::vector<Word> bits_;
  std::vector<Word> index_;
  std::vector<int> counts_;
};

/// A matrix of one row, with every bit set.
inline BitMatrix full_row(int columns) {
  BitMatrix matrix(1, columns);
  for (int column = 0; column < columns; ++column) matrix.set(0, column);
  return matrix;
}

}  // namespace leaper::logic
