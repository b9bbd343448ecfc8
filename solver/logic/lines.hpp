#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/solved_puzzle.hpp"

namespace leaper::logic {

/// A contradiction. Only a false supposition leads to one.
struct Fault {
  enum class Kind { clash, loop, order, stranded, no_place, no_number };

  Kind kind = Kind::clash;
  /// A number for no_place, and otherwise a node.
  int at = 0;
};

/// The joins that a player has drawn or crossed out, with two consequences that need no
/// step: a cell with two joins takes no third, and a direction holds along the whole line.
class Lines {
 public:
  struct Spot {
    /// Edges not crossed out, and how many of those can lead out and in.
    int ways = 0;
    int exits = 0;
    int entries = 0;
    int joins = 0;
    // These three are kept for the ends of a line. A cell with no join is both ends of its own.
    int far_end = 0;
    int length = 1;
    /// The rank of the line's nearest waypoint, or `none`.
    int waypoint = none;
  };

  /// A state to come back to.
  struct Version {
    std::size_t changes = 0;
    std::optional<Fault> fault;
  };

  explicit Lines(const SolvedPuzzle& puzzle);

  const Spot& operator[](int node) const { return spots_[node]; }
  bool leads_out(int way) const { return (marks_[way] & out) != 0; }
  bool leads_in(int way) const { return (marks_[way] & in) != 0; }
  bool is_open(int way) const { return (marks_[way] & (in | out)) != 0; }
  bool is_joined(int way) const { return (marks_[way] & joined) != 0; }
  bool is_undecided(int way) const { return is_open(way) && !is_joined(way); }
  /// Whether the path is known to take it in this direction.
  bool is_led(int way) const { return is_joined(way) && !leads_in(way); }
  /// One row: the nodes with fewer than two joins.
  const BitMatrix& unjoined_nodes() const { return unjoined_; }

  /// The path takes this edge.
  void join(int way);
  /// The path takes it in this direction.
  void lead(int way);
  /// The path does not take it in this direction.
  void bar(int way) {
    if (leads_out(way)) close(way);
  }
  /// The path does not take it at all.
  void cut(int way) {
    bar(way);
    bar(back(way));
  }
  void fail(Fault::Kind kind, int node);

  /// Applies those two consequences, and calls visit(node) for each node whose edges changed.
  template <typename Visit>
  void settle(Visit&& visit) {
    while (!changed_.empty()) {
      const int node = changed_.back();
      changed_.pop_back();
      is_changed_[node] = 0;
      close_rival_ways(node);
      visit(node);
    }
  }

  /// The first one met.
  const std::optional<Fault>& fault() const { return fault_; }

  /// Both are for settled lines.
  Version version() const { return {changes_.size(), fault_}; }
  void restore(const Version& version);

 private:
  enum Mark : std::uint8_t { out = 1, in = 2, joined = 4 };

  struct Change {
    int way;
    bool is_join;
  };
  /// A line's end as it was before a join.
  struct FormerEnd {
    int node;
    int far_end;
    int length;
    int waypoint;
  };

  void close(int way);
  void reopen(int way);
  void unjoin(int way);
  void touch(int node);
  void close_rival_ways(int node);
  void merge(int a, int b);

  const SolvedPuzzle* puzzle_;
  std::vector<std::uint8_t> marks_;
  std::vector<Spot> spots_;
  BitMatrix unjoined_;
  std::vector<int> changed_;
  std::vector<std::uint8_t> is_changed_;
  std::optional<Fault> fault_;
  std::vector<Change> changes_;
  /// Two for each join in changes_.
  std::vector<FormerEnd> former_ends_;
};

}  // namespace leaper::logic
