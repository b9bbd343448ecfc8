#include "graph/problem.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "leaper/error.hpp"

namespace leaper {
namespace {

void require_numbered(const Puzzle& puzzle) {
  const std::int64_t cells = puzzle.board.open_count();
  if (cells == 0) throw Error("the board has no open cell");
  if (cells > max_numbered_cells) {
    throw Error(fmt::format("{} open cells are past the limit of {} for a numbered puzzle", cells,
                            max_numbered_cells));
  }
  if (!puzzle.board.blinking.empty()) throw Error("blinking cells are for routes only");
  if (puzzle.wait) throw Error("waiting is for routes only");
  if (puzzle.waypoints && std::ssize(puzzle.clues) < std::min<std::int64_t>(cells, 2)) {
    throw Error("waypoints need at least two clues: the start and the end");
  }
}

int node_holding(const Problem& problem, int number) {
  const auto found = std::ranges::find(problem.clues, number);
  return found == problem.clues.end() ? Graph::none
                                      : static_cast<int>(found - problem.clues.begin());
}

}  // namespace

Problem::Problem(std::shared_ptr<const MoveGraph> move_graph)
    : graph(std::move(move_graph)), clues(graph->size(), blank) {}

int Problem::first() const {
  return waypoints.empty() ? node_holding(*this, 0) : waypoints.front();
}

int Problem::last() const {
  return waypoints.empty() ? node_holding(*this, size() - 1) : waypoints.back();
}

bool Problem::has_inner_clues() const {
  return waypoints.size() > 2 ||
         std::ranges::any_of(clues, [&](int clue) { return clue > 0 && clue < size() - 1; });
}

Problem compile(const Puzzle& puzzle, const Piece& piece) {
  validate(puzzle);
  require_numbered(puzzle);
  Problem problem(std::make_shared<const MoveGraph>(puzzle, piece));
  const MoveGraph& graph = *problem.graph;
  problem.closed = puzzle.closed;
  if (puzzle.waypoints) {
    std::map<int, int> by_rank;
    for (const auto& [cell, rank] : puzzle.clues) by_rank[rank] = graph.node(cell);
    for (const auto& [rank, node] : by_rank) problem.waypoints.push_back(node);
  } else {
    for (const auto& [cell, number] : puzzle.clues) problem.clues[graph.node(cell)] = number - 1;
  }
  for (const CellPair& link : puzzle.links) {
    problem.links.emplace_back(graph.node(link.first), graph.node(link.second));
  }
  for (const auto& [cell, numbers] : puzzle.allowed)
    problem.allowed.emplace(graph.node(cell), numbers);
  for (const auto& [number, ray] : puzzle.rays) {
    std::vector<int>& nodes = problem.rays[number - 1];
    for (const Cell cell : ray.cells(puzzle.board.size())) {
      if (graph.node(cell) != Graph::none) nodes.push_back(graph.node(cell));
    }
  }
  return problem;
}

}  // namespace leaper
