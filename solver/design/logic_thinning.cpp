// Three in four of the clues that a Hidoku needs are needed because two cells could swap, or a run
// be reversed, without them. Seeing that takes no technique. So a first pass picks clues that
// prevent all such changes, and those are held while the techniques try the others, on a sheet that
// is then never sparse. At the end they try the few held clues that others have made needless for
// that.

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

/// Moves to `needed` each group of clues without which there is a simple second solution. The
/// others are taken from `problem` as it goes if `takes_others`, and otherwise put back.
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

}  // namespace

void thin_by_logic(Candidate& candidate, const logic::Repertoire& repertoire, Meter& meter) {
  Problem& problem = candidate.problem;
  const Order& solution = candidate.solution;
  std::vector<GivenSet>& groups = candidate.removable;
  // A waypoint is no fact on a sheet: it changes the rank of the others.
  if (!problem.waypoints.empty()) {
    const auto survives = [&](const Problem& thinner, const GivenSet&) {
      return is_solved_by(repertoire, thinner, solution, meter);
    };
    groups = thin_out(problem, groups, survives, meter);
    return;
  }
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
