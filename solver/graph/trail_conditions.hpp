#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace leaper {

/// One way to make a move under a trail. It compares other nodes' numbers with that of the node
/// that is left, so at a closed tour's last move every node is earlier.
struct TrailCondition {
  /// Whether it holds, given is_earlier(node).
  template <typename IsEarlier>
  bool holds(IsEarlier is_earlier) const {
    return (earlier == Graph::none || is_earlier(earlier)) &&
           std::none_of(later.begin(), later.end(), is_earlier);
  }

  /// The nodes that must come later: a lame leg, and those that a ride passes over.
  std::span<const int> later;
  /// A hopper's hurdle, which must come earlier, or Graph::none.
  int earlier = Graph::none;
};

/// The conditions of a graph's moves, which are added in the order of their numbers.
class TrailConditions {
 public:
  TrailConditions() = default;
  TrailConditions(const TrailConditions&) = delete;
  TrailConditions& operator=(const TrailConditions&) = delete;

  /// Notes one way from the present node to `to`.
  void add_way(int to, std::span<const int> later, int earlier);
  /// Ends the present node, whose moves are one to each target of its ways, in rising order.
  void end_node();
  /// Ends the last node. Only then may the rest be called.
  void finish();

  /// No move has a condition.
  bool empty() const { return conditions_.empty(); }
  std::span<const TrailCondition> of(int move) const {
    if (empty()) return {};
    return {conditions_.data() + starts_[move], conditions_.data() + starts_[move + 1]};
  }

 private:
  struct Way {
    int to = 0;
    int first_later = 0;
    int later_count = 0;
    int earlier = Graph::none;
  };

  std::span<const int> later_of(const Way& way) const {
    return std::span(nodes_).subspan(way.first_later, way.later_count);
  }
  bool implies(const Way& way, const Way& weaker) const;

  /// The moves of one ride share their lists, each a prefix of the next.
  std::vector<int> nodes_;
  std::vector<Way> present_;
  std::vector<Way> kept_;
  std::vector<int> starts_;
  std::vector<TrailCondition> conditions_;
};

}  // namespace leaper
