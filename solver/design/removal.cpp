// A clue goes if the techniques of the grade still finish the puzzle, which also proves it unique.
// Taking away all that can go nearly always leaves a puzzle that needs its hardest techniques; the
// rare one that does not is thrown away.

#include <algorithm>
#include <tuple>

#include "design/allowance.hpp"
#include "design/logic_thinning.hpp"
#include "design/methods.hpp"
#include "design/scenery.hpp"

namespace leaper::designing {
namespace {

void thin_to_grade(Grade ceiling, Sketch& sketch, Meter& meter) {
  // Cheap tests take most clues first, which leaves few for the dear ones.
  thin_by_logic(sketch, std::min(ceiling, Grade::hard), meter);
  if (ceiling <= Grade::hard) return;
  const auto survives = [&](const Problem& problem, const Group& taken) {
    return is_readily_unique(problem, sketch.solution, taken, meter) &&
           (ceiling == Grade::extreme || is_solved_by(ceiling, problem, sketch.solution, meter));
  };
  sketch.loose = thin_out(sketch.problem, sketch.loose, survives, meter);
}

// The last questions cost most, and they cost half as much if one part is thinned while the others
// still hold it tight. That leaves no more clues than a random order does. A piece that steps is
// held by the cells around it, so the parts are rows. For one that leaps they are thirds of the
// path, and within each the clues on cells with few moves, which say most, go last.
void order_for_cheap_proofs(Sketch& sketch) {
  const MoveGraph& graph = *sketch.problem.graph;
  const bool steps = sketch.takes_steps();
  const std::vector<int> places = places_in(sketch.solution);
  const auto turn = [&](const Group& group) -> std::tuple<bool, int, std::ptrdiff_t> {
    const int node = group.front().node;
    if (steps) return {group.front().is_link(), graph.cell(node).row, 0};
    return {group.front().is_link(), 3 * places[node] / graph.size(),
            -std::ssize(graph.successors(node))};
  };
  std::stable_sort(sketch.loose.begin(), sketch.loose.end(),
                   [&](const Group& a, const Group& b) { return turn(a) < turn(b); });
}

void thin_to_minimal(Sketch& sketch, Meter& meter) {
  order_for_cheap_proofs(sketch);
  sketch.loose = thin_to_unique(sketch.problem, sketch.loose, sketch.solution, meter);
}

// Few puzzles are both minimal and simple: most keep clues that only the player needs. This climbs
// down in the number of those, by giving back a few clues and thinning in another order.
bool thin_to_minimal_within(Grade ceiling, Sketch& sketch, Random& random, Meter& meter) {
  constexpr int clues_given_back = 4;
  const std::vector<Group> all = sketch.loose;
  std::size_t fewest_spare = all.size();
  Sketch trial = sketch;
  for (int left = sketch.problem.size(); left > 0 && meter.spend(); --left) {
    thin_to_grade(ceiling, trial, meter);
    const std::size_t spare =
        spare_groups(trial.problem, trial.loose, trial.solution, meter).size();
    if (spare <= fewest_spare) sketch = trial;
    if (spare == 0) return true;
    fewest_spare = std::min(fewest_spare, spare);
    trial = sketch;
    random.shuffle(trial.loose);
    for (int i = 0; i < clues_given_back; ++i) {
      const Group group = random.pick(all);
      if (std::count(trial.loose.begin(), trial.loose.end(), group) > 0) continue;
      give(trial.problem, group, trial.solution);
      trial.loose.push_back(group);
    }
  }
  return false;
}

}  // namespace
bool is_readily_unique(const Problem& problem, const Order& solution, const Group& taken,
                       Meter& meter) {
  Allowance allowance(meter, work_for_a_question);
  return verdict_without(problem, solution, taken, allowance.meter()) == Verdict::unique;
}

bool is_solved_by(Grade ceiling, const Problem& problem, const Order& solution, Meter& meter) {
  return logic::rate({problem, solution}, ceiling, meter).missing == 0 && !meter.exhausted();
}

bool finish(const Request& request, Sketch& sketch, Meter& meter) {
  const Path tour = sketch.problem.graph->cells(sketch.solution);
  if (request.random_arrows > 0 && !needs_an_arrow(sketch.rules, tour)) return false;
  const Grade ceiling = request.ceiling();
  const logic::Rating rating =
      logic::rate(sketch.network(), std::min(ceiling, Grade::expert), meter);
  sketch.grade = rating.missing == 0 ? rating.grade : Grade::extreme;
  return !meter.exhausted() && request.accepts(sketch.grade);
}

bool remove_clues(const Request& request, Sketch& sketch, Random& random, Meter& meter) {
  const Grade ceiling = request.ceiling();
  const bool is_minimal = request.sparseness == Sparseness::minimal;
  if (!is_solved_by(std::min(ceiling, Grade::hard), sketch.problem, sketch.solution, meter)) {
    return false;
  }
  if (is_minimal && ceiling == Grade::extreme) {
    thin_to_minimal(sketch, meter);
  } else if (is_minimal) {
    if (!thin_to_minimal_within(ceiling, sketch, random, meter)) return false;
  } else {
    // The search for the fewest goes further by itself, and needs no dear start.
    const bool is_start = request.sparseness == Sparseness::fewest && !request.grade;
    thin_to_grade(is_start ? Grade::hard : ceiling, sketch, meter);
  }
  return finish(request, sketch, meter);
}

}  // namespace leaper::designing
