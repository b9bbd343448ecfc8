#pragma once

#include <algorithm>

#include "search/model.hpp"

namespace leaper::search {

/// The order of visiting, in terms of a model's numbers. A closed tour's numbers count from its
/// anchor, so those from some number up come first: they have places 0, 1, ...
class Places {
 public:
  explicit Places(const Model& model)
      : words_(model.row_words()), shift_(model.place_of(0)), wrap_(model.size() + 1 - shift_) {}

  /// In one word of a row, the numbers whose place is before `place`.
  Word before(int place, int offset) const {
    return numbers_below(std::min(place - shift_, wrap_), offset) |
           (numbers_below(wrap_ + place, offset) & ~numbers_below(wrap_, offset));
  }

  /// The first place among some numbers of one word. There must be one.
  int earliest(Word numbers, int offset) const {
    const Word wrapped = numbers & ~numbers_below(wrap_, offset);
    return place_of(offset * word_bits + std::countr_zero(wrapped != 0 ? wrapped : numbers));
  }
  int latest(Word numbers, int offset) const {
    const Word unwrapped = numbers & numbers_below(wrap_, offset);
    const Word last = unwrapped != 0 ? unwrapped : numbers;
    return place_of((offset + 1) * word_bits - 1 - std::countl_zero(last));
  }

  /// Likewise, in a whole row.
  int earliest(const Word* row) const {
    int place = words_ * word_bits;
    for (int offset = 0; offset < words_; ++offset) {
      if (row[offset] != 0) place = std::min(place, earliest(row[offset], offset));
    }
    return place;
  }
  int latest(const Word* row) const {
    int place = 0;
    for (int offset = 0; offset < words_; ++offset) {
      if (row[offset] != 0) place = std::max(place, latest(row[offset], offset));
    }
    return place;
  }

 private:
  int place_of(int number) const { return number < wrap_ ? number + shift_ : number - wrap_; }

  int words_;
  int shift_;  // The place of a number below wrap_, less that number.
  int wrap_;   // From this number up, the places start again from 0.
};

}  // namespace leaper::search
