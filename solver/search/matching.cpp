// On a board with few clues the path can wall off a region that has more cells than the numbers
// that can still reach it. No local rule sees that, and clause learning takes for ever to count. So
// keep a matching of cells to numbers, and mend it by augmenting paths; where that fails, the cells
// that the search met are such a crowd (Hall's theorem). Undoing never harms a matching.

#include "search/matching.hpp"

#include <algorithm>
#include <utility>

namespace leaper::search {

Matching::Matching(const Network& network)
    : number_of_(network.size()),
      cell_of_(network.size() + 1, none),
      spare_(network.row_words()),
      crowd_numbers_(network.row_words()),
      wanted_by_(network.size() + 1) {
  for (int number = 1; number <= network.size(); ++number) add_number(spare_.data(), number);
}

int Matching::check(Domains& domains) {
  const Network& network = domains.network();
  for (int cell = 0; cell < network.size(); ++cell) {
    const int number = number_of_[cell];
    if (number == 0 || has_number(domains.at(network.row(cell)), number)) continue;
    add_number(spare_.data(), number);
    number_of_[cell] = 0;
  }
  int looked_at = 0;
  for (int cell = 0; cell < network.size(); ++cell) {
    if (number_of_[cell] != 0) continue;
    const bool found = find_number_for(domains, cell);
    looked_at += static_cast<int>(crowd_.size());
    if (found) continue;
    // The rest of the crowd needs all of those numbers.
    for (int offset = 0; offset < network.row_words(); ++offset) {
      domains.remove(network.row(cell) + offset, crowd_numbers_[offset], {Rule::crowded});
    }
    break;
  }
  return looked_at;
}

bool Matching::find_number_for(const Domains& domains, int cell) {
  const Network& network = domains.network();
  crowd_.assign(1, cell);
  std::fill(crowd_numbers_.begin(), crowd_numbers_.end(), 0);
  for (std::size_t i = 0; i < crowd_.size(); ++i) {
    const Word* row = domains.at(network.row(crowd_[i]));
    for (int offset = 0; offset < network.row_words(); ++offset) {
      if (const Word spare = row[offset] & spare_[offset]; spare != 0) {
        spare_[offset] ^= lowest_bit(spare);
        shift_along(crowd_[i], offset * word_bits + std::countr_zero(spare));
        return true;
      }
      for (const int index : Bits(row[offset] & ~crowd_numbers_[offset])) {
        wanted_by_[offset * word_bits + index] = crowd_[i];
        crowd_.push_back(cell_of_[offset * word_bits + index]);
      }
      crowd_numbers_[offset] |= row[offset];
    }
  }
  return false;
}

// Gives the cell the number, its old number to the cell that wanted it, and so on.
void Matching::shift_along(int cell, int number) {
  for (; number != 0; cell = wanted_by_[number]) {
    cell_of_[number] = cell;
    number = std::exchange(number_of_[cell], number);
  }
}

void Matching::explain(const Domains& domains, const Event& event, Nogood& nogood) const {
  const Network& network = domains.network();
  for (int offset = 0; offset < network.row_words(); ++offset) {
    nogood.absolve(network.variable(event.word) + offset, crowd_numbers_[offset]);
    for (std::size_t i = 1; i < crowd_.size(); ++i) {
      nogood.blame(network.row(crowd_[i]) + offset, ~crowd_numbers_[offset]);
    }
  }
}

}  // namespace leaper::search
