// A clue goes if the techniques of the grade still finish the puzzle, which also proves it unique.
// Taking away all that can go nearly always leaves a puzzle that needs its hardest techniques; the
// rare one that does not is thrown away.

#include <algorithm>

#include "design/allowance.hpp"
#include "design/logic_thinning.hpp"
#include "design/methods.hpp"
#include "design/scenery.hpp"

namespace leaper::designing {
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

bool remove_clues(const Request& request, Sketch& sketch, Meter& meter) {
  const Order& solution = sketch.solution;
  const Grade ceiling = request.ceiling();
  const auto thin = [&](const Survives& survives) {
    sketch.loose = thin_out(sketch.problem, sketch.loose, survives, meter);
  };
  // Cheap tests take most clues first, which leaves few for the dear ones.
  const Grade first_ceiling = std::min(ceiling, Grade::hard);
  if (!is_solved_by(first_ceiling, sketch.problem, solution, meter)) return false;
  thin_by_logic(sketch, first_ceiling, meter);
  if (ceiling == Grade::expert) {
    thin([&](const Problem& problem, const Group& taken) {
      return is_readily_unique(problem, solution, taken, meter) &&
             is_solved_by(ceiling, problem, solution, meter);
    });
  }
  if (request.sparseness == Sparseness::minimal) {
    thin([&](const Problem& problem, const Group& taken) {
      return verdict_without(problem, solution, taken, meter) == Verdict::unique;
    });
  } else if (request.sparseness == Sparseness::graded && ceiling == Grade::extreme) {
    thin([&](const Problem& problem, const Group& taken) {
      return is_readily_unique(problem, solution, taken, meter);
    });
  }
  return finish(request, sketch, meter);
}

}  // namespace leaper::designing
