// Seeks fewer clues by a random walk among unique puzzles. Each step tries one of three changes,
// and keeps it if the puzzle is still unique:
//
//   drop      removes a clue
//   nudge     moves a clue to a neighbouring cell, or changes its number by one or two
//   replace   removes a clue, lists the solutions, and adds a clue that only one of them has
//
// Most unique puzzles with few clues are slow to prove, so an unguided walk soon crawls. A step is
// therefore given up if its proof costs much more than the last one did. That also favours clues
// that constrain the path strongly, which are the ones that let others be dropped.

#include <algorithm>
#include <cmath>
#include <utility>

#include "design/ambiguity.hpp"
#include "design/methods.hpp"
#include "design/sub_budget.hpp"

namespace leaper::designing {
namespace {

// Set by trial on kings, knights and wazirs. Of a hundred steps, the rest are nudges.
constexpr int drops_in_100 = 16;
constexpr int replacements_in_100 = 6;
constexpr int widest_nudge = 2;
constexpr std::size_t most_solutions = 20;
constexpr std::uint64_t most_work_per_cell = 200;
constexpr std::uint64_t least_work = 50;
// A search with one clue fewer may cost this many times as much as the last proof.
constexpr std::uint64_t cost_of_a_clue = 4;
// The walk ends after this many steps for each clue without a drop. A fresh start then does better.
constexpr int patience_per_clue = 2500;

struct Replacement {
  const GivenSet* group = nullptr;
  int solution = 0;
};

/// Every pair of a group of cells and a solution whose numbers in those cells no other solution
/// has.
std::vector<Replacement> replacements(const Problem& problem, const std::vector<GivenSet>& groups,
                                      const std::vector<Order>& solutions) {
  std::vector<std::vector<int>> values;
  values.reserve(solutions.size());
  for (const Order& order : solutions) values.push_back(clue_values(problem, order));
  std::vector<Replacement> found;
  std::vector<std::pair<std::uint64_t, int>> hashes(solutions.size());
  for (const GivenSet& group : groups) {
    for (int index = 0; index < std::ssize(hashes); ++index) {
      hashes[index] = {0, index};
      for (const Given& given : group) {
        hashes[index].first = Random::mix(hashes[index].first + values[index][given.node] + 1);
      }
    }
    std::sort(hashes.begin(), hashes.end());
    for (std::size_t i = 0; i < hashes.size(); ++i) {
      const bool is_shared = (i > 0 && hashes[i - 1].first == hashes[i].first) ||
                             (i + 1 < hashes.size() && hashes[i + 1].first == hashes[i].first);
      if (!is_shared) found.push_back({&group, hashes[i].second});
    }
  }
  return found;
}

class ClueWalk {
 public:
  ClueWalk(const Specification& spec, const Candidate& start, Random& random, Meter& meter)
      : spec_(spec),
        groups_(clue_groups(spec, start)),
        random_(random),
        meter_(meter),
        candidate_(start),
        last_proof_(most_work()) {}

  const Candidate& candidate() const { return candidate_; }

  /// Tries to drop, replace or nudge one group of clues.
  void step() {
    const auto chosen =
        candidate_.removable.begin() + random_.below(std::ssize(candidate_.removable));
    const int lot = random_.below(100);
    if (lot < drops_in_100) {
      drop(chosen);
    } else if (lot < drops_in_100 + replacements_in_100) {
      replace(*chosen);
    } else if (chosen->front().is_clue()) {
      nudge(*chosen);
    }
  }

 private:
  std::uint64_t most_work() const { return most_work_per_cell * candidate_.problem.size(); }

  SubBudget allow(std::uint64_t work) { return {meter_, std::min(work, most_work())}; }

  // The budget for a step. It exceeds n times the cost of the last proof with probability 1 / n^3.
  std::uint64_t draw_work() {
    constexpr double rarest = 4096;
    const double factor = std::cbrt(rarest / random_.between(1, rarest));
    return static_cast<std::uint64_t>(factor * static_cast<double>(last_proof_ + least_work));
  }

  void drop(std::vector<GivenSet>::iterator group) {
    Problem without = candidate_.problem;
    take(without, *group);
    const Verdict verdict = verdict_without(without, candidate_.solution, *group,
                                            allow(cost_of_a_clue * draw_work()).meter());
    if (verdict != Verdict::unique || !is_easy_enough(without, candidate_.solution)) return;
    candidate_.problem = std::move(without);
    candidate_.removable.erase(group);
    last_proof_ = most_work();
  }

  void replace(GivenSet& old) {
    Problem problem = candidate_.problem;
    take(problem, old);
    const std::uint64_t work = draw_work();
    const Sample sample =
        sample_solutions(problem, most_solutions, allow(cost_of_a_clue * work).meter());
    if (sample.solutions.size() < 2) return;
    std::vector<Replacement> choices = replacements(problem, groups_, sample.solutions);
    std::erase_if(choices, [&](const Replacement& choice) {
      return choice.group->size() > old.size() ||
             (*choice.group == old && sample.solutions[choice.solution] == candidate_.solution);
    });
    if (choices.empty()) return;
    const Replacement choice = random_.pick(choices);
    give(problem, *choice.group, sample.solutions[choice.solution]);
    move_if_unique(old, *choice.group, std::move(problem), work);
  }

  // A clue with symmetric partners only changes its number. A waypoint only changes its cell.
  void nudge(GivenSet& old) {
    Problem problem = candidate_.problem;
    const int node = random_.pick(old).node;
    const std::span<const int> near = problem.graph->successors(node);
    const int lot = random_.below(std::ssize(near) + 1);
    const int target = old.size() == 1 && lot < std::ssize(near) ? near[lot] : node;
    const GivenSet moved = target == node ? old : GivenSet{{target}};
    if (std::ranges::find(groups_, moved) == groups_.end()) return;
    if (problem.waypoints.empty()) {
      const int number = std::exchange(problem.clues[node], Problem::blank) +
                         random_.between(-widest_nudge, widest_nudge);
      if (number < 0 || number >= problem.size() || std::ranges::count(problem.clues, number) > 0)
        return;
      if (std::exchange(problem.clues[target], number) != Problem::blank) return;
      if (problem.clues == candidate_.problem.clues) return;
    } else {
      if (std::ranges::count(problem.waypoints, target) > 0) return;
      std::ranges::replace(problem.waypoints, node, target);
    }
    move_if_unique(old, moved, std::move(problem), draw_work());
  }

  /// `problem` has `moved` in the place of `old`.
  void move_if_unique(GivenSet& old, const GivenSet& moved, Problem problem, std::uint64_t work) {
    SubBudget budget = allow(work);
    Sample sample = sample_solutions(problem, 2, budget.meter());
    if (sample.ending != Ending::exhausted || sample.solutions.size() != 1) return;
    Order& solution = sample.solutions.front();
    if (spec_.hide_ends && holds_an_end(moved, solution)) return;
    if (!is_easy_enough(problem, solution)) return;
    last_proof_ = budget.meter().spent();
    candidate_.problem = std::move(problem);
    candidate_.solution = std::move(solution);
    old = moved;
  }

  bool is_easy_enough(const Problem& problem, const Order& solution) {
    return spec_.ceiling() == Grade::extreme ||
           is_solved_by(spec_.repertoire, problem, solution, meter_);
  }

  const Specification& spec_;
  std::vector<GivenSet> groups_;
  Random& random_;
  Meter& meter_;
  Candidate candidate_;
  std::uint64_t last_proof_;  // In work.
};

}  // namespace

void seek_fewest_clues(const Specification& spec, Candidate& candidate, Random& random,
                       Meter& meter) {
  ClueWalk walk(spec, candidate, random, meter);
  const std::vector<GivenSet>& removable = walk.candidate().removable;
  for (int idle = 0; idle < patience_per_clue * std::ssize(removable) && meter.spend(); ++idle) {
    const std::size_t before = removable.size();
    walk.step();
    if (removable.size() < before) idle = 0;
    if (given_count(walk.candidate().problem) >= given_count(candidate.problem)) continue;
    Candidate sparser = walk.candidate();
    if (finish(spec, sparser, meter)) candidate = std::move(sparser);
  }
}

}  // namespace leaper::designing
