// A conflict is shrunk by deletion: givens go while the rest still have no solution. Showing that
// one must stay means solving an ever sparser board, which can take for ever. So each question has
// a budget, and a given stays if that runs out. The result is always a true conflict.

#include "design/conflict.hpp"

#include <algorithm>

#include "design/clue_spacing.hpp"
#include "design/sample.hpp"
#include "design/sub_budget.hpp"
#include "design/thinning.hpp"

namespace leaper::designing {
namespace {

// A few tenths of a second.
constexpr std::uint64_t work_for_shrinking = 1'000'000;
// Enough questions to close in on a few clues among thousands.
constexpr std::uint64_t setups_for_shrinking = 60;

/// The problem with no removable givens but those in `kept`.
Problem with_only(const Problem& problem, const GivenSet& kept) {
  GivenSet others = merged(removable_givens(problem));
  std::erase_if(others, [&](const Given& given) { return contains(kept, given); });
  Problem thinner = without(problem, others);
  if (!thinner.waypoints.empty() && !contains(kept, {thinner.waypoints.front()})) {
    thinner.waypoints.clear();
    thinner.bind_ends();
  }
  return thinner;
}

/// One pass of deletion. It adds to `needed` the givens without which it finds a solution.
Conflict delete_givens(Problem problem, GivenSet& needed, int effort, Meter& meter) {
  bool are_ends_settled = true;
  if (!problem.waypoints.empty()) {
    Problem open_ended = problem;
    open_ended.waypoints.clear();
    open_ended.bind_ends();
    const Sample sample = probe(open_ended, 1, effort, meter);
    if (sample.verdict() == Verdict::none) problem = std::move(open_ended);
    are_ends_settled = sample.ending != Ending::cut_short;
  }
  std::vector<GivenSet> doubtful = removable_givens(problem);
  std::erase_if(doubtful, [&](const GivenSet& one) { return contains(needed, one.front()); });
  const auto stays_impossible = [&](const Problem& thinner, const GivenSet& taken) {
    const Sample sample = probe(thinner, 1, effort, meter);
    if (taken.size() == 1 && !sample.solutions.empty()) needed.push_back(taken.front());
    return sample.verdict() == Verdict::none;
  };
  doubtful = thin_out(problem, doubtful, stays_impossible, meter);
  const auto is_needed = [&](const GivenSet& one) { return contains(needed, one.front()); };
  return {all_givens(problem), are_ends_settled && std::ranges::all_of(doubtful, is_needed)};
}

}  // namespace

Conflict quick_conflict(const Problem& problem, Meter& meter) {
  const std::vector<GivenSet> distant = ClueSpacing(problem).distant_pairs();
  if (!distant.empty()) return {distant.front()};
  SubBudget share(meter, work_for_shrinking + setups_for_shrinking * setup_work(problem));
  GivenSet needed;
  return delete_givens(problem, needed, 1, share.meter());
}

Conflict shrunk(Conflict conflict, const Problem& problem, const GivenSet& needed, Meter& meter) {
  SubBudget share(meter, work_for_shrinking);
  GivenSet known = needed;
  for (int effort = 1; !conflict.is_minimal && share.meter().spend(); effort *= 4) {
    conflict = delete_givens(with_only(problem, conflict.givens), known, effort, share.meter());
  }
  return conflict;
}

}  // namespace leaper::designing
