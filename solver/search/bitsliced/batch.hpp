#pragma once

#include <span>
#include <vector>

#include "search/bitsliced/lanes.hpp"
#include "search/bitsliced/layout.hpp"

namespace leaper::search::bitsliced {

/// Up to 256 search nodes, propagated at once.
class Batch {
 public:
  /// `layout` must outlive this.
  explicit Batch(const Layout& layout);

  /// Fills the first `count` lanes from as many rows.
  void put(const Word* rows, int count);
  /// Each sweep goes once through every rule.
  void propagate(int sweeps);

  // Until get().
  const Lanes* placements() const { return state_.data(); }
  Lanes is_open(int edge) const { return state_[may_use_ + edge] & state_[may_cut_ + edge]; }

  /// Writes the rows of some lanes. It can be called once for each put().
  void get(std::span<const int> lanes, Word* rows);

  /// The lanes whose nodes have not failed.
  Lanes alive() const { return ~failed_; }
  bool is_alive(int lane) const {
    return (failed_.words[lane / word_bits] & bit(lane % word_bits)) == 0;
  }
  /// How many nodes failed at each vertex in the last propagate().
  const std::vector<int>& failures() const { return failures_; }

 private:
  void fail(const Lanes& lanes, int vertex);
  void count_edges();
  void sweep();
  void sweep_gap(const Layout::Gap& gap);
  void all_different(std::span<const Layout::Placement> layer, const Tally& holders,
                     const Lanes& taken);
  void order_waypoints();

  const Layout& layout_;
  int row_words_;
  int may_use_;
  int may_cut_;
  LanesArray state_;
  LanesArray messages_;
  LanesArray enough_;     // For each half: a pair of edges that has it leaves out no used edge.
  LanesArray supported_;  // For each edge: some walk takes it.
  LanesArray single_;     // For each blank: it has at most one number.
  std::vector<int> failures_;
  alignas(sizeof(Lanes)) Lanes failed_{};
};

}  // namespace leaper::search::bitsliced
