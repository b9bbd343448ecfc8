// A clue goes if the techniques of the grade still finish the puzzle, which also proves it unique.
// Taking away all that can go nearly always leaves a puzzle that needs its hardest techniques; the
// rare one that does not is thrown away.

#include <algorithm>
#include <tuple>

#include "design/logic_thinning.hpp"
#include "design/methods.hpp"
#include "design/obstacles.hpp"
#include "design/sub_budget.hpp"

namespace leaper::designing {
namespace {

void thin_to_grade(Grade ceiling, Candidate& candidate, Meter& meter) {
  // Cheap tests take most clues first, which leaves few for the dear ones.
  thin_by_logic(candidate, std::min(ceiling, Grade::hard), meter);
  if (ceiling <= Grade::hard) return;
  const auto survives = [&](const Problem& problem, const GivenSet& taken) {
    return is_readily_unique(problem, candidate.solution, taken, meter) &&
           (ceiling == Grade::extreme || is_solved_by(ceiling, problem, candidate.solution, meter));
  };
  candidate.removable = thin_out(candidate.problem, candidate.removable, survives, meter);
}

// The last questions cost most, and they cost half as much if one part is thinned while the others
// still hold it tight. That leaves no more clues than a random order does. A piece that steps is
// held by the cells around it, so the parts are rows. For one that leaps they are thirds of the
// path, and within each the clues on cells with few moves, which say most, go last.
void order_for_cheap_proofs(Candidate& candidate) {
  const MoveGraph& graph = *candidate.problem.graph;
  const bool steps = candidate.takes_steps();
  const std::vector<int> places = places_in(candidate.solution);
  const auto turn = [&](const GivenSet& group) -> std::tuple<bool, int, std::ptrdiff_t> {
    const int node = group.front().node;
    if (steps) return {group.front().is_link(), graph.cell(node).row, 0};
    return {group.front().is_link(), 3 * places[node] / graph.size(),
            -std::ssize(graph.successors(node))};
  };
  std::stable_sort(candidate.removable.begin(), candidate.removable.end(),
                   [&](const GivenSet& a, const GivenSet& b) { return turn(a) < turn(b); });
}

void thin_to_minimal(Candidate& candidate, Meter& meter) {
  order_for_cheap_proofs(candidate);
  candidate.removable =
      thin_to_unique(candidate.problem, candidate.removable, candidate.solution, meter);
}

// Few puzzles are both minimal and simple: most keep clues that only the player needs. This climbs
// down in the number of those, by giving back a few clues and thinning in another order.
bool thin_to_minimal_within(Grade ceiling, Candidate& candidate, Random& random, Meter& meter) {
  constexpr int clues_given_back = 4;
  const std::vector<GivenSet> all = candidate.removable;
  std::size_t fewest_spare = all.size();
  Candidate trial = candidate;
  for (int left = candidate.problem.size(); left > 0 && meter.spend(); --left) {
    thin_to_grade(ceiling, trial, meter);
    const std::size_t spare =
        spare_groups(trial.problem, trial.removable, trial.solution, meter).size();
    if (spare <= fewest_spare) candidate = trial;
    if (spare == 0) return true;
    fewest_spare = std::min(fewest_spare, spare);
    trial = candidate;
    random.shuffle(trial.removable);
    for (int i = 0; i < clues_given_back; ++i) {
      const GivenSet group = random.pick(all);
      if (std::count(trial.removable.begin(), trial.removable.end(), group) > 0) continue;
      give(trial.problem, group, trial.solution);
      trial.removable.push_back(group);
    }
  }
  return false;
}

}  // namespace
bool is_readily_unique(const Problem& problem, const Order& solution, const GivenSet& taken,
                       Meter& meter) {
  SubBudget budget(meter, work_for_a_question);
  return verdict_without(problem, solution, taken, budget.meter()) == Verdict::unique;
}

bool is_solved_by(Grade ceiling, const Problem& problem, const Order& solution, Meter& meter) {
  return logic::rate({problem, solution}, ceiling, meter).missing == 0 && !meter.exhausted();
}

bool finish(const Specification& spec, Candidate& candidate, Meter& meter) {
  const Path tour = candidate.problem.graph->cells(candidate.solution);
  const bool takes_no_arrow =
      idle_arrows(candidate.rules, tour).size() == candidate.rules.board.arrows.size();
  if (spec.random_arrows > 0 && takes_no_arrow) return false;
  const Grade ceiling = spec.ceiling();
  const logic::Rating rating =
      logic::rate(candidate.network(), std::min(ceiling, Grade::expert), meter);
  candidate.grade = rating.missing == 0 ? rating.grade : Grade::extreme;
  return !meter.exhausted() && spec.accepts(candidate.grade);
}

bool remove_clues(const Specification& spec, Candidate& candidate, Random& random, Meter& meter) {
  const Grade ceiling = spec.ceiling();
  const bool is_minimal = spec.sparseness == Sparseness::minimal;
  if (!is_solved_by(std::min(ceiling, Grade::hard), candidate.problem, candidate.solution, meter)) {
    return false;
  }
  if (is_minimal && ceiling == Grade::extreme) {
    thin_to_minimal(candidate, meter);
  } else if (is_minimal) {
    if (!thin_to_minimal_within(ceiling, candidate, random, meter)) return false;
  } else {
    // The search for the fewest goes further by itself, and needs no dear start.
    const bool is_start = spec.sparseness == Sparseness::fewest && !spec.grade;
    thin_to_grade(is_start ? Grade::hard : ceiling, candidate, meter);
  }
  return finish(spec, candidate, meter);
}

}  // namespace leaper::designing
