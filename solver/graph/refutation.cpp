#include "graph/refutation.hpp"

#include "graph/arguments/arguments.hpp"
#include "graph/cycle_graph.hpp"
#include "graph/matching.hpp"

namespace leaper {
namespace {

Refutation refute_cycles(const Problem& problem, CycleGraph::Moves moves, Meter& meter) {
  const CycleGraph cycles(problem, moves);
  EdgeChoices choices(cycles.graph());
  if (Refutation why = refute_by_forced_edges(choices, cycles.required())) return why;
  return refute_by_shortage(choices, meter);
}

}  // namespace

Refutation refute_by_shape(const Problem& problem) {
  using namespace arguments;
  if (Refutation why = problem.misplaced_end()) return why;
  const Evidence evidence(problem);
  for (const auto argument :
       {misspelled, missing_moves, dead_ends, colours, crossed_twice, no_last_move, one_way_moves,
        four_rows, distances, crossing_paths, cut_vertices, regions}) {
    if (Refutation why = argument(evidence)) return why;
  }
  return std::nullopt;
}

Refutation refute_by_matching(const Problem& problem, Meter& meter) {
  if (Refutation why = arguments::too_few_numbers(problem, meter)) return why;
  if (Refutation why = refute_cycles(problem, CycleGraph::Moves::relaxed, meter)) return why;
  if (problem.graph->two_way()) return std::nullopt;
  return refute_cycles(problem, CycleGraph::Moves::exact, meter);
}

Refutation refute_by_forced_edges(EdgeChoices& choices, const std::vector<int>& required) {
  if (choices.start(required)) return std::nullopt;
  return "the moves that are forced leave a cell out, or end the tour too soon";
}

Refutation refute_by_shortage(EdgeChoices& choices, Meter& meter) {
  const Shortage shortage = find_shortage(choices, meter);
  if (shortage == Shortage::unproved) return std::nullopt;
  return shortage == Shortage::neighbours
             ? "some cells have too few neighbours between them to be entered and left"
             : "the moves that a tour could afford leave the board in separate parts";
}

bool is_time_for_matching(const Problem& problem, std::uint64_t work) {
  constexpr std::uint64_t work_per_cell = 300;
  return work >= work_per_cell * problem.size();
}

std::string reason_for_none(const Problem& problem, const Meter& meter) {
  if (Refutation why = refute_by_shape(problem)) return *why;
  Meter own(meter.limits());
  const Refutation why = is_time_for_matching(problem, meter.spent())
                             ? refute_by_matching(problem, own)
                             : arguments::too_few_numbers(problem, own);
  return why.value_or("");
}

}  // namespace leaper
