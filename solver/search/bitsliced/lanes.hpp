// A vector of 256 bits holds one Boolean of 256 search nodes, each in its own lane. Only AND, OR,
// XOR and shifts are used, which every vector unit has. A narrower one takes several instructions
// for each, so the search is the same on every processor.

#pragma once

#include <array>
#include <cstdint>

#include "support/bits.hpp"

namespace leaper::search::bitsliced {

/// Code for AVX2 and code without it would pass a bare vector in different registers, so it is
/// wrapped. Unlike a Block it is copied as one vector: GCC copies a plain struct in halves.
struct Lanes {
  Lanes() = default;
  explicit Lanes(const Block::Lanes& vector) : words(vector) {}
  Lanes(const Lanes& other) : words(other.words) {}
  Lanes& operator=(const Lanes& other) {
    words = other.words;
    return *this;
  }

  Lanes operator~() const { return Lanes(~words); }
  Lanes operator&(const Lanes& other) const { return Lanes(words & other.words); }
  Lanes operator|(const Lanes& other) const { return Lanes(words | other.words); }
  Lanes operator^(const Lanes& other) const { return Lanes(words ^ other.words); }
  void operator&=(const Lanes& other) { words &= other.words; }
  void operator|=(const Lanes& other) { words |= other.words; }
  void operator^=(const Lanes& other) { words ^= other.words; }

  bool any() const { return Block{words}.any(); }
  int count() const { return Block{words}.count(); }

  Block::Lanes words;
};

inline constexpr int lane_count = Block::words * word_bits;
using LanesArray = std::vector<Lanes, boost::alignment::aligned_allocator<Lanes, sizeof(Lanes)>>;

inline Lanes every_lane_if(bool condition) {
  return Lanes(Block::Lanes{} | bits_if(condition));
}
template <typename Visit>
void for_each_lane(const Lanes& lanes, Visit visit) {
  for (int word = 0; word < Block::words; ++word) {
    for (const int index : Bits(lanes.words[word])) visit(word * word_bits + index);
  }
}

/// The lanes in which at least one, and at least two, of some Booleans are true.
struct Tally {
  void add(const Lanes& lanes) {
    twice |= once & lanes;
    once |= lanes;
  }

  Lanes once{};
  Lanes twice{};
};

/// A number in each lane, lowest bit first.
template <int width>
struct Numbers {
  /// The same in every lane.
  static Numbers all(unsigned value) {
    Numbers numbers;
#pragma GCC unroll 16
    for (int i = 0; i < width; ++i) numbers.bits[i] = every_lane_if((value >> i & 1) != 0);
    return numbers;
  }

  /// Adds 1 in these lanes. Returns those that overflowed.
  Lanes increment(Lanes carry) {
#pragma GCC unroll 16
    for (Lanes& own : bits) {
      own ^= carry;
      carry &= ~own;
    }
    return carry;
  }

  template <int other_width>
  void add(const Numbers<other_width>& other) {
    Lanes carry{};
#pragma GCC unroll 16
    for (int i = 0; i < width; ++i) {
      const Lanes added = i < other_width ? other.bits[i] : Lanes{};
      const Lanes odd = bits[i] ^ added;
      const Lanes both = bits[i] & added;
      bits[i] = odd ^ carry;
      carry = both | (odd & carry);
    }
  }

  /// Takes the other's value in the lanes of `among` where it is greater, and returns those.
  Lanes raise_to(const Numbers& other, const Lanes& among) {
    Lanes greater{};
#pragma GCC unroll 16
    for (int i = 0; i < width; ++i)
      greater ^= (greater ^ other.bits[i]) & (bits[i] ^ other.bits[i]);
    greater &= among;
#pragma GCC unroll 16
    for (int i = 0; i < width; ++i) bits[i] ^= (bits[i] ^ other.bits[i]) & greater;
    return greater;
  }

  Lanes bits[width]{};
};

/// table[index] in each lane. The table is a constant, so this compiles to a small circuit.
template <int width, const std::array<std::uint8_t, 16>& table>
Numbers<width> look_up(const Numbers<4>& index) {
  Numbers<width> found;
#pragma GCC unroll 16
  for (int value = 0; value < 16; ++value) {
    const auto matches = [&](int i) {
      return (value >> i & 1) != 0 ? index.bits[i] : ~index.bits[i];
    };
    const Lanes here = (matches(0) & matches(1)) & (matches(2) & matches(3));
#pragma GCC unroll 16
    for (int i = 0; i < width; ++i) {
      if ((table[value] >> i & 1) != 0) found.bits[i] |= here;
    }
  }
  return found;
}

/// Three of the six rounds of a transposition, on eight rows that stay in registers.
template <int stride>
void swap_corners(Lanes* first) {
  Lanes rows[8];
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) rows[i] = first[i * stride];
#pragma GCC unroll 3
  for (int round = 0; round < 3; ++round) {
    const int apart = 1 << round;
    const int shift = apart * stride;
    const Word low_halves = all_bits / (bit(shift) + 1);
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      if ((i & apart) != 0) continue;
      const Lanes differ((rows[i].words >> shift ^ rows[i + apart].words) & low_halves);
      rows[i].words ^= differ.words << shift;
      rows[i + apart] ^= differ;
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) first[i * stride] = rows[i];
}

/// Turns 64 Booleans into a word for each lane, or back: four 64x64 bit matrices side by side.
/// A lane's word is rows[lane % 64].words[lane / 64].
inline void transpose(Lanes* rows) {
  for (int i = 0; i < 8; ++i) swap_corners<8>(rows + i);
  for (int i = 0; i < 8; ++i) swap_corners<1>(rows + 8 * i);
}

}  // namespace leaper::search::bitsliced
