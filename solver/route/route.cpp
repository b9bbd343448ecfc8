#include "leaper/route.hpp"

#include <algorithm>
#include <stdexcept>

#include "leaper/verify.hpp"

#include "route/layered_bfs.hpp"
#include "route/searches.hpp"
#include "rules/default_piece.hpp"
#include "rules/ends.hpp"
#include "rules/tile_moves.hpp"
#include "support/huge_pages.hpp"

namespace leaper {
namespace {

PathResult search(const Puzzle& puzzle, RouteMethod method, Meter& meter) {
  const Cell from = start_of(puzzle);
  const Cell to = target_of(puzzle);
  const StateSpace space(puzzle);
  if (auto reason = blocked_end(puzzle)) return {Outcome::none, {}, std::move(*reason)};
  if (!space.is_free(from, 0)) return {Outcome::none, {}, "the start is a thief at time 0"};
  if (from == to) return {Outcome::found, {from}};

  if (method == RouteMethod::deepening) return deepening_route(space, from, to, meter);
  const Piece& piece = travelling_piece(puzzle);
  if (method == RouteMethod::automatic && TileMoves::suit(puzzle.board, piece)) {
    return tile_route(puzzle.board, piece, from, to, meter);
  }
  return breadth_first_route(space, from, to, meter);
}

}  // namespace

PathResult shortest_route(const Puzzle& puzzle, const Limits& limits, RouteMethod method) {
  validate(puzzle);
  Meter meter(limits);
  PathResult result = search(puzzle, method, meter);
  if (result.outcome == Outcome::none && result.reason.empty()) {
    result.reason = "no moves lead from the start to the target";
  }
  if (result.outcome == Outcome::found) {
    if (const auto fault = route_fault(puzzle, result.path)) {
      throw std::logic_error("internal error: the search gave a false route: " + *fault);
    }
  }
  return result;
}

std::optional<std::vector<int>> distance_map(const Puzzle& puzzle, const Limits& limits) {
  validate(puzzle);
  const Cell from = start_of(puzzle);
  const StateSpace space(puzzle);
  std::vector<int> distances;
  distances.reserve(puzzle.board.size().cells());
  prefer_huge_pages(distances.data(), distances.capacity() * sizeof(int));
  Meter meter(limits);
  // Merely filling the largest map takes a second, so that watches the clock too.
  constexpr std::int64_t cells_per_unit = 64;
  for (std::int64_t left = puzzle.board.size().cells(); left > 0; left -= cells_per_unit) {
    distances.insert(distances.end(), std::min(left, cells_per_unit), -1);
    if (!meter.spend()) return std::nullopt;
  }
  if (!puzzle.board.is_open(from) || !space.is_free(from, 0)) return distances;

  LayeredBfs bfs(space, from, LayeredBfs::Report::first_moves, meter);
  while (!bfs.front().empty()) {
    for (const Cell cell : bfs.front()) {
      int& distance = distances[puzzle.board.size().index(cell)];
      if (distance < 0) distance = bfs.time();
    }
    if (!bfs.advance([](std::size_t, Cell, bool) {})) return std::nullopt;
  }
  return distances;
}

}  // namespace leaper
