#include "leaper/explain.hpp"

#include <algorithm>

#include "design/ambiguity.hpp"
#include "design/sub_budget.hpp"
#include "design/thinning.hpp"
#include "design/wording.hpp"
#include "graph/refutation.hpp"

namespace leaper {
namespace {

using namespace designing;

std::vector<Cell> cells_in_doubt(const MoveGraph& graph, const std::vector<Order>& solutions) {
  std::set<Cell> cells;
  for (const Order& order : solutions) {
    for (std::size_t place = 0; place < order.size(); ++place) {
      if (order[place] != solutions.front()[place]) cells.insert(graph.cell(order[place]));
    }
  }
  return {cells.begin(), cells.end()};
}

std::vector<Suspect> suspects_of(const Slip& slip, const Puzzle& puzzle, const MoveGraph& graph) {
  const std::vector<int> places = places_in(slip.solution);
  std::vector<Suspect> suspects;
  for (const Given& given : slip.givens) {
    if (!given.is_clue()) continue;
    const Cell cell = graph.cell(given.node);
    suspects.push_back({cell, puzzle.clues.at(cell), places[given.node] + 1});
  }
  return suspects;
}

/// Returns whether all was found that was looked for.
bool explain_none(const Puzzle& puzzle, const Problem& problem, const InvalidClues& invalid,
                  ExplanationParts parts, Meter& meter, Explanation& result) {
  const MoveGraph& graph = *problem.graph;
  result.reason = !invalid.empty() ? invalid.reason : reason_for_none(problem, meter);
  const Diagnosis diagnosis = find_slips(problem, invalid, meter);
  const std::vector<Mend> mends =
      likeliest_mends(problem, diagnosis.slips, recorded_tour(puzzle, graph), meter);
  result.mend = mends_text(mends, puzzle);
  GivenSet singles;
  for (const Mend& mend : mends) {
    const Slip& slip = mend.slip;
    const std::vector<Suspect> suspects = suspects_of(slip, puzzle, graph);
    if (suspects.size() == 2 && &mend == &mends.front()) result.suspect_pair = suspects;
    if (suspects.size() == slip.givens.size()) result.mends.push_back(clue_mend(mend, puzzle));
    if (slip.kind != Slip::Kind::stray || slip.givens.size() > 1) continue;
    singles.push_back(slip.givens.front());
    result.suspects.insert(result.suspects.end(), suspects.begin(), suspects.end());
  }
  result.other_suspects = givens_in(puzzle, graph, singles);
  result.other_suspects.clues.clear();
  if (!mends.empty() && !parts.conflict_beside_mend) return diagnosis.is_complete;

  Conflict conflict = diagnosis.conflict ? *diagnosis.conflict : quick_conflict(problem, meter);
  if (invalid.empty()) conflict = shrunk(std::move(conflict), problem, singles, meter);
  result.conflict = givens_in(puzzle, graph, conflict.givens);
  result.conflict_is_minimal = conflict.is_minimal;
  return diagnosis.is_complete && (conflict.is_minimal || !invalid.empty());
}

}  // namespace

Explanation explain(const Puzzle& puzzle, const Limits& limits) {
  return explain_parts(puzzle, {}, limits);
}

Explanation explain_parts(const Puzzle& puzzle, ExplanationParts parts, const Limits& limits) {
  InvalidClues invalid;
  Problem problem = compile_as_typed(puzzle, invalid);
  const MoveGraph& graph = *problem.graph;
  const Limits alone = on_one_thread(limits);
  Meter meter(alone);
  const Sample sample = invalid.empty() ? sample_briefly(problem, solution_count_cap, meter)
                                        : Sample{.ending = Ending::exhausted};
  Explanation result{.verdict = sample.verdict(), .complete = sample.ending != Ending::cut_short};
  if (result.verdict == Verdict::multiple) {
    result.solution_count = sample.solutions.size();
    result.in_doubt = cells_in_doubt(graph, sample.solutions);
    if (parts.suggested) {
      const Order target = target_among(sample.solutions, problem, recorded_tour(puzzle, graph));
      const auto added = disambiguate(problem, puzzle, target, sample, meter);
      if (added) result.suggested = clues_from(target, graph, merged(*added));
    }
  } else if (result.verdict == Verdict::none) {
    result.complete = explain_none(puzzle, problem, invalid, parts, meter, result);
  } else if (result.verdict == Verdict::unique) {
    const Order& solution = sample.solutions.front();
    result.idle_arrows = idle_arrows(puzzle, graph.cells(solution));
    const auto spare = spare_groups(problem, removable_givens(problem), solution, meter);
    result.redundant = givens_in(puzzle, graph, merged(spare));
  }
  result.complete = result.complete && !meter.exhausted();
  return result;
}

}  // namespace leaper
