#include "graph/problem.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/labels.hpp"
#include "rules/moves.hpp"

namespace leaper {
namespace {

// 1024x1024.
constexpr std::int64_t max_searched_tour_cells = std::int64_t{1} << 20;

void require_few_cells(const Puzzle& puzzle, std::int64_t most, std::string_view what) {
  const std::int64_t cells = puzzle.board.open_count();
  if (cells <= most) return;
  throw Error(fmt::format("{} open cells are past the limit of {} for {}", cells, most, what));
}

void require_numbered_size(const Puzzle& puzzle) {
  require_few_cells(puzzle, max_numbered_cells, "a numbered puzzle");
}

void require_numbering_rules(const Puzzle& puzzle) {
  const std::int64_t cells = puzzle.board.open_count();
  if (cells == 0) throw Error("the board has no open cell");
  if (!puzzle.board.blinking.empty()) throw Error("blinking cells are for routes only");
  if (puzzle.wait) throw Error("waiting is for routes only");
  if (const auto fault = wrong_text_length(puzzle)) throw Error(*fault);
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

bool Problem::is_solved_by(const Order& order) const {
  std::vector<int> places(size());
  for (int place = 0; place < size(); ++place) places[order[place]] = place;
  for (int place = 0; place < size(); ++place) {
    const int node = order[place];
    if (clues[node] != blank && clues[node] != place) return false;
    if (spelling && !spelling->allows(node, place)) return false;
    if (!closed && place == size() - 1) break;
    const auto is_earlier = [&](int other) { return places[other] < place; };
    if (!graph->can_move(node, order[(place + 1) % size()], is_earlier)) return false;
  }
  const auto is_taken = [&](const std::pair<int, int>& link) {
    const int apart = std::abs(places[link.first] - places[link.second]);
    return apart == 1 || (closed && apart == size() - 1);
  };
  const auto is_allowed = [&](const auto& set) {
    return set.second.contains(places[set.first] + 1);
  };
  const auto is_on_ray = [&](const auto& ray) {
    return std::ranges::count(ray.second, order[ray.first]) > 0;
  };
  const bool keeps_waypoints =
      waypoints.empty() ||
      (first() == order.front() && last() == order.back() &&
       std::ranges::is_sorted(waypoints, {}, [&](int w) { return places[w]; }));
  return keeps_waypoints && !misplaced_end() && std::ranges::all_of(links, is_taken) &&
         std::ranges::all_of(allowed, is_allowed) && std::ranges::all_of(rays, is_on_ray);
}

void Problem::bind_ends() {
  for (const auto& [end, number] : {std::pair(from, 0), std::pair(to, size() - 1)}) {
    if (!end || end == Graph::none) continue;
    if (!waypoints.empty()) {
      clues[*end] = blank;
    } else if (clues[*end] == blank && node_holding(*this, number) == Graph::none) {
      clues[*end] = number;
    }
  }
}

bool Problem::is_bound_end(int node) const {
  return (node == from && clues[node] == 0) || (node == to && clues[node] == size() - 1);
}

std::optional<std::string> Problem::misplaced_end() const {
  if (from == Graph::none) return "the start is not an open cell";
  if (to == Graph::none) return "the target is not an open cell";
  if (from && from != first()) return "the start goes against the clues";
  if (to && to != last()) return "the target goes against the clues";
  return std::nullopt;
}

void validate_numbered(const Puzzle& puzzle) {
  validate(puzzle);
  require_numbered_size(puzzle);
  require_numbering_rules(puzzle);
}

Problem compile(const Puzzle& puzzle, const Piece& piece) {
  validate_numbered(puzzle);
  return compile_any_size(puzzle, piece);
}

Problem compile_any_size(const Puzzle& puzzle, const Piece& piece, Meter* meter) {
  const bool is_large = puzzle.board.open_count() > max_numbered_cells;
  if (is_large &&
      (!puzzle.clues.empty() || !puzzle.allowed.empty() || !puzzle.rays.empty() ||
       !puzzle.spells.empty() || (puzzle.trail && Moves(puzzle.board, piece).feels_trail()))) {
    require_numbered_size(puzzle);
  }
  require_numbering_rules(puzzle);
  require_few_cells(puzzle, max_searched_tour_cells, "a tour that must be searched for");
  Problem problem(std::make_shared<const MoveGraph>(puzzle, piece, is_large ? meter : nullptr));
  // Links on one-way moves need the search for numbered puzzles.
  if (!problem.graph->two_way() && !puzzle.links.empty()) require_numbered_size(puzzle);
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
  if (!puzzle.spells.empty()) problem.spelling = std::make_shared<const Spelling>(puzzle, graph);
  if (puzzle.from) problem.from = graph.node(*puzzle.from);
  if (puzzle.to) problem.to = graph.node(*puzzle.to);
  problem.bind_ends();
  return problem;
}

}  // namespace leaper
