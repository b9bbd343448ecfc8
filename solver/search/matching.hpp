#pragma once

#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

/// Checks that the numbers can be shared out, one to a cell.
class Matching {
 public:
  explicit Matching(const Network& network);

  /// Makes a contradiction if they cannot. Returns how many cells it had to look at.
  int check(Domains& domains);
  /// Of Rule::crowded, for the latest check.
  void explain(const Domains& domains, const Event& event, Nogood& nogood) const;

 private:
  static constexpr int none = -1;

  bool find_number_for(const Domains& domains, int cell);
  void shift_along(int cell, int number);

  std::vector<int> number_of_;  // For each cell. 0 is no number.
  std::vector<int> cell_of_;    // For each number.
  std::vector<Word> spare_;     // The numbers with no cell.
  // The last search for a number: the cells that it met, all their numbers, and who offered each.
  std::vector<int> crowd_;
  std::vector<Word> crowd_numbers_;
  std::vector<int> wanted_by_;
};

}  // namespace leaper::search
