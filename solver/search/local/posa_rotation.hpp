#pragma once

#include <optional>
#include <vector>

#include "graph/breadth_first.hpp"
#include "graph/rotating_path.hpp"
#include "search/model.hpp"
#include "support/meter.hpp"
#include "support/random.hpp"

namespace leaper::search {

/// A local search for boards that are blank but for the ends, so that any path will do. Like the
/// router, it may find the same solution again, and never proves anything.
class PosaRotation {
 public:
  /// Whether every move can be made backwards, and only the ends have clues.
  static bool suits(const Model& model);

  /// The model must suit it, be possible, and outlive this.
  explicit PosaRotation(const Model& model);

  /// Turns the path's end once, and extends it as far as it goes. Returns it if it is a solution.
  std::optional<Order> round(Meter& meter);

 private:
  std::span<const Slot> slots(int cell) const {
    return {model_.slots(cell), static_cast<std::size_t>(model_.degree(cell))};
  }
  bool is_empty(int cell) const { return path_.place(cell) == RotatingPath::absent; }
  bool is_full() const { return path_.size() > model_.size(); }
  bool can_start(int cell) const { return meets_anchor(cell, model_.entries(cell)); }
  bool can_end(int cell) const { return meets_anchor(cell, model_.exits(cell)); }
  bool meets_anchor(int cell, Word among) const;
  bool extend();
  void aim();
  int turn();

  const Model& model_;
  Random random_{0};
  RotatingPath path_;  // From the anchor, so that a place is a number.
  BreadthFirst search_;
  // For each cell, its distance from a goal by an even count of moves, and then by an odd count.
  std::vector<int> distances_;
};

}  // namespace leaper::search
