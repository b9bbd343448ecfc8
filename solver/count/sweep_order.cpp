// The order decides everything: open tours of 6x6 take 200 times as long by rows as in a good
// order. So the best of some plain orders is improved by annealing, for a small share of the time
// that the sweep is expected to take.

#include "count/sweep_order.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "support/random.hpp"

namespace leaper {
namespace {

// With this, annealing takes about a tenth as long as the sweep would without it.
constexpr double cost_per_edge_judged = 50;
// One long run often settles in a poor order, where one of several short ones does not.
constexpr int runs = 4;
// A second or two.
constexpr double most_edges_judged = 2e8;
// How much worse an order the annealing accepts at first. From 0.05 to 1 does about as well.
constexpr double first_tolerance = 0.1;

/// The nodes that stand for cells, by the place of the cell along `way`.
std::vector<int> straight_order(const CycleGraph& model, const MoveGraph& moves, Cell way) {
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
std::vector<int> greedy_order(const CycleGraph& model, const EdgeChoices& choices, int start) {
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

/// Moves a stretch of the order to a new place, mostly a short stretch and not far.
void rearrange(std::vector<int>& order, Random& random) {
  const int size = static_cast<int>(order.size());
  const int length = 2 + random.below(1 + random.below(std::min(size - 1, most_frontier_slots)));
  const auto first = order.begin() + random.below(size - length + 1);
  const int moved = random.one_in(4) ? 1 + random.below(length - 1) : 1;
  std::rotate(first, first + (random.one_in(2) ? moved : length - moved), first + length);
}

}  // namespace

std::vector<SweepItems> plain_orders(const CycleGraph& model, const MoveGraph& moves,
                                     const EdgeChoices& choices, Meter& meter) {
  const Graph& graph = model.graph();
  std::vector<SweepItems> orders;
  constexpr std::array<Cell, 6> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}}};
  for (const Cell way : ways) {
    const std::vector<int> straight = straight_order(model, moves, way);
    orders.push_back(completed(straight, graph.size()));
    orders.push_back(completed(greedy_order(model, choices, straight.front()), graph.size()));
    if (!meter.spend(graph.edge_count())) break;
  }
  return orders;
}

SweepOrder cheapest(const std::vector<SweepItems>& orders, SweepCost& cost) {
  SweepOrder best{orders.front(), HUGE_VAL};
  for (const SweepItems& items : orders) {
    const double found = cost.of(items, best.cost);
    if (found < best.cost) best = {items, found};
  }
  return best;
}

SweepOrder annealed(const SweepOrder& start, SweepCost& cost, double effort, Meter& meter) {
  if (start.items.size() < 2) return start;
  const int edges = cost.choices().graph().edge_count();
  const double edges_judged = std::min(start.cost / cost_per_edge_judged, most_edges_judged);
  const auto tries = static_cast<int>(effort * edges_judged / edges / runs);
  Random random(1);
  SweepOrder best = start;
  SweepItems items;
  for (int run = 0; run < runs; ++run) {
    SweepOrder current = start;
    for (int left = tries; left > 0 && meter.spend(1 + edges / 16); --left) {
      items = current.items;
      rearrange(items, random);
      const double tolerance = first_tolerance * left / tries * random.below(100) / 100;
      const double enough = current.cost * (1 + tolerance);
      const double found = cost.of(items, enough);
      if (found <= enough) current = {items, found};
      if (current.cost < best.cost) best = current;
    }
  }
  return best;
}

}  // namespace leaper
