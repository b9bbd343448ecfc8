#pragma once

#include <cstdint>
#include <vector>

#include "logic/bit_matrix.hpp"
#include "logic/lines.hpp"
#include "support/meter.hpp"

namespace leaper::logic {

/// Which numbers can reach which cells. A cell keeps a number only while one neighbour can hold
/// the number before and another the number after, and those two include any that it is joined to.
/// Nothing passes through a cell that is filled, so each claim made here is about one run of
/// missing numbers, and a player checks it by counting moves from the two ends of that run.
class Reach {
 public:
  /// Every cell that is not `filled` may hold any number that is not. Then call settle().
  Reach(const Network& network, const std::vector<int>& filled);

  bool has(int node, int number) const { return numbers_.has(node, number); }
  int number_count(int node) const { return number_counts_[node]; }
  int place_count(int number) const { return place_counts_[number]; }
  /// A row for each node.
  const BitMatrix& numbers() const { return numbers_; }
  /// A row for each number.
  const BitMatrix& places() const { return places_; }
  /// Whether the two ends of a link can hold consecutive numbers.
  bool can_use(int way, const Lines& lines) const;

  void fill(int node, int number);
  void strike(int node, int number);
  /// Its links have changed.
  void wake(int node) {
    if (states_[node] != State::resting) return;
    states_[node] = State::queued;
    queue_.push_back(node);
  }
  /// If the meter runs out, some numbers are left where they cannot be.
  void settle(const Lines& lines, Meter& meter);

 private:
  /// A word of the numbers that are one above, or one below, a number that `node` may hold.
  std::uint64_t above(int node, int word) const;
  std::uint64_t below(int node, int word) const;
  std::uint64_t supported(int node, int word, const Lines& lines) const;
  void revise(int node, const Lines& lines);
  void wake_neighbours(int node);
  void remove(int node, int number);
  void index_places();

  enum class State : std::uint8_t { resting, queued, filled };

  const Network* network_;
  BitMatrix numbers_;
  BitMatrix places_;
  std::vector<int> number_counts_;
  std::vector<int> place_counts_;
  /// The first settle() removes most numbers from most cells, so the rest is indexed after it.
  bool indexed_ = false;
  std::vector<int> queue_;
  std::vector<State> states_;
};

}  // namespace leaper::logic
