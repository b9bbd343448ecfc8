// With the clues' cells fixed, only the tour can change, and a random one is rarely determined by
// them. So this is hill climbing: it nudges the tour, and keeps the change unless the techniques
// leave more cells empty. A nudge alters only the stretches that it passes, so most progress
// survives. Once none is left empty, it climbs on among unique puzzles, towards harder ones if need
// be.

#include <algorithm>
#include <limits>

#include "design/methods.hpp"

namespace leaper::designing {
namespace {

// A climb that has not arrived by then does better to start again.
constexpr int nudges_per_cell = 100;

}  // namespace

std::optional<Candidate> fit_clue_cells(const Specification& spec, const TouredBoard& toured,
                                        TourMixer& mixer, Random& random, Meter& meter) {
  const MoveGraph& graph = *toured.problem.graph;
  GivenSet clues;
  for (const Cell cell : spec.clue_cells) clues.push_back({graph.node(cell)});
  const auto suits_end = [&](int node, bool is_first) {
    const bool is_hidden =
        (is_first ? spec.first_clue : spec.last_clue) == Specification::EndClue::hidden;
    return spec.clue_cells.contains(graph.cell(node)) != is_hidden;
  };
  const Grade ceiling = spec.ceiling();

  Order kept = mixer.tour();
  int kept_cost = std::numeric_limits<int>::max();
  // The cells that the techniques leave empty. A unique puzzle costs at most 0, and a harder one
  // less.
  const auto cost_of = [&](const Candidate& candidate) {
    const Order& tour = candidate.solution;
    const int bad_ends = int{!suits_end(tour.front(), true)} + int{!suits_end(tour.back(), false)};
    if (bad_ends > 0) return bad_ends * graph.size();
    const logic::SolvedPuzzle puzzle = candidate.solved();
    const logic::Rating rating = logic::rate(puzzle, spec.repertoire.up_to(Grade::hard), meter);
    if (rating.missing > 0) {
      const bool is_worth_asking =
          ceiling > Grade::hard && (kept_cost <= 0 || rating.missing < kept_cost);
      if (!is_worth_asking || !is_readily_unique(candidate.problem, tour, {}, meter))
        return rating.missing;
    }
    return -logic::rate(puzzle, Grade::easy, meter).missing -
           logic::rate(puzzle, Grade::medium, meter).missing - rating.missing;
  };
  for (int left = nudges_per_cell * graph.size(); left > 0 && meter.spend(); --left) {
    mixer.nudge(suits_end);
    Candidate candidate(spec, toured, mixer.tour());
    give(candidate.problem, clues, candidate.solution);
    const int cost = cost_of(candidate);
    // Accepting a slightly worse tour now and then escapes a local optimum.
    const int slack = random.one_in(8) ? 4 : 0;
    const bool is_kept = cost - slack <= kept_cost && (cost <= 0 || kept_cost > 0);
    if (cost <= 0 && finish(spec, candidate, meter)) return candidate;
    if (!is_kept) {
      mixer.reset(kept);
      continue;
    }
    kept = mixer.tour();
    kept_cost = cost;
  }
  return std::nullopt;
}

}  // namespace leaper::designing
