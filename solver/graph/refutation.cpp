#include "graph/refutation.hpp"

#include "graph/arguments/arguments.hpp"
#include "graph/cycle_graph.hpp"
#include "graph/matching.hpp"

namespace leaper {
namespace {

// On a larger board the search may take long to come to its first pause.
constexpr int most_cells_to_search_first = 1000;
// The search spends this much first, so that the arguments add little to its time.
constexpr std::uint64_t work_per_cell_before_shape = 100;
constexpr std::uint64_t work_per_cell_before_matching = 300;

bool is_time_for_matching(const Problem& problem, std::uint64_t work) {
  return work >= work_per_cell_before_matching * problem.size();
}

Refutation refute_cycles(const Problem& problem, CycleGraph::Moves moves, Meter& meter) {
  const CycleGraph cycles(problem, moves);
  EdgeChoices choices(cycles.graph());
  if (Refutation why = refute_by_forced_edges(choices, cycles.required())) return why;
  return refute_by_shortage(choices, meter);
}

}  // namespace

Refutation refute_by_shape(const Problem& problem) {
  using namespace arguments;
  const Evidence evidence(problem);
  for (const auto argument : {missing_moves, dead_ends, colours, crossed_twice, no_last_move,
                              one_way_moves, four_rows, distances, cut_vertices, regions}) {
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

bool LazyRefutation::refutes(Meter& meter) {
  const std::uint64_t work = meter.spent() - start_;
  const bool is_time_for_shape = problem_.size() > most_cells_to_search_first ||
                                 work >= work_per_cell_before_shape * problem_.size();
  if (!asked_shape_ && is_time_for_shape) {
    asked_shape_ = true;
    if (refute_by_shape(problem_)) return true;
  }
  if (asked_matching_ || !is_time_for_matching(problem_, work)) return false;
  asked_matching_ = true;
  return refute_by_matching(problem_, meter).has_value();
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
