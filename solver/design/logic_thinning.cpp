#include "design/logic_thinning.hpp"

namespace leaper::designing {

void thin_by_logic(Candidate& candidate, const logic::Repertoire& repertoire, Meter& meter) {
  using logic::Fact;
  Problem& problem = candidate.problem;
  // A waypoint is no fact on a sheet: it changes the rank of the others.
  if (!problem.waypoints.empty()) {
    const auto survives = [&](const Problem& thinner, const GivenSet&) {
      return logic::rate({thinner, candidate.solution}, repertoire, meter).missing == 0 &&
             !meter.exhausted();
    };
    candidate.removable = thin_out(problem, candidate.removable, survives, meter);
    return;
  }
  if (candidate.removable.empty()) return;
  take(problem, merged(candidate.removable));
  const logic::SolvedPuzzle puzzle(problem, candidate.solution);
  const std::vector<int> places = places_in(candidate.solution);
  const auto fact_of = [&](const Given& given) -> Fact {
    const int node = puzzle.node_at(places[given.node]);
    if (!given.is_link()) return {Fact::Kind::place, node, node};
    return {Fact::Kind::join, node,
            puzzle.way_between(node, puzzle.node_at(places[given.partner]))};
  };
  std::vector<logic::Facts> groups;
  for (const GivenSet& givens : candidate.removable) {
    logic::Facts& facts = groups.emplace_back();
    for (const Given& given : givens) facts.push_back(fact_of(given));
  }
  std::vector<GivenSet> staying;
  for (const int index : logic::needed_groups(puzzle, groups, repertoire, meter)) {
    staying.push_back(std::move(candidate.removable[index]));
  }
  candidate.removable = std::move(staying);
  give(problem, merged(candidate.removable), candidate.solution);
}

}  // namespace leaper::designing
