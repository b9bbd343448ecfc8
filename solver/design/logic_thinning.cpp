// Removes clues while the techniques still solve the puzzle.
//
// Three in four of a Hidoku's clues are needed only because without them two cells could swap their
// numbers, or a run of cells could be reversed. SimpleSecondSolution sees that far faster than the
// techniques do. So:
//
//   1. Choose a set of clues that prevents every such swap and reversal, and hold it.
//   2. Let the techniques try to remove the others. The held clues keep the grid fairly full, and
//      the techniques are fastest on a full grid.
//   3. Let them try the held clues that no longer prevent a swap or a reversal.

#include "design/logic_thinning.hpp"

#include <algorithm>

#include "design/methods.hpp"
#include "design/simple_second_solution.hpp"

namespace leaper::designing {
namespace {

/// Takes away in turn each group without which the techniques still solve the problem, and returns
/// the others.
std::vector<GivenSet> thin_by_bisection(Problem& problem, std::vector<GivenSet> groups,
                                        const Order& solution, const logic::Repertoire& repertoire,
                                        Meter& meter) {
  using logic::Fact;
  if (groups.empty()) return {};
  take(problem, merged(groups));
  const logic::SolvedPuzzle puzzle(problem, solution);
  const std::vector<int> places = places_in(solution);
  const auto fact_of = [&](const Given& given) -> Fact {
    const int node = puzzle.node_at(places[given.node]);
    if (!given.is_link()) return {Fact::Kind::place, node, node};
    return {Fact::Kind::join, node,
            puzzle.way_between(node, puzzle.node_at(places[given.partner]))};
  };
  std::vector<logic::Facts> facts;
  for (const GivenSet& group : groups) {
    std::ranges::transform(group, std::back_inserter(facts.emplace_back()), fact_of);
  }
  std::vector<GivenSet> staying;
  for (const int index : logic::needed_groups(puzzle, facts, repertoire, meter)) {
    staying.push_back(std::move(groups[index]));
  }
  give(problem, merged(staying), solution);
  return staying;
}

/// Moves from `groups` to `needed` each group of clues without which there is a simple second
/// solution. If `takes_others`, each test is made without the earlier groups that were not needed.
void sort_out_needed(Problem problem, const SimpleSecondSolution& simple, bool takes_others,
                     std::vector<GivenSet>& groups, std::vector<GivenSet>& needed) {
  const std::vector<int> clues = problem.clues;
  std::erase_if(groups, [&](const GivenSet& group) {
    if (!group.front().is_clue()) return false;
    take(problem, group);
    const bool is_needed = std::ranges::any_of(
        group, [&](const Given& given) { return simple.exists(problem, given.node); });
    if (is_needed || !takes_others) {
      for (const Given& given : group) problem.clues[given.node] = clues[given.node];
    }
    if (is_needed) needed.push_back(group);
    return is_needed;
  });
}

// Bisection adds clues to a half-solved grid. It cannot add a waypoint, which would renumber those
// after it, so each trial here starts from scratch.
void thin_waypoints(Candidate& candidate, const logic::Repertoire& repertoire, Meter& meter) {
  const Order& solution = candidate.solution;
  const SimpleSecondSolution simple(solution);
  const auto thin_with = [&](const logic::Repertoire& techniques) {
    const auto survives = [&](const Problem& thinner, const GivenSet& taken) {
      const auto is_needed = [&](const Given& given) { return simple.exists(thinner, given.node); };
      return std::ranges::none_of(taken, is_needed) &&
             is_solved_by(techniques, thinner, solution, meter);
    };
    candidate.removable = thin_out(candidate.problem, candidate.removable, survives, meter);
  };
  // The hard techniques are slow, so they try only the waypoints that the others leave.
  if (repertoire.ceiling > Grade::medium) thin_with(repertoire.up_to(Grade::medium));
  thin_with(repertoire);
}

}  // namespace

void thin_by_logic(Candidate& candidate, const logic::Repertoire& repertoire, Meter& meter) {
  Problem& problem = candidate.problem;
  const Order& solution = candidate.solution;
  std::vector<GivenSet>& groups = candidate.removable;
  if (!problem.waypoints.empty()) return thin_waypoints(candidate, repertoire, meter);
  const SimpleSecondSolution simple(solution);
  std::vector<GivenSet> held;
  sort_out_needed(problem, simple, /*takes_others=*/true, groups, held);
  groups = thin_by_bisection(problem, std::move(groups), solution, repertoire, meter);
  sort_out_needed(problem, simple, /*takes_others=*/false, held, groups);
  for (GivenSet& group : thin_by_bisection(problem, std::move(held), solution, repertoire, meter)) {
    groups.push_back(std::move(group));
  }
}

}  // namespace leaper::designing
