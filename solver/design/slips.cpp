// A puzzle with one slip is nearly a finished one, so it is quick to solve without each given in
// turn. A given that is to blame by itself lies in every conflict. So it is one of any two clues
// that are too far apart, and it is not in any group without which there is still no solution.
// Of two givens that are to blame together, one lies in any conflict.

#include "design/slips.hpp"

#include <algorithm>

#include "design/clue_spacing.hpp"
#include "design/sample.hpp"
#include "design/sub_budget.hpp"
#include "support/random.hpp"

namespace leaper::designing {
namespace {

// Each stage of the search may take a second or two, and a tenth of that once a slip is known.
constexpr std::uint64_t work_for_a_stage = 6'000'000;
constexpr std::uint64_t setups_for_a_stage = 100;
constexpr std::uint64_t work_for_more_slips = 600'000;
// Without a larger share of its givens, a board is too sparse to refute quickly.
constexpr std::size_t largest_share = 6;
constexpr int effort_for_a_pair = 4;

std::uint64_t stage_work(const Problem& problem) {
  return work_for_a_stage + setups_for_a_stage * setup_work(problem);
}

/// Finds the givens that are to blame by themselves.
class SingleSlips {
 public:
  explicit SingleSlips(const Problem& problem) : problem_(problem) {
    undecided_ = merged(removable_givens(problem));
    for (const GivenSet& pair : ClueSpacing(problem).distant_pairs()) {
      std::erase_if(undecided_, [&](const Given& given) { return !contains(pair, given); });
    }
    Random(0).shuffle(undecided_);  // A group of neighbours would leave one long gap.
  }

  /// Without an end waypoint the path ends on the next, so no group says anything about those.
  void add_end_waypoints() {
    if (problem_.waypoints.size() <= 2) return;
    for (const Given& end : end_waypoints(problem_)) undecided_.push_back(end);
  }

  void clear_in_groups(Meter& meter) {
    const std::size_t longest = undecided_.size() / largest_share;
    GivenSet left;
    std::span<const Given> rest = undecided_;
    for (std::size_t run = longest; run > 1 && run <= rest.size() && !meter.exhausted();) {
      const GivenSet group(rest.begin(), rest.begin() + run);
      if (probe(without(problem_, group), 1, 1, meter).verdict() == Verdict::none) {
        rest = rest.subspan(run);
        run = std::min({2 * run, longest, rest.size()});
      } else if (run >= 4) {
        run /= 2;
      } else {
        left.insert(left.end(), group.begin(), group.end());
        rest = rest.subspan(run);
      }
    }
    left.insert(left.end(), rest.begin(), rest.end());
    undecided_ = std::move(left);
  }

  void try_each(int effort, Meter& meter) {
    std::erase_if(undecided_, [&](const Given& given) {
      if (meter.exhausted()) return false;
      Sample sample = probe(without(problem_, {given}), 1, effort, meter);
      if (sample.solutions.empty()) return sample.verdict() == Verdict::none;
      slips_.push_back({Slip::Kind::stray, {given}, std::move(sample.solutions.front())});
      return true;
    });
  }

  const std::vector<Slip>& slips() const { return slips_; }
  bool is_complete() const { return undecided_.empty(); }

 private:
  const Problem& problem_;
  GivenSet undecided_;
  std::vector<Slip> slips_;
};

std::vector<Slip> find_swaps(const Problem& problem, const Conflict& conflict, Meter& meter) {
  SubBudget share(meter, stage_work(problem));
  ClueSpacing spacing(problem);
  GivenSet partners = all_givens(problem);
  std::erase_if(partners, [](const Given& given) { return !given.is_clue(); });
  std::vector<Slip> slips;
  for (const Given& first : conflict.givens) {
    if (std::erase(partners, first) == 0) continue;
    for (const Given& second : partners) {
      if (!share.meter().spend()) return slips;
      if (!spacing.allows_swap(first.node, second.node)) continue;
      const Problem mended = swapped(problem, first.node, second.node);
      for (Order& solution : probe(mended, 1, effort_for_a_pair, share.meter()).solutions) {
        slips.push_back({Slip::Kind::swap, {first, second}, std::move(solution)});
      }
    }
    if (!slips.empty()) break;
  }
  return slips;
}

/// Tries each node as the start and as the end. If that node is a waypoint, the old end stays one.
std::vector<Slip> find_moved_ends(const Problem& problem, Meter& meter) {
  SubBudget share(meter, stage_work(problem));
  std::vector<Slip> slips;
  for (const Given& end : end_waypoints(problem)) {
    const bool is_start = end.node == problem.waypoints.front();
    for (int node = 0; node < problem.size() && !share.meter().exhausted(); ++node) {
      if (contains(end_waypoints(problem), {node})) continue;
      Problem mended = problem;
      std::vector<int>& waypoints = mended.waypoints;
      const Given moved = std::ranges::count(waypoints, node) > 0 ? Given{node} : end;
      std::erase(waypoints, moved.node);
      waypoints.insert(is_start ? waypoints.begin() : waypoints.end(), node);
      for (Order& solution : probe(mended, 1, 1, share.meter()).solutions) {
        slips.push_back({Slip::Kind::moved_end, {moved}, std::move(solution)});
      }
    }
  }
  return slips;
}

std::vector<Slip> find_pairs(const Problem& problem, const Conflict& conflict, Meter& meter) {
  SubBudget share(meter, stage_work(problem));
  std::vector<Slip> slips;
  for (const Given& first : conflict.givens) {
    if (share.meter().exhausted() || !slips.empty()) break;
    if (contains(end_waypoints(problem), first)) continue;
    const Problem rest = without(problem, {first});
    SingleSlips second(rest);
    second.clear_in_groups(share.meter());
    second.try_each(effort_for_a_pair, share.meter());
    slips = second.slips();
    for (Slip& slip : slips) slip.givens.push_back(first);
  }
  return slips;
}

}  // namespace

Problem swapped(Problem problem, int a, int b) {
  std::swap(problem.clues[a], problem.clues[b]);
  for (int& node : problem.waypoints) node = node == a ? b : node == b ? a : node;
  return problem;
}

Diagnosis find_slips(const Problem& problem, Meter& meter) {
  SingleSlips singles(problem);
  {
    SubBudget share(meter, stage_work(problem));
    singles.clear_in_groups(share.meter());
    singles.add_end_waypoints();
    singles.try_each(1, share.meter());
  }
  // A swap is quicker to find than the singles that are left are to decide.
  Diagnosis diagnosis;
  if (singles.slips().empty()) {
    diagnosis.conflict = quick_conflict(problem, meter);
    diagnosis.slips = find_swaps(problem, *diagnosis.conflict, meter);
  }
  {
    const bool has_slip = !singles.slips().empty() || !diagnosis.slips.empty();
    SubBudget share(meter, has_slip ? work_for_more_slips : stage_work(problem));
    for (int effort = 4; !singles.is_complete() && share.meter().spend(); effort *= 4) {
      singles.try_each(effort, share.meter());
    }
  }
  diagnosis.is_complete = singles.is_complete();
  if (!singles.slips().empty()) diagnosis.slips = singles.slips();
  if (diagnosis.slips.empty()) diagnosis.slips = find_moved_ends(problem, meter);
  if (diagnosis.slips.empty() && diagnosis.conflict) {
    diagnosis.slips = find_pairs(problem, *diagnosis.conflict, meter);
  }
  return diagnosis;
}

}  // namespace leaper::designing
