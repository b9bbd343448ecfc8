#pragma once

#include <limits>
#include <vector>

#include "logic/solved_puzzle.hpp"

namespace leaper::logic {

/// As the length of a stretch: no limit.
inline constexpr int any_length = std::numeric_limits<int>::max();

/// A run of missing numbers, and the written ones on either side: `none` past an end of the path.
struct Stretch {
  int below = none;
  int above = none;
  int first = 0;
  int length = 0;
  /// How many numbers the puzzle has. On a closed tour a stretch may run on from the last to 0.
  int modulus = 0;

  int number(int index) const { return first + index - (first + index < modulus ? 0 : modulus); }
  int index_of(int number) const { return number - first + (number < first ? modulus : 0); }
  bool contains(int number) const { return index_of(number) < length; }
};

/// The numbers from `low` up to but not including `high`.
struct NumberRange {
  int low = 0;
  int high = 0;

  bool contains(int number) const { return low <= number && number < high; }
};

/// The numbers that are written on the board.
class Entries {
 public:
  /// `puzzle` must outlive this.
  explicit Entries(const SolvedPuzzle& puzzle);

  const SolvedPuzzle& puzzle() const { return *puzzle_; }

  int number_in(int node) const { return numbers_[node]; }
  int node_of(int number) const { return nodes_[number]; }
  bool is_empty(int node) const { return numbers_[node] == none; }
  bool is_missing(int number) const { return nodes_[number] == none; }
  int missing_count() const { return missing_.count(0); }
  /// Each has one row.
  const BitMatrix& empty_nodes() const { return empty_; }
  const BitMatrix& missing_numbers() const { return missing_; }

  /// `number` is missing. If the stretch is longer than `longest`, the result says only that.
  Stretch stretch_of(int number, int longest = any_length) const;

  /// The numbers that can move on under a condition, as far as the written ones show.
  NumberRange movers(const TrailCondition& condition) const;
  /// Whether the trail, as far as it is written, lets `number` move on along a way.
  bool lets_pass(int way, int number) const {
    return !puzzle_->has_trail() || trail_lets_pass(way, number);
  }

 protected:
  void enter(int node, int number);
  /// The nodes that are filled, in the order of writing.
  const std::vector<int>& entered() const { return entered_; }
  /// Rubs out all but the first `count`.
  void keep_entries(std::size_t count);

 private:
  bool trail_lets_pass(int way, int number) const;

  const SolvedPuzzle* puzzle_;
  std::vector<int> numbers_;
  std::vector<int> nodes_;
  BitMatrix empty_;
  BitMatrix missing_;
  std::vector<int> entered_;
};

}  // namespace leaper::logic
