#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace leaper::logic {

/// Rows of bits, in one block so that a copy is cheap.
class BitMatrix {
 public:
  BitMatrix(int rows, int columns)
      : words_((columns + 63) / 64), bits_(static_cast<std::size_t>(rows) * words_) {}

  int words() const { return words_; }
  std::uint64_t* row(int index) { return bits_.data() + index * words_; }
  const std::uint64_t* row(int index) const { return bits_.data() + index * words_; }

  bool has(int index, int column) const { return (row(index)[column / 64] & bit(column)) != 0; }
  void set(int index, int column) { row(index)[column / 64] |= bit(column); }
  void reset(int index, int column) { row(index)[column / 64] &= ~bit(column); }

  /// `visit` may reset the bit that it is given.
  template <typename Visit>
  void for_each(int index, Visit&& visit) const {
    for (int word = 0; word < words_; ++word) {
      for (std::uint64_t rest = row(index)[word]; rest != 0; rest &= rest - 1) {
        visit(word * 64 + std::countr_zero(rest));
      }
    }
  }

  std::vector<int> list(int index) const {
    std::vector<int> columns;
    for_each(index, [&](int column) { columns.push_back(column); });
    return columns;
  }

  static std::uint64_t bit(int column) { return std::uint64_t{1} << (column & 63); }

 private:
  int words_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace leaper::logic
