#include "leaper/tour.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"
#include "tour/knight_blocks.hpp"
#include "tour/knight_theory.hpp"
#include "tour/search_tour.hpp"
#include "tour/tour_problem.hpp"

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
std::optional<Path> tour_by_first_steps(const Puzzle& puzzle, const Limits& limits) {
  const std::int64_t cells = puzzle.board.open_count();
  const Piece& piece = travelling_piece(puzzle);
  const bool too_many =
      cells >= large_for_a_rider && std::ranges::any_of(piece.leaps(), &Leap::rides);
  if (!(too_many || puzzle.trail) || !puzzle.board.directions.empty()) return std::nullopt;
  const std::optional<Piece> steps = first_steps(piece);
  if (!steps) return std::nullopt;
  Puzzle stepping = puzzle;
  stepping.piece = steps;
  Limits brief = limits;
  brief.work = std::min<std::uint64_t>(limits.work, first_step_work_per_cell * cells);
  Meter meter(brief);
  PathResult result = search_tour(stepping, meter);
  return result.outcome == Outcome::found ? std::optional(std::move(result.path)) : std::nullopt;
}

PathResult unverified_tour(const Puzzle& puzzle, Meter& meter) {
  const Piece& piece = travelling_piece(puzzle);
  if (auto reason = misplaced_end(puzzle)) return {Outcome::none, {}, std::move(*reason)};
  if (auto reason = knight_obstacle(puzzle, piece)) return {Outcome::none, {}, std::move(*reason)};
  if (allows_knight_tours(puzzle, piece)) {
    if (auto path = knight_tour_from_blocks(puzzle, meter))
      return {Outcome::found, std::move(*path)};
  }
  if (auto path = tour_by_first_steps(puzzle, meter.limits()))
    return {Outcome::found, std::move(*path)};
  return meter.spend(puzzle.board.open_count()) ? search_tour(puzzle, meter) : PathResult();
}

}  // namespace

PathResult find_tour(const Puzzle& puzzle, const Limits& limits) {
  validate(puzzle);
  Meter meter(limits);
  PathResult result = unverified_tour(puzzle, meter);
  if (result.outcome == Outcome::found) {
    if (const auto fault = tour_fault(puzzle, result.path)) {
      throw std::logic_error("internal error: the search gave a false tour: " + *fault);
    }
  }
  return result;
}

}  // namespace leaper
