// A path grows by Warnsdorff's rule, always to the cell with the fewest ways on. When it is stuck,
// its end t moves to a cell v of the path, and what lay between them is walked backwards:
//
//   a..v w..t  ->  a..v t..w      (Posa's rotation)
//
// That carries the end two moves away, so it is steered by the odd distances to an empty cell, or
// at last to the anchor. A cell that it has tried seems farther each time, so it never circles.

#include "search/local/posa_rotation.hpp"

#include <algorithm>
#include <limits>

namespace leaper::search {
namespace {

constexpr int out_of_reach = std::numeric_limits<int>::max() / 2;
constexpr int cells_aimed_per_unit = 2;
constexpr int cells_turned_per_unit = 64;

}  // namespace

bool PosaRotation::suits(const Model& model) {
  const auto is_inner = [&](int clue) { return clue > 1 && clue < model.size(); };
  return model.two_way() && model.given_links().empty() && model.given_ends().empty() &&
         model.waypoints().empty() &&
         std::none_of(model.clues().begin(), model.clues().end(), is_inner);
}

PosaRotation::PosaRotation(const Model& model)
    : model_(model), path_(model.size() + 1), search_(2 * model.size()) {
  path_.push_back(model.size());
  std::optional<int> start;
  for (int cell = 0; cell < model.size(); ++cell) {
    if (can_start(cell) && (!start || model.degree(cell) < model.degree(*start))) start = cell;
  }
  if (start) path_.push_back(*start);
}

std::optional<Order> PosaRotation::round(Meter& meter) {
  meter.spend();
  if (path_.size() == 1) return std::nullopt;
  if (!distances_.empty()) meter.spend(turn() / cells_turned_per_unit);
  const bool grew = extend();
  if (grew || distances_.empty()) {
    aim();
    meter.spend(model_.size() / cells_aimed_per_unit);
  }
  if (!is_full() || !can_end(path_.tail())) return std::nullopt;
  meter.spend(model_.size() / cells_aimed_per_unit);
  return model_.order(path_.places());
}

bool PosaRotation::meets_anchor(int cell, Word among) const {
  const std::span<const Slot> own = slots(cell);
  for (const int index : Bits(among)) {  // NOLINT(readability-use-anyofallof): Bits is no iterator.
    if (own[index].neighbour == model_.size()) return true;
  }
  return false;
}

bool PosaRotation::extend() {
  for (bool grew = false;; grew = true) {
    std::optional<int> best;
    int fewest = out_of_reach;
    for (const Slot& slot : slots(path_.tail())) {
      if (!is_empty(slot.neighbour)) continue;
      int ways = 0;
      for (const Slot& onward : slots(slot.neighbour)) ways += int{is_empty(onward.neighbour)};
      if (ways >= fewest) continue;
      fewest = ways;
      best = slot.neighbour;
    }
    if (!best) return grew;
    path_.push_back(*best);
  }
}

void PosaRotation::aim() {
  // A state is a cell and a parity. Once the path is full, the goals are one move from the anchor.
  search_.restart();
  for (int cell = 0; cell < model_.size(); ++cell) {
    if (is_full() ? can_end(cell) : is_empty(cell)) search_.add(2 * cell + int{is_full()});
  }
  distances_.assign(std::size_t{2} * model_.size(), out_of_reach);
  while (!search_.done()) {
    const int state = search_.next();
    distances_[state] = search_.distance(state);
    for (const Slot& slot : slots(state / 2)) {
      if (slot.neighbour != model_.size()) search_.add(2 * slot.neighbour + 1 - state % 2);
    }
  }
}

// Returns how many cells it renumbered. Every neighbour of the end is on the path.
int PosaRotation::turn() {
  constexpr int noise = 4;
  const int last = path_.size() - 1;
  int first = last;
  int nearest = std::numeric_limits<int>::max();
  for (const Slot& slot : slots(path_.tail())) {
    const int place = path_.place(slot.neighbour) + 1;
    if (place == last || (place == 1 && !can_start(path_.tail()))) continue;
    const int distance = distances_[2 * path_[place] + 1] + random_.below(noise);
    if (distance >= nearest) continue;
    nearest = distance;
    first = place;
  }
  path_.backbite_tail(path_[first - 1]);
  int& seeming = distances_[2 * path_.tail() + 1];
  seeming = std::min(seeming + 2, out_of_reach);
  return last - first;
}

}  // namespace leaper::search
