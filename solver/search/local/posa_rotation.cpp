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
    : model_(model), path_{model.size()}, numbers_(model.size(), empty) {
  numbers_.push_back(0);
  std::optional<int> start;
  for (int cell = 0; cell < model.size(); ++cell) {
    if (can_start(cell) && (!start || model.degree(cell) < model.degree(*start))) start = cell;
  }
  if (!start) return;
  path_.push_back(*start);
  numbers_[*start] = 1;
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
  if (path_.size() < numbers_.size() || !can_end(path_.back())) return std::nullopt;
  meter.spend(model_.size() / cells_aimed_per_unit);
  return model_.order(numbers_);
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
    for (const Slot& slot : slots(path_.back())) {
      if (!is_empty(slot.neighbour)) continue;
      int ways = 0;
      for (const Slot& onward : slots(slot.neighbour)) ways += int{is_empty(onward.neighbour)};
      if (ways >= fewest) continue;
      fewest = ways;
      best = slot.neighbour;
    }
    if (!best) return grew;
    numbers_[*best] = static_cast<int>(path_.size());
    path_.push_back(*best);
  }
}

void PosaRotation::aim() {
  distances_.assign(2 * numbers_.size(), out_of_reach);
  std::vector<int> queue;
  const auto reach = [&](int cell, int distance) {
    const int state = 2 * cell + distance % 2;
    if (cell == model_.size() || distances_[state] != out_of_reach) return;
    distances_[state] = distance;
    queue.push_back(state);
  };
  const bool full = path_.size() == numbers_.size();
  for (int cell = 0; cell < model_.size(); ++cell) {
    if (full ? can_end(cell) : is_empty(cell)) reach(cell, full ? 1 : 0);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    for (const Slot& slot : slots(queue[i] / 2)) reach(slot.neighbour, distances_[queue[i]] + 1);
  }
}

// Returns how many cells it renumbered. Every neighbour of the end is on the path.
int PosaRotation::turn() {
  constexpr int noise = 4;
  const int last = static_cast<int>(path_.size()) - 1;
  int first = last;
  int nearest = std::numeric_limits<int>::max();
  for (const Slot& slot : slots(path_.back())) {
    const int place = numbers_[slot.neighbour] + 1;
    if (place == last || (place == 1 && !can_start(path_.back()))) continue;
    const int distance = distances_[2 * path_[place] + 1] + random_.below(noise);
    if (distance >= nearest) continue;
    nearest = distance;
    first = place;
  }
  std::reverse(path_.begin() + first, path_.end());
  for (int place = first; place <= last; ++place) numbers_[path_[place]] = place;
  int& seeming = distances_[2 * path_.back() + 1];
  seeming = std::min(seeming + 2, out_of_reach);
  return last - first;
}

}  // namespace leaper::search
