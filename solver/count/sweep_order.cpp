#include "count/sweep_order.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace leaper {
namespace {

/// The nodes that stand for cells, by the place of the cell along `way`.
std::vector<int> straight_order(const LoopModel& model, const MoveGraph& moves, Cell way) {
  std::vector<int> order;
  for (int node = 0; node < model.graph().size(); ++node) {
    if (model.cell_of(node) != Graph::none) order.push_back(node);
  }
  const auto place = [&](int node) {
    const Cell cell = moves.cell(model.cell_of(node));
    return way.row * cell.row + way.col * cell.col;
  };
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return place(a) < place(b); });
  return order;
}

/// Takes next the node of the frontier that brings the fewest others into it, the oldest first.
/// This follows the moves where wraps, arrows or long leaps make the board's own order a poor
/// guide. It stops short once the frontier is too wide to use.
std::vector<int> greedy_order(const LoopModel& model, const Choices& choices, int start) {
  const Graph& graph = model.graph();
  std::vector<bool> entered(graph.size());
  const auto is_new = [&](const Graph::Arc& arc) {
    return !entered[arc.to] && choices.uses()[arc.edge] != Use::cut &&
           model.cell_of(arc.to) != Graph::none;
  };
  const auto newcomers = [&](int node) {
    return std::count_if(graph.arcs(node).begin(), graph.arcs(node).end(), is_new);
  };
  std::vector<int> order{start};
  entered[start] = true;
  for (std::ptrdiff_t gone = 0; gone < std::ssize(order); ++gone) {
    if (std::ssize(order) - gone > most_frontier_slots) break;
    const auto best = std::min_element(order.begin() + gone, order.end(),
                                       [&](int a, int b) { return newcomers(a) < newcomers(b); });
    std::rotate(order.begin() + gone, best, best + 1);
    for (const Graph::Arc& arc : graph.arcs(order[gone])) {
      if (!is_new(arc)) continue;
      entered[arc.to] = true;
      order.push_back(arc.to);
    }
  }
  return order;
}

/// Adds the nodes that `order` lacks: the hubs, and any that it did not come to.
std::vector<int> completed(std::vector<int> order, int size) {
  std::vector<bool> listed(size);
  for (const int node : order) listed[node] = true;
  for (int node = 0; node < size; ++node) {
    if (!listed[node]) order.push_back(node);
  }
  return order;
}

}  // namespace

FrontierPlan best_plan(const LoopModel& model, const MoveGraph& moves, const Choices& choices,
                       Meter& meter) {
  std::vector<FrontierPlan> plans;
  const auto consider = [&](const std::vector<int>& order) {
    plans.emplace_back(choices, completed(order, model.graph().size()));
  };
  constexpr std::array<Cell, 6> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}}};
  for (const Cell way : ways) {
    const std::vector<int> order = straight_order(model, moves, way);
    consider(order);
    consider(greedy_order(model, choices, order.front()));
    if (!meter.spend(model.graph().edge_count())) break;
  }
  return std::move(*std::min_element(plans.begin(), plans.end(),
                                     [](const auto& a, const auto& b) { return a.cost < b.cost; }));
}

}  // namespace leaper
