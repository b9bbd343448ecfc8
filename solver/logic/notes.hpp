#pragma once

#include <optional>
#include <span>
#include <vector>

#include "logic/lines.hpp"
#include "logic/reach.hpp"

namespace leaper::logic {

/// One thing that a player writes down.
struct Fact {
  enum class Kind { place, strike, join, lead, cut };

  Kind kind = Kind::place;
  int node = 0;
  /// A number to place in `node` or strike from it, or one of its ways.
  int what = 0;

  bool operator==(const Fact&) const = default;
};

/// A run of missing numbers, and the written ones on either side: `none` past an end of the path.
struct Stretch {
  int below = none;
  int above = none;
  std::vector<int> numbers;
};

/// A player's sheet: the numbers written, the lines drawn, and where each number can still go.
class Notes {
 public:
  /// Writes in the clues, the links, and the solution's numbers in `filled`. The network and the
  /// meter must outlive this.
  Notes(const Network& network, Meter& meter, std::vector<int> filled = {});

  const Network& network() const { return *network_; }
  Meter& meter() const { return *meter_; }
  const Lines& lines() const { return lines_; }
  /// Between waypoints nobody counts moves, so such a puzzle has no reach().
  bool counts_moves() const { return network_->waypoints.empty(); }
  const Reach& reach() const { return reach_; }

  /// What to charge the meter for a copy.
  int copying_work() const { return 1 + network_->size() * reach_.numbers().words() / 16; }

  int number_in(int node) const { return numbers_[node]; }
  int node_of(int number) const { return nodes_[number]; }
  bool is_empty(int node) const { return numbers_[node] == none; }
  bool is_missing(int number) const { return nodes_[number] == none; }
  int missing_count() const { return missing_count_; }
  /// Whether a technique can skip this focus: both the node and the number are done with.
  bool is_settled(int focus) const {
    return lines_[focus].joins == 2 && !is_empty(focus) && !is_missing(focus) && counts_moves();
  }
  bool may_start(int node) const { return may_hold_end(node, 0); }
  bool may_finish(int node) const { return may_hold_end(node, network_->size() - 1); }
  /// `number` is missing.
  Stretch stretch_of(int number) const;

  /// The ways out of `node` for which test(way) holds.
  template <typename Test>
  std::vector<int> ways_where(int node, Test&& test) const {
    std::vector<int> found;
    for (int way = network_->first_way[node]; way < network_->first_way[node + 1]; ++way) {
      if (test(way)) found.push_back(way);
    }
    return found;
  }

  void write(std::span<const Fact> facts);
  bool knows(const Fact& fact) const;
  /// The plainest contradiction on the sheet, if there is one.
  std::optional<Fault> fault() const;

 private:
  bool may_hold_end(int node, int end) const;
  bool is_stranded(int node) const;
  void place(int node, int number);
  void settle();

  const Network* network_;
  Meter* meter_;
  std::vector<int> numbers_;
  std::vector<int> nodes_;
  int missing_count_;
  Lines lines_;
  Reach reach_;
};

}  // namespace leaper::logic
