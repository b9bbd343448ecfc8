#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include <boost/align/aligned_allocator.hpp>

namespace leaper {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;
inline constexpr Word all_bits = ~Word{0};

constexpr Word bit(int index) {
  return Word{1} << index;
}
constexpr Word bits_if(bool condition) {
  return -Word{condition};
}
constexpr Word lowest_bit(Word word) {
  return word & -word;
}

/// The indices of a word's bits, for a range-based loop.
class Bits {
 public:
  explicit Bits(Word word) : rest_(word) {}

  Bits begin() const { return *this; }
  static Bits end() { return Bits(0); }
  bool operator==(const Bits&) const = default;
  int operator*() const { return std::countr_zero(rest_); }
  void operator++() { rest_ &= rest_ - 1; }

 private:
  Word rest_;
};

inline bool has_number(const Word* row, unsigned number) {
  return (row[number / word_bits] >> number % word_bits & 1) != 0;
}
inline void add_number(Word* row, unsigned number) {
  row[number / word_bits] |= Word{1} << number % word_bits;
}

/// A word of a longer set of numbers, with 1 added to each number, or taken from each.
inline Word plus_one(const Word* word) {
  return word[0] << 1 | word[-1] >> 63;
}
inline Word minus_one(const Word* word) {
  return word[0] >> 1 | word[1] << 63;
}

/// Four words handled as one, in whatever vector instructions the caller is compiled for.
struct Block {
  static constexpr int words = 4;
  using Lanes = Word __attribute__((vector_size(words * sizeof(Word))));

  static Block at(const Word* first) {
    Block block;
    std::memcpy(&block.lanes, first, sizeof(Lanes));
    return block;
  }
  void store(Word* first) const { std::memcpy(first, &lanes, sizeof(Lanes)); }
  static Block plus_one(const Word* first) {
    return {at(first).lanes << 1 | at(first - 1).lanes >> 63};
  }
  static Block minus_one(const Word* first) {
    return {at(first).lanes >> 1 | at(first + 1).lanes << 63};
  }

  Block operator&(const Block& other) const { return {lanes & other.lanes}; }
  Block operator&(Word mask) const { return {lanes & mask}; }
  Block operator|(const Block& other) const { return {lanes | other.lanes}; }
  Block operator~() const { return {~lanes}; }
  void operator|=(const Block& other) { lanes |= other.lanes; }

  bool any() const {
    const Lanes halves = lanes | Lanes{lanes[2], lanes[3], lanes[0], lanes[1]};
    return (halves[0] | halves[1]) != 0;
  }
  int count() const {
    return std::popcount(lanes[0]) + std::popcount(lanes[1]) + std::popcount(lanes[2]) +
           std::popcount(lanes[3]);
  }
  /// A bit for each word that is not 0.
  Word occupied() const {
    const Lanes flags = (lanes != 0) & Lanes{1, 2, 4, 8};
    const Lanes halves = flags | Lanes{flags[2], flags[3], flags[0], flags[1]};
    return halves[0] | halves[1];
  }
  /// The index of the lowest bit. There must be one.
  int lowest() const {
    const int word = std::countr_zero(occupied());
    return word * word_bits + std::countr_zero(lanes[word]);
  }

  Lanes lanes{};
};

/// Words aligned for Block.
using WordArray = std::vector<Word, boost::alignment::aligned_allocator<Word, sizeof(Block)>>;

#if defined(__x86_64__)
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(const Work& work) {
  return work();
}
#endif

/// Runs a copy of `work`, and of all that it calls in its own file, that was compiled for the best
/// instructions that this processor has. So one binary is both portable and fast.
template <typename Work>
auto vectorised(const Work& work) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return with_avx2(work);
#endif
  return work();
}

}  // namespace leaper
