#pragma once

#include <span>
#include <vector>

#include "graph/problem.hpp"

namespace leaper {

/// A problem as one cycle through an anchor, so that nothing else needs to know about ends. The
/// anchor holds both 0 and size() + 1, and the cells hold the numbers between.
///
/// An open tour has an imaginary anchor, and so has a closed one whose waypoints give both ends. In
/// any other closed tour it is the node of the highest clue, or node 0, and the rest are renumbered
/// to count from there. CycleGraph lists this cycle's edges, and search::Model packs them in bits.
class CycleReduction {
 public:
  /// The clue of a cell that has none.
  static constexpr int blank = 0;

  explicit CycleReduction(const Problem& problem);

  /// The ends or the clues contradict each other.
  bool contradictory() const { return contradictory_; }
  /// The number of cells, which is also the anchor's index.
  int size() const { return static_cast<int>(clues_.size()); }
  /// Each cell's given number, or `blank`. The outer waypoints count as clues.
  const std::vector<int>& clues() const { return clues_; }

  bool has_imaginary_anchor() const { return anchor_ == Graph::none; }
  /// The anchor's node, or Graph::none.
  int anchor() const { return anchor_; }
  /// size() for the anchor.
  int cell_of(int node) const {
    if (has_imaginary_anchor() || node < anchor_) return node;
    return node == anchor_ ? size() : node - 1;
  }
  int node_of(int cell) const {
    return !has_imaginary_anchor() && cell >= anchor_ ? cell + 1 : cell;
  }
  /// The number here of a place in the problem's solution. A real anchor's is 0.
  int number_at(int place) const {
    return has_imaginary_anchor() ? place + 1 : (place - anchor_place_ + size() + 1) % (size() + 1);
  }
  /// The other way round.
  int place_of(int number) const {
    return has_imaginary_anchor() ? number - 1 : (number + anchor_place_) % (size() + 1);
  }
  /// A closed tour with no clue can start anywhere, so each solution here stands for all its turns.
  /// If it cannot be renumbered, this is false and node 0 is taken to be first: so give it a clue.
  bool turns_freely() const { return turns_freely_; }

  /// The problem's solution, from each cell's number.
  Order order(std::span<const int> numbers) const;
  /// The other way round.
  std::vector<int> numbers(const Order& order) const;

 private:
  void place_anchor(const Problem& problem);
  void place_clues(const Problem& problem);

  int anchor_ = Graph::none;
  int anchor_place_ = 0;
  bool turns_freely_ = false;
  bool contradictory_ = false;
  std::vector<int> clues_;
};

}  // namespace leaper
