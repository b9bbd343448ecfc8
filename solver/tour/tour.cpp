#include "leaper/tour.hpp"

#include <stdexcept>

#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"
#include "tour/itinerary.hpp"
#include "tour/knight_blocks.hpp"
#include "tour/knight_theory.hpp"
#include "tour/search_tour.hpp"

namespace leaper {
namespace {

PathResult unverified_tour(const Puzzle& puzzle, Meter& meter) {
  const Piece& piece = travelling_piece(puzzle);
  if (auto reason = misplaced_end(puzzle)) return {Outcome::none, {}, std::move(*reason)};
  if (auto reason = knight_obstacle(puzzle, piece)) return {Outcome::none, {}, std::move(*reason)};
  if (allows_knight_tours(puzzle, piece)) {
    if (auto path = knight_tour_from_blocks(puzzle, meter))
      return {Outcome::found, std::move(*path)};
  }
  return meter.exhausted() ? PathResult() : search_tour(puzzle, meter);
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
