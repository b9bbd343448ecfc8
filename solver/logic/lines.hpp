#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/network.hpp"

namespace leaper::logic {

/// What a supposition runs into. Sound reasoning from the clues alone meets none of these.
struct Fault {
  enum class Kind { clash, loop, order, stranded, no_place, no_number };

  Kind kind = Kind::clash;
  /// A number for no_place, and otherwise a node.
  int at = 0;
};

/// The links that a player has drawn or crossed out, with what follows from them at a glance: a
/// cell with two lines takes no third, and a line that has a direction passes it on.
class Lines {
 public:
  struct Spot {
    /// Links not crossed out, and how many of those can lead out and in.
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

  explicit Lines(const Network& network);

  const Spot& operator[](int node) const { return spots_[node]; }
  bool leads_out(int way) const { return (marks_[way] & out) != 0; }
  bool leads_in(int way) const { return (marks_[way] & in) != 0; }
  bool is_open(int way) const { return (marks_[way] & (in | out)) != 0; }
  bool is_joined(int way) const { return (marks_[way] & joined) != 0; }
  bool is_undecided(int way) const { return is_open(way) && !is_joined(way); }

  /// The path uses this link.
  void join(int way);
  /// The path uses it in this direction.
  void lead(int way);
  /// The path does not use it in this direction.
  void bar(int way);
  /// The path does not use it at all.
  void cut(int way);
  void fail(Fault::Kind kind, int node);

  /// Draws what follows at a glance, and calls visit(node) for each node whose links changed.
  template <typename Visit>
  void settle(Visit&& visit) {
    while (!changed_.empty()) {
      const int node = changed_.back();
      changed_.pop_back();
      is_changed_[node] = 0;
      tidy(node);
      visit(node);
    }
  }

  /// The first one met.
  const std::optional<Fault>& fault() const { return fault_; }

 private:
  enum Mark : std::uint8_t { out = 1, in = 2, joined = 4 };

  void touch(int node);
  void tidy(int node);
  void merge(int a, int b);

  const Network* network_;
  std::vector<std::uint8_t> marks_;
  std::vector<Spot> spots_;
  std::vector<int> changed_;
  std::vector<std::uint8_t> is_changed_;
  std::optional<Fault> fault_;
};

}  // namespace leaper::logic
