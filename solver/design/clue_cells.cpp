// With the clues' cells fixed, only the tour can change, and a random one is rarely determined by
// them. So this climbs: it nudges the tour, and keeps the change unless the techniques then leave
// more cells empty. A nudge alters only the stretches that it passes, so most progress survives.

#include <algorithm>

#include "design/allowance.hpp"
#include "design/methods.hpp"

namespace leaper::designing {
namespace {

constexpr int nudges_per_cell = 100;

}  // namespace

std::optional<Sketch> fit_clue_cells(const Request& request, const Stage& stage, TourMixer& mixer,
                                     Random& random, Meter& meter) {
  const MoveGraph& graph = *stage.problem.graph;
  Group clues;
  for (const Cell cell : request.clue_cells) clues.push_back({graph.node(cell)});
  const auto suits_an_end = [&](int node) {
    return request.clue_cells.contains(graph.cell(node)) != request.hide_ends;
  };
  const Grade ceiling = request.ceiling();

  Order kept = mixer.tour();
  int kept_cost = std::numeric_limits<int>::max();
  for (int left = nudges_per_cell * graph.size(); left > 0 && meter.spend(); --left) {
    mixer.nudge(suits_an_end);
    Sketch sketch(request, stage, mixer.tour());
    give(sketch.problem, clues, sketch.solution);
    const int bad_ends =
        (suits_an_end(mixer.tour().front()) ? 0 : 1) + (suits_an_end(mixer.tour().back()) ? 0 : 1);
    const int missing =
        logic::rate(sketch.network(), std::min(ceiling, Grade::hard), meter).missing;
    const int cost = bad_ends * graph.size() + missing;
    // A little slack lets the climb leave a summit that is not the top.
    const int slack = random.one_in(8) ? 4 : 0;
    if (cost - slack > kept_cost) {
      mixer.reset(kept);
      continue;
    }
    kept = mixer.tour();
    kept_cost = cost;
    if (bad_ends > 0 || (missing > 0 && ceiling <= Grade::hard)) continue;
    if (missing > 0) {
      Allowance allowance(meter, work_for_a_question);
      if (verdict_without(sketch.problem, kept, {}, allowance.meter()) != Verdict::unique) continue;
    }
    if (settle_grade(request, sketch, meter)) return sketch;
    // Too easy. Any neighbour will do as the next step.
    if (missing == 0) kept_cost = graph.size() - 1;
  }
  return std::nullopt;
}

}  // namespace leaper::designing
