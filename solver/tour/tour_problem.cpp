#include "tour/tour_problem.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "route/ends.hpp"
#include "rules/moves.hpp"

namespace leaper {
namespace {

// 1024x1024.
constexpr std::int64_t max_searched_tour_cells = std::int64_t{1} << 20;

/// The cell of the clue or waypoint that comes first or last, and that clue.
std::pair<Cell, int> outermost_clue(const Clues& clues, bool first) {
  const auto [lowest, highest] = std::minmax_element(
      clues.begin(), clues.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
  return first ? *lowest : *highest;
}

bool goes_against_clue(const Puzzle& puzzle, Cell end, bool first) {
  if (puzzle.clues.empty()) return false;
  const auto [cell, number] = outermost_clue(puzzle.clues, first);
  const bool gives_end = puzzle.waypoints || number == (first ? 1 : puzzle.board.open_count());
  return gives_end ? cell != end : puzzle.clues.contains(end);
}

/// Like compile(), but a board without clues may be far larger than a numbered puzzle.
Problem compile_tour(const Puzzle& puzzle, const Piece& piece, Meter* meter) {
  const std::int64_t cells = puzzle.board.open_count();
  const bool plain = puzzle.clues.empty() && !puzzle.waypoints && puzzle.allowed.empty() &&
                     puzzle.rays.empty() && puzzle.board.blinking.empty() && !puzzle.wait &&
                     !(puzzle.trail && Moves(puzzle.board, piece).feels_trail());
  if (!plain || cells <= max_numbered_cells) return compile(puzzle, piece);
  if (cells > max_searched_tour_cells) {
    throw Error(
        fmt::format("{} open cells are past the limit of {} for a tour that must be searched for",
                    cells, max_searched_tour_cells));
  }
  Problem problem(std::make_shared<const MoveGraph>(puzzle.board, piece, meter));
  const MoveGraph& moves = *problem.graph;
  // Links on one-way moves need the search for numbered puzzles, and so have its limit.
  if (!moves.two_way() && !puzzle.links.empty()) return compile(puzzle, piece);
  problem.closed = puzzle.closed;
  for (const CellPair& link : puzzle.links) {
    problem.links.emplace_back(moves.node(link.first), moves.node(link.second));
  }
  return problem;
}

}  // namespace

std::optional<std::string> misplaced_end(const Puzzle& puzzle) {
  if (auto reason = blocked_end(puzzle)) return reason;
  if (puzzle.from && puzzle.from == puzzle.to && puzzle.board.open_count() > 1) {
    return "a tour visits each cell once, so it cannot end on its start; a closed tour ends one "
           "move away";
  }
  if (puzzle.from && goes_against_clue(puzzle, *puzzle.from, true)) {
    return "the start goes against the clues";
  }
  if (puzzle.to && goes_against_clue(puzzle, *puzzle.to, false)) {
    return "the target goes against the clues";
  }
  return std::nullopt;
}

TourProblem::TourProblem(const Puzzle& puzzle, const Piece& piece, Meter* meter)
    : problem(compile_tour(puzzle, piece, meter)) {
  if (problem.waypoints.empty()) {
    if (puzzle.from) problem.clues[moves().node(*puzzle.from)] = 0;
    if (puzzle.to) problem.clues[moves().node(*puzzle.to)] = size() - 1;
  }
  first = problem.first();
  last = problem.last();
}

}  // namespace leaper
