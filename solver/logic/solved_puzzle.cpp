#include "logic/solved_puzzle.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/random.hpp"

namespace leaper::logic {
namespace {

/// A hash of the puzzle with each node renamed to its label. Sums ignore the order of listing.
std::uint64_t hash_under(const Problem& problem, const AllowedNumbers& allowed,
                         const std::vector<int>& label, bool reversed) {
  enum Part : std::uint64_t { move = 1, clue, link, forbidden };
  const auto hash = [](Part part, std::uint64_t a, std::uint64_t b) {
    return Random::mix(part << 48 | a << 24 | b);
  };
  std::uint64_t sum = 0;
  for (int node = 0; node < problem.size(); ++node) {
    for (const int to : problem.graph->successors(node)) sum += hash(move, label[node], label[to]);
    if (problem.clues[node] != Problem::blank) sum += hash(clue, label[node], 0);
    for (int number = 0; !allowed.empty() && number < problem.size(); ++number) {
      if (allowed.allows(node, number)) continue;
      sum += hash(forbidden, label[node], reversed ? problem.size() - 1 - number : number);
    }
  }
  for (const int node : problem.waypoints) sum += hash(clue, label[node], 0);
  for (const auto& [a, b] : problem.links) {
    sum += hash(link, std::min(label[a], label[b]), std::max(label[a], label[b]));
  }
  return sum;
}

}  // namespace

// Two cells have one edge between them, so their closed tour is reasoned about as an open one.
SolvedPuzzle::SolvedPuzzle(const Problem& problem, const Order& solution)
    : cells(problem.graph->cells(solution)),
      closed(problem.closed && problem.size() > 2),
      two_way(problem.graph->two_way()) {
  std::vector<int> label(size());
  std::vector<int> backwards(size());
  for (int number = 0; number < size(); ++number) {
    label[solution[number]] = number;
    backwards[solution[number]] = size() - 1 - number;
  }
  const AllowedNumbers allowed(problem);
  fingerprint = hash_under(problem, allowed, label, false);
  if (two_way && !problem.graph->has_conditions()) {
    const std::uint64_t other = hash_under(problem, allowed, backwards, true);
    reversed = other < fingerprint;
    fingerprint = std::min(fingerprint, other);
  }
  if (reversed) {
    label = backwards;
    std::reverse(cells.begin(), cells.end());
  }

  add_ways(*problem.graph, label);
  if (problem.graph->has_conditions()) add_conditions(*problem.graph, label);
  if (!allowed.empty()) add_allowed(allowed, label);
  for (int node = 0; node < size(); ++node) {
    if (problem.clues[node] != Problem::blank) clues.push_back(label[node]);
  }
  for (const int node : problem.waypoints) waypoints.push_back(label[node]);
  for (const auto& [a, b] : problem.links) {
    links.push_back(way_between(std::min(label[a], label[b]), std::max(label[a], label[b])));
  }
  for (std::vector<int>* list : {&clues, &waypoints, &links}) std::sort(list->begin(), list->end());
  if (!waypoints.empty()) ranks_.assign(size(), none);
  for (int rank = 0; rank < std::ssize(waypoints); ++rank) ranks_[waypoints[rank]] = rank;
  const auto one_way_edges = std::count(is_move_.begin(), is_move_.end(), 0);
  by_lines = !waypoints.empty() || 2 * one_way_edges > graph_.edge_count();
}

void SolvedPuzzle::add_ways(const MoveGraph& moves, const std::vector<int>& label) {
  const Graph& undirected = moves.undirected();
  std::vector<Graph::Edge> edges;
  edges.reserve(undirected.edge_count());
  for (int a = 0; a < size(); ++a) {
    const std::ptrdiff_t first = std::ssize(edges);
    for (const Graph::Arc& arc : undirected.arcs(moves.node(cells[a]))) {
      if (label[arc.to] > a) edges.push_back({a, label[arc.to]});
    }
    std::sort(edges.begin() + first, edges.end(),
              [](const Graph::Edge& x, const Graph::Edge& y) { return x.b < y.b; });
  }
  graph_ = Graph(size(), std::move(edges));
  is_move_.assign(way_count(), 1);
  for (int way = 0; !two_way && way < way_count(); ++way) {
    is_move_[way] = moves.has_move(moves.node(cells[from(way)]), moves.node(cells[to(way)]));
  }
}

void SolvedPuzzle::add_conditions(const MoveGraph& moves, const std::vector<int>& label) {
  conditions_.resize(way_count());
  ways_over_.resize(size());
  for (int way = 0; way < way_count(); ++way) {
    if (!is_move(way)) continue;
    const auto relabel = [&](int node) {
      std::vector<int>& ways = ways_over_[label[node]];
      if (ways.empty() || ways.back() != way) ways.push_back(way);
      return label[node];
    };
    for (const TrailCondition& condition :
         moves.conditions(moves.node(cells[from(way)]), moves.node(cells[to(way)]))) {
      std::vector<int>& later = later_nodes_.emplace_back();
      for (const int node : condition.later) later.push_back(relabel(node));
      conditions_[way].push_back(
          {later, condition.earlier == Graph::none ? none : relabel(condition.earlier)});
    }
  }
}

void SolvedPuzzle::add_allowed(const AllowedNumbers& allowed, const std::vector<int>& label) {
  allowed_numbers_ = BitMatrix(size(), size());
  allowed_places_ = BitMatrix(size(), size());
  for (int node = 0; node < size(); ++node) {
    for (int number = 0; number < size(); ++number) {
      if (!allowed.allows(node, node_at(number))) continue;
      allowed_numbers_.set(label[node], number);
      allowed_places_.set(number, label[node]);
    }
  }
}

bool SolvedPuzzle::skips_waypoints(int rank, int other_rank) const {
  if (rank == none || other_rank == none) return false;
  const int apart = std::abs(rank - other_rank);
  return apart > 1 && !(closed && apart + 1 == std::ssize(waypoints));
}

int SolvedPuzzle::way_between(int from, int to) const {
  const int edge = graph_.edge_between(from, to);
  return edge == Graph::none ? none : 2 * edge + (from > to ? 1 : 0);
}

}  // namespace leaper::logic
