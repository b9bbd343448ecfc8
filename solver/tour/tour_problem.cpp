#include "tour/tour_problem.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "route/ends.hpp"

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
  const bool plain =
      puzzle.clues.empty() && !puzzle.waypoints && puzzle.board.blinking.empty() && !puzzle.wait;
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

Graph contacts_of(const MoveGraph& moves, Meter* meter) {
  constexpr int nodes_between_looks = 4096;
  std::vector<Graph::Edge> edges;
  for (int from = 0; from < moves.size(); ++from) {
    if (meter != nullptr && (from + 1) % nodes_between_looks == 0) meter->throw_if_exhausted();
    for (const int to : moves.successors(from)) {
      if (from < to || (!moves.two_way() && !moves.has_move(to, from))) edges.push_back({from, to});
    }
  }
  return {moves.size(), std::move(edges)};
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
    : problem(compile_tour(puzzle, piece, meter)),
      contacts(contacts_of(moves(), meter)),
      shape(connectivity(contacts)) {
  if (!problem.waypoints.empty()) {
    first = problem.waypoints.front();
    last = problem.waypoints.back();
    has_inner_clues = problem.waypoints.size() > 2;
    return;
  }
  if (puzzle.from) problem.clues[moves().node(*puzzle.from)] = 0;
  if (puzzle.to) problem.clues[moves().node(*puzzle.to)] = size() - 1;
  for (int node = 0; node < size(); ++node) {
    const int number = problem.clues[node];
    if (number == 0) first = node;
    if (number == size() - 1) last = node;
    has_inner_clues = has_inner_clues || (number > 0 && number < size() - 1);
  }
}

}  // namespace leaper
