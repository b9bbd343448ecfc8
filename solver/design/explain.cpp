#include "leaper/explain.hpp"

#include <algorithm>

#include "leaper/verify.hpp"

#include "design/ambiguity.hpp"
#include "design/sub_budget.hpp"
#include "rules/default_piece.hpp"

namespace leaper {
namespace {

using namespace designing;

Verdict verdict_of(const Sample& sample) {
  if (sample.solutions.size() > 1) return Verdict::multiple;
  if (sample.ending != Ending::exhausted) return Verdict::unknown;
  return sample.solutions.empty() ? Verdict::none : Verdict::unique;
}

/// The puzzle's own clues, or failing that the places that `solution` gives their cells.
Givens givens_of(const std::vector<GivenSet>& groups, const Puzzle& puzzle, const MoveGraph& graph,
                 const Order& solution = {}) {
  const std::vector<int> places = places_in(solution);
  Givens givens;
  for (const GivenSet& group : groups) {
    const Cell cell = graph.cell(group.front().node);
    if (group.front().is_link()) {
      givens.links.emplace(cell, graph.cell(group.front().partner));
    } else {
      givens.clues[cell] =
          solution.empty() ? puzzle.clues.at(cell) : places[group.front().node] + 1;
    }
  }
  return givens;
}

std::vector<Cell> cells_in_doubt(const MoveGraph& graph, const std::vector<Order>& solutions) {
  std::set<Cell> cells;
  for (const Order& order : solutions) {
    for (std::size_t place = 0; place < order.size(); ++place) {
      if (order[place] != solutions.front()[place]) cells.insert(graph.cell(order[place]));
    }
  }
  return {cells.begin(), cells.end()};
}

/// The solution that the setter meant, if the puzzle records one that fits.
Order target_among(const std::vector<Order>& solutions, const Puzzle& puzzle,
                   const MoveGraph& graph) {
  if (puzzle.solution.empty() || solution_fault(puzzle, puzzle.solution)) {
    return most_distinctive(solutions);
  }
  Order meant;
  for (const Cell cell : puzzle.solution) meant.push_back(graph.node(cell));
  return meant;
}

bool is_impossible(const Problem& problem, Meter& meter) {
  return verdict_of(sample_solutions(problem, 1, meter)) == Verdict::none;
}

std::vector<GivenSet> end_waypoints(const Problem& problem) {
  if (problem.waypoints.empty()) return {};
  return {{{problem.waypoints.front()}}, {{problem.waypoints.back()}}};
}

/// Loose givens that cannot stand together, in an impossible problem.
std::vector<GivenSet> conflict_in(Problem problem, Meter& meter) {
  const auto survives = [&](const Problem& thinner, const GivenSet&) {
    return is_impossible(thinner, meter);
  };
  return thin_out(problem, removable_givens(problem), survives, meter);
}

/// The same, with the first and last waypoints, unless the bare board is at fault.
std::vector<GivenSet> whole_conflict(const Problem& problem, Meter& meter) {
  std::vector<GivenSet> conflict = conflict_in(problem, meter);
  const std::vector<GivenSet> ends = end_waypoints(problem);
  if (ends.empty()) return conflict;
  Problem open_ended = problem;
  open_ended.waypoints.clear();
  if (is_impossible(open_ended, meter)) return conflict_in(open_ended, meter);
  conflict.insert(conflict.end(), ends.begin(), ends.end());
  return conflict;
}

/// Takes givens from an impossible problem until it has a solution. Within each conflict it
/// prefers one whose going is enough, as it is when a single clue was mistyped.
bool resolve_conflicts(Problem& problem, std::vector<GivenSet>& removed, Meter& meter) {
  do {
    const std::vector<GivenSet> conflict = conflict_in(problem, meter);
    if (meter.exhausted() || (conflict.empty() && problem.waypoints.empty())) return false;
    if (conflict.empty()) {
      for (const int node : problem.waypoints) removed.push_back({{node}});
      problem.waypoints.clear();
      continue;
    }
    // Of those, the one that leaves the fewest solutions needs the least making up for.
    constexpr std::size_t most_compared = 16;
    const GivenSet* best = &conflict.front();
    std::size_t fewest = most_compared + 1;
    for (const GivenSet& group : conflict) {
      Problem looser = problem;
      take(looser, group);
      const std::size_t count = sample_solutions(looser, most_compared, meter).solutions.size();
      if (count == 0 || count >= fewest) continue;
      fewest = count;
      best = &group;
    }
    removed.push_back(*best);
    take(problem, *best);
  } while (is_impossible(problem, meter));
  return !meter.exhausted();
}

/// Repairs a puzzle, and thins it if asked.
class Repairer {
 public:
  Repairer(const Puzzle& puzzle, const Limits& limits)
      : puzzle_(puzzle),
        limits_(on_one_thread(limits)),
        meter_(limits_),
        problem_(compile(puzzle, numbered_piece(puzzle))) {}

  Repair run(bool thins) {
    Sample sample = sample_solutions(problem_, solution_count_cap, meter_);
    Repair result{.verdict = verdict_of(sample)};
    if (result.verdict == Verdict::none) sample = loosen();
    if (make_unique(sample)) {
      if (thins) drop_idle_givens();
      const MoveGraph& graph = *problem_.graph;
      result.added = givens_of(added_, puzzle_, graph, solution_);
      result.removed = givens_of(removed_, puzzle_, graph);
      Puzzle& mended = result.puzzle.emplace(puzzle_);
      write_back(problem_, solution_, mended);
      if (added_.empty() && removed_.empty()) {
        mended.clues = puzzle_.clues;  // Waypoints keep their own numbers.
      } else {
        mended.grade.clear();
        mended.seed.reset();
      }
    }
    result.complete = !meter_.exhausted();
    return result;
  }

 private:
  Sample loosen() {
    if (!resolve_conflicts(problem_, removed_, meter_)) return {};
    if (puzzle_.waypoints && problem_.waypoints.empty()) {
      for (const Order& tour : sample_solutions(problem_, 1, meter_).solutions) {
        problem_.waypoints = {tour.front(), tour.back()};
      }
      added_ = end_waypoints(problem_);
    }
    return sample_solutions(problem_, solution_count_cap, meter_);
  }

  bool make_unique(const Sample& sample) {
    const Verdict verdict = verdict_of(sample);
    if (verdict == Verdict::unique) solution_ = sample.solutions.front();
    if (verdict != Verdict::multiple) return verdict == Verdict::unique;
    Puzzle loosened = puzzle_;
    write_back(problem_, sample.solutions.front(), loosened);
    loosened.solution = puzzle_.solution;
    solution_ = target_among(sample.solutions, loosened, *problem_.graph);
    const auto pins = disambiguate(problem_, solution_, sample.solutions, meter_);
    if (pins) added_.insert(added_.end(), pins->begin(), pins->end());
    return pins.has_value();
  }

  void drop_idle_givens() {
    const std::vector<GivenSet> all = removable_givens(problem_);
    const std::vector<GivenSet> staying = thin_to_unique(problem_, all, solution_, meter_);
    for (const GivenSet& group : all) {
      if (std::find(staying.begin(), staying.end(), group) != staying.end()) continue;
      if (std::erase(added_, group) == 0) removed_.push_back(group);
    }
  }

  const Puzzle& puzzle_;
  const Limits limits_;
  Meter meter_;
  Problem problem_;
  Order solution_;
  std::vector<GivenSet> added_;
  std::vector<GivenSet> removed_;
};

}  // namespace

Explanation explain(const Puzzle& puzzle, const Limits& limits) {
  Problem problem = compile(puzzle, numbered_piece(puzzle));
  const MoveGraph& graph = *problem.graph;
  const Limits alone = on_one_thread(limits);
  Meter meter(alone);
  const Sample sample = sample_solutions(problem, solution_count_cap, meter);
  Explanation result{.verdict = verdict_of(sample)};
  if (result.verdict == Verdict::multiple) {
    result.solution_count = sample.solutions.size();
    result.in_doubt = cells_in_doubt(graph, sample.solutions);
    const Order target = target_among(sample.solutions, puzzle, graph);
    if (const auto pins = disambiguate(problem, target, sample.solutions, meter)) {
      result.suggested = givens_of(*pins, puzzle, graph, target);
    }
  } else if (result.verdict == Verdict::none) {
    result.conflict = givens_of(whole_conflict(problem, meter), puzzle, graph);
  } else if (result.verdict == Verdict::unique) {
    const auto spare = spare_groups(problem, removable_givens(problem), sample.solutions[0], meter);
    result.redundant = givens_of(spare, puzzle, graph);
  }
  result.complete = !meter.exhausted();
  return result;
}

Repair repair(const Puzzle& puzzle, const Limits& limits) {
  return Repairer(puzzle, limits).run(false);
}

Repair thin(const Puzzle& puzzle, const Limits& limits) {
  return Repairer(puzzle, limits).run(true);
}

}  // namespace leaper
