#include "solve/constructions.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "graph/cycle_graph.hpp"
#include "rules/ends.hpp"
#include "solve/schedule.hpp"
#include "tour/knight_blocks.hpp"
#include "tour/knight_theory.hpp"

namespace leaper {
namespace {

// A queen has half a million moves on a board of this many cells.
constexpr std::int64_t large_for_a_rider = 3000;
// Several times what an easy tour takes.
constexpr std::int64_t first_step_work_per_cell = 100;

/// The first steps that nothing can block, if the piece has those and other moves too.
std::optional<Piece> first_steps(const Piece& piece) {
  if (std::ranges::all_of(piece.leaps(), &Leap::is_plain)) return std::nullopt;
  const bool symmetric = piece.is_symmetric();
  std::string steps;
  for (const Leap& leap : piece.leaps()) {
    if (leap.lame || leap.hops) continue;
    if (!symmetric) {
      steps += fmt::format("[{},{}]", leap.rows, leap.cols);
    } else if (leap.rows >= leap.cols && leap.cols >= 0) {
      steps += fmt::format("({},{})", leap.rows, leap.cols);
    }
  }
  return steps.empty() ? std::nullopt : std::optional(Piece(steps));
}

/// On a large board a rider has too many moves to list, and seldom needs the long ones. Under a
/// trail its first steps have no conditions, so the faster methods can be used.
std::optional<Path> tour_by_first_steps(const Puzzle& puzzle, const Piece& piece, Seed seed,
                                        Meter& meter) {
  const std::int64_t cells = puzzle.board.open_count();
  const bool too_many =
      cells >= large_for_a_rider && std::ranges::any_of(piece.leaps(), &Leap::rides);
  if (!(too_many || puzzle.trail) || !puzzle.board.directions.empty() || puzzle.clues.size() > 2) {
    return std::nullopt;
  }
  const std::optional<Piece> steps = first_steps(piece);
  if (!steps) return std::nullopt;
  Limits brief = meter.limits();
  brief.work =
      std::min<std::uint64_t>(brief.work, first_step_work_per_cell * cells * (seed ? 10 : 1));
  Meter own(brief);
  const Problem problem = compile_any_size(puzzle, *steps, &meter);
  std::optional<Path> tour;
  if (seed && !CycleGraph::suits(problem)) return tour;
  run_schedule(problem, {.seed = seed}, own, [&](const Order& order) {
    tour = problem.graph->cells(order);
    return false;
  });
  meter.spend(own.spent());
  return tour;
}

}  // namespace

PathResult construct_tour(const Puzzle& puzzle, const Piece& piece, Seed seed, Meter& meter) {
  if (auto reason = misplaced_end(puzzle)) return {Outcome::none, {}, std::move(*reason)};
  if (auto reason = knight_obstacle(puzzle, piece)) return {Outcome::none, {}, std::move(*reason)};
  std::optional<Path> tour;
  if (allows_knight_tours(puzzle, piece)) tour = knight_tour_from_blocks(puzzle, meter, seed);
  if (!tour) tour = tour_by_first_steps(puzzle, piece, seed, meter);
  return tour ? PathResult{Outcome::found, std::move(*tour)} : PathResult();
}

void require_blank_board(const Puzzle& puzzle, const Problem& problem, std::string_view what) {
  if (!puzzle.clues.empty() || !puzzle.links.empty() || problem.restricts_numbers()) {
    throw Error(fmt::format("{} is for a board without {}", what,
                            problem.spelling ? "a text to spell" : "clues"));
  }
  if (problem.graph->has_conditions()) {
    throw Error(fmt::format("{} cannot be found where the trail blocks moves", what));
  }
}

void require_sound(const std::optional<std::string>& fault) {
  if (fault) throw std::logic_error("internal error: the search gave a false solution: " + *fault);
}

}  // namespace leaper
