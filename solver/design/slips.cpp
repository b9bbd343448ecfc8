// Finds the wrong givens of a puzzle with no solution, by solving it without each in turn. That is
// quick, as the other clues leave little to search. Three facts cut down the givens to try:
// - If two clues are too far apart, a single wrong given is one of the two.
// - If there is still no solution without a group of givens, a single wrong given is not in it.
// - If two givens are wrong, any conflict holds one of them.

#include "design/slips.hpp"

#include <algorithm>
#include <iterator>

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
// A group is at most one in so many of the givens. A sparser board is slow to refute.
constexpr std::size_t givens_per_group_member = 6;
constexpr int effort_for_a_pair = 4;

std::uint64_t stage_work(const Problem& problem) {
  return work_for_a_stage + setups_for_a_stage * setup_work(problem);
}

/// Finds each given without which the problem has a solution.
class SingleSlips {
 public:
  explicit SingleSlips(const Problem& problem) : problem_(problem) {
    undecided_ = merged(removable_givens(problem));
    for (const GivenSet& pair : ClueSpacing(problem).distant_pairs()) {
      std::erase_if(undecided_, [&](const Given& given) { return !contains(pair, given); });
    }
    Random(0).shuffle(undecided_);  // Removing neighbours together would leave a long gap.
  }

  /// Removing an end waypoint moves the end of the path, so the test by groups does not apply.
  void add_end_waypoints() {
    if (problem_.waypoints.size() <= 2) return;
    for (const Given& end : end_waypoints(problem_)) undecided_.push_back(end);
  }

  /// Rules out each group of givens without which there is still no solution.
  void clear_in_groups(Meter& meter) {
    const std::size_t longest = undecided_.size() / givens_per_group_member;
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

/// Tries each node as the start and as the end. A blank node takes the place of the old end; a
/// waypoint goes before or after it.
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

/// The slips made of `known` and one more given.
std::vector<Slip> slips_beside(const Problem& problem, const GivenSet& known, Meter& meter) {
  const Problem rest = without(problem, known);
  SingleSlips another(rest);
  another.clear_in_groups(meter);
  another.try_each(effort_for_a_pair, meter);
  std::vector<Slip> slips = another.slips();
  for (Slip& slip : slips) slip.givens.insert(slip.givens.end(), known.begin(), known.end());
  return slips;
}

std::vector<Slip> find_pairs(const Problem& problem, const Conflict& conflict, Meter& meter) {
  SubBudget share(meter, stage_work(problem));
  std::vector<Slip> slips;
  for (const Given& first : conflict.givens) {
    if (share.meter().exhausted() || !slips.empty()) break;
    if (contains(end_waypoints(problem), first)) continue;
    slips = slips_beside(problem, {first}, share.meter());
  }
  return slips;
}

Diagnosis slips_among_valid_clues(const Problem& problem, Meter& meter) {
  SingleSlips singles(problem);
  {
    SubBudget share(meter, stage_work(problem));
    singles.clear_in_groups(share.meter());
    singles.add_end_waypoints();
    singles.try_each(1, share.meter());
  }
  // The givens still undecided are slow to decide, so look for a swap first.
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

/// Any slip must include one of the removals, so only those are tried.
Diagnosis slips_among_invalid_clues(const Problem& problem, const InvalidClues& invalid,
                                    Meter& meter) {
  Diagnosis diagnosis{.conflict = Conflict{invalid.first}};
  std::vector<Slip>& slips = diagnosis.slips;
  {
    SubBudget share(meter, stage_work(problem));
    std::vector<GivenSet> undecided = invalid.removals;
    for (int effort = 1; !undecided.empty() && share.meter().spend(); effort *= 4) {
      std::erase_if(undecided, [&](const GivenSet& removal) {
        Sample sample = probe(without(problem, removal), 1, effort, share.meter());
        if (sample.solutions.empty()) return sample.verdict() == Verdict::none;
        slips.push_back({Slip::Kind::stray, removal, std::move(sample.solutions.front())});
        return true;
      });
    }
    diagnosis.is_complete = undecided.empty();
  }
  if (slips.empty()) {
    slips = find_moved_ends(problem, meter);
    std::erase_if(slips, [&](const Slip& slip) {
      return std::ranges::count(invalid.removals, slip.givens) == 0;
    });
  }
  if (!slips.empty()) return diagnosis;
  SubBudget share(meter, stage_work(problem));
  for (const GivenSet& removal : invalid.removals) {
    if (share.meter().exhausted()) break;
    std::ranges::move(slips_beside(problem, removal, share.meter()), std::back_inserter(slips));
  }
  return diagnosis;
}

}  // namespace

Problem swapped(Problem problem, int a, int b) {
  std::swap(problem.clues[a], problem.clues[b]);
  for (int& node : problem.waypoints) node = node == a ? b : node == b ? a : node;
  return problem;
}

Diagnosis find_slips(const Problem& problem, const InvalidClues& invalid, Meter& meter) {
  return invalid.empty() ? slips_among_valid_clues(problem, meter)
                         : slips_among_invalid_clues(problem, invalid, meter);
}

}  // namespace leaper::designing
