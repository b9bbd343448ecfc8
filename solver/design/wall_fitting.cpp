// A random tour needs many clues even among walls, so this is hill climbing on the tour. A step
// nudges it, gives every clue, and thins again with the former clues last, so that they stay if
// they still serve. The step is kept unless there are then more clues, or more that touch.

#include <algorithm>

#include "design/methods.hpp"
#include "design/spread.hpp"
#include "rules/default_piece.hpp"

namespace leaper::designing {
namespace {

// The aim is that of published Zips with walls. It widens by an eighth after so many misses.
constexpr int cells_per_waypoint = 6;
constexpr int misses_per_widening = 6;
// Another pattern of walls promises more than a longer search on this one.
constexpr int most_nudges = 150;
constexpr std::uint64_t most_work_for_a_pattern = 200'000;

/// The request with only the demands that shape the tour.
Specification relaxed(Specification spec) {
  spec.wall_clues = false;
  spec.score.reset();
  spec.grade.reset();
  spec.needed_techniques.clear();
  spec.repertoire = spec.repertoire.up_to(Grade::hard);
  spec.sparseness = Sparseness::graded;
  spec.min_clues = 0;
  spec.max_clues = max_numbered_cells;
  return spec;
}

/// A full candidate, in which the groups that `former` kept are tried last.
std::optional<Candidate> filled(const Specification& spec, const TouredBoard& toured,
                                const Order& tour, const std::optional<Candidate>& former,
                                Random& random) {
  Candidate candidate(spec, toured, tour);
  if (!give_everything(spec, candidate, random)) return std::nullopt;
  if (!former) return candidate;
  const GivenSet kept = all_givens(former->problem);
  std::stable_partition(candidate.removable.begin(), candidate.removable.end(),
                        [&](const GivenSet& group) { return !contains(kept, group.front()); });
  return candidate;
}

/// The board without each set of walls that the techniques can spare.
TouredBoard with_needed_walls(const Specification& spec, TouredBoard toured, const Candidate& best,
                              Meter& meter) {
  Problem problem = best.problem;
  for (const Walls& walls : toured.wall_sets) {
    Puzzle rules = toured.rules;
    for (const CellPair& wall : walls) rules.board.walls.erase(wall);
    problem.graph = std::make_shared<const MoveGraph>(rules, numbered_piece(rules));
    if (!is_solved_by(spec.repertoire, problem, best.solution, meter)) continue;
    toured.rules = std::move(rules);
    toured.problem.graph = problem.graph;
  }
  return toured;
}

}  // namespace

std::optional<Candidate> fit_walls(const Specification& spec, const TouredBoard& toured,
                                   TourMixer& mixer, int& misses, Random& random, Meter& meter) {
  if (toured.wall_sets.empty()) return std::nullopt;
  const Specification loose = relaxed(spec);
  const Board& board = toured.rules.board;
  const int aim =
      toured.problem.size() * (8 + misses / misses_per_widening) / (8 * cells_per_waypoint);
  const int fewest = std::min(spec.max_clues, toured.problem.size() / (2 * cells_per_waypoint));
  const auto cost_of = [&](const Candidate& candidate) {
    const int clues = clue_count(candidate.problem);
    // With hardly any waypoints a Zip is only a maze.
    if (spec.base.waypoints && clues < fewest) return toured.problem.size();
    return clues + touching_pairs(candidate.problem, board);
  };
  std::optional<Candidate> best;
  const auto is_on_clue = [&](int node, bool) {
    return !best || random.one_in(8) || contains(all_givens(best->problem), {node});
  };
  const std::uint64_t end = meter.spent() + most_work_for_a_pattern;
  for (int left = most_nudges; left > 0 && meter.spent() < end && meter.spend(); --left) {
    std::optional<Candidate> trial = filled(loose, toured, mixer.tour(), best, random);
    if (trial && remove_clues(loose, *trial, random, meter) &&
        (!best || cost_of(*trial) <= cost_of(*best))) {
      best = std::move(trial);
      if (cost_of(*best) <= aim) break;
    }
    if (best) mixer.reset(best->solution);
    mixer.nudge(is_on_clue);
  }
  if (!best) return std::nullopt;
  if (spec.base.waypoints && cost_of(*best) > aim) {
    ++misses;
    return std::nullopt;
  }
  return filled(spec, with_needed_walls(loose, toured, *best, meter), best->solution, best, random);
}

}  // namespace leaper::designing
