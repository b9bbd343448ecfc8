#include "graph/cycle_reduction.hpp"

#include <algorithm>

namespace leaper {

CycleReduction::CycleReduction(const Problem& problem) {
  place_anchor(problem);
  place_clues(problem);
}

void CycleReduction::place_anchor(const Problem& problem) {
  if (!problem.closed) return;
  if (!problem.waypoints.empty()) {  // Both ends are known, so only the last move is in question.
    contradictory_ = !problem.graph->can_move(problem.waypoints.back(), problem.waypoints.front(),
                                              [](int) { return true; });
    return;
  }
  const auto highest = std::max_element(problem.clues.begin(), problem.clues.end());
  anchor_ = static_cast<int>(highest - problem.clues.begin());
  turns_freely_ = *highest == Problem::blank && problem.can_renumber();
  anchor_place_ = std::max(*highest, 0);
  contradictory_ = problem.size() == 1;
}

void CycleReduction::place_clues(const Problem& problem) {
  clues_.assign(has_imaginary_anchor() ? problem.size() : problem.size() - 1, blank);
  const auto place = [&](int cell, int number) {
    if (number == blank || (clues_[cell] != blank && clues_[cell] != number)) contradictory_ = true;
    clues_[cell] = number;
  };
  for (int cell = 0; cell < size(); ++cell) {
    const int given = problem.clues[node_of(cell)];
    if (given != Problem::blank) place(cell, number_at(given));
  }
  if (problem.waypoints.empty()) return;
  place(problem.waypoints.front(), 1);
  place(problem.waypoints.back(), size());
}

Order CycleReduction::order(std::span<const int> numbers) const {
  Order nodes(size() + (has_imaginary_anchor() ? 0 : 1), anchor_);
  for (int cell = 0; cell < size(); ++cell) nodes[place_of(numbers[cell])] = node_of(cell);
  return nodes;
}

std::vector<int> CycleReduction::numbers(const Order& order) const {
  std::vector<int> of_cell(size());
  for (int place = 0; place < std::ssize(order); ++place) {
    if (order[place] != anchor_) of_cell[cell_of(order[place])] = number_at(place);
  }
  return of_cell;
}

}  // namespace leaper
