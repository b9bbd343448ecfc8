#pragma once

#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

/// Keeps each number in exactly one cell.
class AllDifferent {
 public:
  explicit AllDifferent(const Domains& domains);

  void numbers_lost(const Domains& domains, int cell, const Event& event) {
    stale_blocks_ |= bit((event.word - domains.model().row(cell)) / Block::words);
    if (domains.count(cell) == 1) placed(cell, domains.lowest_number(cell));
  }

  bool idle() const { return stale_blocks_ == 0; }
  /// Propagates one block of numbers that has changed.
  void propagate_next(Domains& domains);
  void clear();
  /// At the root: forgets the cells and the numbers that are placed for good.
  void settle(const Domains& domains);

  /// Of Rule::taken.
  void explain_taken(const Domains& domains, int word, Word numbers, Nogood& nogood) const;
  /// Of Rule::only_cell.
  void explain_only_cell(const Domains& domains, const Event& event, Nogood& nogood) const;

 private:
  void placed(int cell, int number) {
    cell_of_number_[number] = cell;
    add_number(newly_placed_.data(), number);
    stale_blocks_ |= bit(number / word_bits / Block::words);
  }
  void propagate(Domains& domains, int block);
  void narrow(Domains& domains, int cell, int block, const Block& lone, const Block& taken) const;

  Word stale_blocks_ = 0;
  std::vector<std::vector<int>> cells_;  // For each block, the cells that may hold a number of it.
  std::vector<Word> unplaced_numbers_;   // The numbers that are not placed at the root.
  std::vector<Word> newly_placed_;
  std::vector<int> cell_of_number_;  // For each number, the cell in which it was last placed.
  std::vector<int> affected_;
};

}  // namespace leaper::search
