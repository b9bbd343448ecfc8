#include "logic/embedding.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace leaper::logic {
namespace {

// A hex board's rows and columns put one diagonal in each square of four cells, so it passes too.
bool has_no_crossing(const Path& cells, const Graph& graph) {
  constexpr int most_neighbours = 6;
  std::vector<Cell> squares;
  for (const auto& [a, b] : graph.edges()) {
    const int rows = std::abs(cells[a].row - cells[b].row);
    const int cols = std::abs(cells[a].col - cells[b].col);
    if (std::max(rows, cols) > 1) return false;
    if (std::max(graph.degree(a), graph.degree(b)) > most_neighbours) return false;
    if (rows != cols) continue;
    squares.push_back({std::min(cells[a].row, cells[b].row), std::min(cells[a].col, cells[b].col)});
  }
  std::sort(squares.begin(), squares.end());
  return std::adjacent_find(squares.begin(), squares.end()) == squares.end();
}

/// From 0 for north, clockwise to 7 for north-west.
int bearing(Cell from, Cell to) {
  constexpr std::array bearings{7, 0, 1, 6, none, 2, 5, 4, 3};
  return bearings[3 * (to.row - from.row + 1) + to.col - from.col + 1];
}

}  // namespace

Embedding::Embedding(const Path& cells, const Graph& graph) {
  if (graph.edge_count() == 0 || !has_no_crossing(cells, graph)) return;
  clockwise_.resize(2 * graph.edge_count());
  const auto top_left = std::min_element(cells.begin(), cells.end()) - cells.begin();
  int first_way = none;
  for (int node = 0; node < graph.size(); ++node) {
    std::array<int, 8> ways;
    ways.fill(none);
    for (const auto [way, to] : WaysOut(node, graph.arcs(node))) {
      ways[bearing(cells[node], cells[to])] = way;
    }
    const auto count = std::remove(ways.begin(), ways.end(), none) - ways.begin();
    for (int i = 0; i < count; ++i) clockwise_[ways[i]] = ways[i + 1 < count ? i + 1 : 0];
    if (node == top_left) first_way = ways[0];
  }
  rim_places_.assign(graph.size(), none);
  if (first_way != none) trace_rim(graph, first_way);
}

void Embedding::trace_rim(const Graph& graph, int first_way) {
  std::vector<int> visits(graph.size());
  int way = first_way;
  do {
    const Graph::Edge& edge = graph.edge(way / 2);
    ++visits[rim_.emplace_back(way % 2 == 0 ? edge.a : edge.b)];
    way = clockwise(back(way));
  } while (way != first_way);
  std::erase_if(rim_, [&](int node) { return visits[node] > 1; });
  for (int place = 0; place < std::ssize(rim_); ++place) rim_places_[rim_[place]] = place;
}

}  // namespace leaper::logic
