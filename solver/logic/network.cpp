#include "logic/network.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/random.hpp"

namespace leaper::logic {
namespace {

/// A hash of the puzzle with each node renamed to its label. Sums ignore the order of listing.
std::uint64_t hash_under(const Problem& problem, const std::vector<int>& label) {
  enum Part : std::uint64_t { move = 1, clue, link };
  const auto hash = [](Part part, std::uint64_t a, std::uint64_t b) {
    return Random::mix(part << 48 | a << 24 | b);
  };
  std::uint64_t sum = 0;
  for (int node = 0; node < problem.size(); ++node) {
    for (const int to : problem.graph->successors(node)) sum += hash(move, label[node], label[to]);
    if (problem.clues[node] != Problem::blank) sum += hash(clue, label[node], 0);
  }
  for (const int node : problem.waypoints) sum += hash(clue, label[node], 0);
  for (const auto& [a, b] : problem.links) {
    sum += hash(link, std::min(label[a], label[b]), std::max(label[a], label[b]));
  }
  return sum;
}

void add_ways(const MoveGraph& graph, const std::vector<int>& label, Network& network) {
  std::vector<Way>& ways = network.ways;
  std::vector<int> near;
  for (int from = 0; from < graph.size(); ++from) {
    const int node = graph.node(network.cells[from]);
    near.assign(graph.successors(node).begin(), graph.successors(node).end());
    for (const int other : graph.predecessors(node)) {
      if (!graph.two_way() && !graph.has_move(node, other)) near.push_back(other);
    }
    network.first_way.push_back(static_cast<int>(ways.size()));
    for (std::size_t i = 0; i < near.size(); ++i) {
      ways.push_back({from, label[near[i]], 0, i < graph.successors(node).size()});
    }
    std::sort(ways.begin() + network.first_way.back(), ways.end(),
              [](const Way& a, const Way& b) { return a.to < b.to; });
  }
  network.first_way.push_back(static_cast<int>(ways.size()));
  std::vector<int> next_unpaired = network.first_way;
  for (Way& way : ways) way.back = next_unpaired[way.to]++;
}

bool mostly_one_way(const std::vector<Way>& ways) {
  const auto one_way_links =
      std::count_if(ways.begin(), ways.end(), [](const Way& way) { return !way.is_move; });
  return 2 * one_way_links > std::ssize(ways) / 2;
}

}  // namespace

// Two cells have one link between them, so their closed tour is reasoned about as an open one.
Network::Network(const Problem& problem, const Order& solution)
    : cells(problem.graph->cells(solution)), closed(problem.closed && problem.size() > 2) {
  std::vector<int> label(size());
  std::vector<int> backwards(size());
  for (int number = 0; number < size(); ++number) {
    label[solution[number]] = number;
    backwards[solution[number]] = size() - 1 - number;
  }
  fingerprint = hash_under(problem, label);
  if (problem.graph->two_way()) {
    const std::uint64_t other = hash_under(problem, backwards);
    reversed = other < fingerprint;
    fingerprint = std::min(fingerprint, other);
  }
  if (reversed) {
    label = backwards;
    std::reverse(cells.begin(), cells.end());
  }

  add_ways(*problem.graph, label, *this);
  for (int node = 0; node < size(); ++node) {
    if (problem.clues[node] != Problem::blank) clues.push_back(label[node]);
  }
  for (const int node : problem.waypoints) waypoints.push_back(label[node]);
  std::sort(waypoints.begin(), waypoints.end());
  for (const auto& [a, b] : problem.links) links.emplace_back(label[a], label[b]);
  by_lines = !waypoints.empty() || mostly_one_way(ways);
}

bool Network::skips_waypoints(int rank, int other_rank) const {
  if (rank == none || other_rank == none) return false;
  const int apart = std::abs(rank - other_rank);
  return apart > 1 && !(closed && apart + 1 == std::ssize(waypoints));
}

int Network::way_between(int from, int to) const {
  for (int way = first_way[from]; way < first_way[from + 1]; ++way) {
    if (ways[way].to == to) return way;
  }
  return none;
}

}  // namespace leaper::logic
