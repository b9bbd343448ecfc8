#pragma once

#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

/// Keeps the waypoints in order. It does nothing for a model that has none.
class Waypoints {
 public:
  explicit Waypoints(Domains& domains);

  /// Applies the rules that an event on an edge or on a cell's stretches brings into play.
  void notify(Domains& domains, const Event& event);

  bool idle() const { return !stale_; }
  /// Applies the rules that look at the whole board.
  void propagate(Domains& domains);

  /// Of Rule::waypoints, with the event undone.
  void explain(const Domains& domains, const Event& event, Word bits, Nogood& nogood) const;

 private:
  static constexpr int none = -1;

  bool is_waypoint(int cell) const { return rank_[cell] != none; }
  void match_ends(Domains& domains, int edge_word) const;
  void supply(Domains& domains, int waypoint) const;
  void bound_numbers(Domains& domains) const;
  void keep_reachable(Domains& domains, int side);
  void explain_supply(const Domains& domains, int waypoint, Word stretch, int spared,
                      Nogood& nogood) const;
  void explain_cut_off(const Domains& domains, int cell, Word stretch, Nogood& nogood) const;

  bool stale_ = false;
  std::vector<int> rank_;       // For each cell, its place among the waypoints, or `none`.
  std::vector<int> distances_;  // From each waypoint to the next.
  std::vector<Word> reached_;
  std::vector<int> frontier_;
};

}  // namespace leaper::search
