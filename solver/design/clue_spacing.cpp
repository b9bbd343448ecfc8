#include "design/clue_spacing.hpp"

#include <algorithm>

namespace leaper::designing {

ClueSpacing::ClueSpacing(const Problem& problem) : problem_(problem), search_(problem.size()) {
  for (int node = 0; node < problem.size(); ++node) {
    if (problem.clues[node] != Problem::blank) nodes_.push_back(node);
  }
  std::ranges::sort(nodes_, {}, [&](int node) { return problem.clues[node]; });
  for (const int node : nodes_) numbers_.push_back(problem.clues[node]);
}

std::vector<GivenSet> ClueSpacing::distant_pairs() {
  std::vector<GivenSet> pairs;
  for (int rank = 0; rank + 1 < std::ssize(nodes_); ++rank) {
    if (!is_too_far(rank)) continue;
    GivenSet& pair = pairs.emplace_back(GivenSet{{nodes_[rank]}, {nodes_[rank + 1]}});
    std::erase_if(pair, [&](const Given& given) { return problem_.is_bound_end(given.node); });
  }
  return pairs;
}

bool ClueSpacing::allows_swap(int a, int b) {
  if (nodes_.empty()) return true;  // They are waypoints.
  const auto rank_of = [this](int node) {
    return static_cast<int>(std::ranges::lower_bound(numbers_, problem_.clues[node]) -
                            numbers_.begin());
  };
  const int first = rank_of(a);
  const int second = rank_of(b);
  std::swap(nodes_[first], nodes_[second]);
  const bool fits = !is_too_far(first - 1) && !is_too_far(first) && !is_too_far(second - 1) &&
                    !is_too_far(second);
  std::swap(nodes_[first], nodes_[second]);
  return fits;
}

bool ClueSpacing::is_too_far(int rank) {
  if (rank < 0 || rank + 1 >= std::ssize(nodes_)) return false;
  const int target = nodes_[rank + 1];
  for (search_.restart(nodes_[rank]); !search_.done() && !search_.has_reached(target);) {
    const int node = search_.next();
    if (search_.distance(node) == numbers_[rank + 1] - numbers_[rank]) break;
    for (const int next : problem_.graph->successors(node)) search_.add(next);
  }
  return !search_.has_reached(target);
}

}  // namespace leaper::designing
