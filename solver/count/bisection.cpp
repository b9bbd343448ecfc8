#include "count/bisection.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace leaper {
namespace {

constexpr int on_separator = 2;
// Cuts whose halves end with up to this many times the fewest states are worth annealing.
constexpr double bisection_tolerance = 3;

/// For each node: 0 if it is among the first `length` of the order, on_separator if it is next to
/// one of those, and otherwise 1.
std::vector<int> sides_after(const EdgeChoices& choices, const SweepItems& order, int length) {
  std::vector<int> sides(order.size(), 1);
  const auto is_gone = [&](int node) { return sides[node] == 0; };
  for (const int node : std::span(order).first(length)) {
    sides[node] = 0;
    for_each_reached(choices, node, is_gone, [&](int next, bool) { sides[next] = on_separator; });
  }
  return sides;
}

/// Where to cut the order: at its narrowest frontiers among those that leave sides of about one
/// size.
std::vector<int> middles_of(const EdgeChoices& choices, const SweepItems& order) {
  const int size = static_cast<int>(order.size());
  std::vector<bool> entered(size);
  const auto has_entered = [&](int node) -> bool { return entered[node]; };
  int reached = 0;
  const auto enter = [&](int node, bool) {
    reached += entered[node] ? 0 : 1;
    entered[node] = true;
  };
  std::vector<int> lengths;
  int narrowest = most_frontier_slots;
  for (int length = 1; length < size; ++length) {
    enter(order[length - 1], false);
    for_each_reached(choices, order[length - 1], has_entered, enter);
    const int width = reached - length;
    const bool is_even = std::abs(size - reached - length) <= std::max(1, width / 2);
    if (reached == size || !is_even || width == 0 || width > narrowest) continue;
    if (width < std::exchange(narrowest, width)) lengths.clear();
    lengths.push_back(length);
  }
  return lengths;
}

/// The separator's nodes, in the order in which a sweep of the first side is done with them.
std::vector<int> separator_of(const EdgeChoices& choices, const SweepItems& order,
                              const std::vector<int>& sides) {
  std::vector<int> separator;
  const auto is_elsewhere = [&](int node) { return sides[node] != on_separator; };
  for (const int node : order) {
    if (sides[node] != 0) break;
    for_each_reached(choices, node, is_elsewhere, [&](int next, bool) {
      std::erase(separator, next);
      separator.push_back(next);
    });
  }
  return separator;
}

/// The edges within the separator, as items. They are dealt to the sides in turn, so that both
/// end with about as many states.
std::array<SweepItems, 2> inner_edges(const EdgeChoices& choices,
                                      const std::vector<int>& separator) {
  const Graph& graph = choices.graph();
  std::array<SweepItems, 2> items;
  int side = 0;
  for (auto a = separator.begin(); a != separator.end(); ++a) {
    for (auto b = a + 1; b != separator.end(); ++b) {
      const int edge = graph.edge_between(*a, *b);
      if (edge == Graph::none || choices.uses()[edge] == Use::cut) continue;
      items[side].push_back(graph.size() + edge);
      side = 1 - side;
    }
  }
  return items;
}

/// Those that tell a shard's classes from the others', and two more for passes within it.
std::span<const int> leading_nodes(const Bisection& bisection, unsigned shards) {
  const std::size_t count = std::bit_width(shards) + 1;
  return std::span(bisection.separator).first(std::min(count, bisection.separator.size()));
}

Bisection cut_at(const EdgeChoices& choices, const SweepItems& order, int length,
                 const std::vector<SweepItems>& orders, int shards) {
  const std::vector<int> sides = sides_after(choices, order, length);
  Bisection bisection{separator_of(choices, order, sides)};
  const std::array<SweepItems, 2> edges = inner_edges(choices, bisection.separator);
  for (const int side : {0, 1}) {
    std::vector<SweepItems> halves = orders;
    halves.emplace_back(order.rbegin(), order.rend());
    for (SweepItems& items : halves) {
      std::erase_if(items, [&](int node) { return sides[node] != side; });
      items.insert(items.end(), edges[side].begin(), edges[side].end());
    }
    SweepCost cost(choices, halves.front(), leading_nodes(bisection, shards));
    bisection.sides[side] = cheapest(halves, cost);
    cost.of(halves.front(), HUGE_VAL);
    bisection.states += cost.last_states();
  }
  return bisection;
}

void anneal(Bisection& bisection, const EdgeChoices& choices, int shards, double effort,
            Meter& meter) {
  for (SweepOrder& side : bisection.sides) {
    SweepCost cost(choices, side.items, leading_nodes(bisection, shards));
    side = annealed(side, cost, effort, meter);
  }
}

}  // namespace

std::optional<Bisection> bisect(const EdgeChoices& choices, const std::vector<SweepItems>& orders,
                                int shards, Meter& meter) {
  std::vector<Bisection> cuts;
  for (const SweepItems& order : orders) {
    for (const int length : middles_of(choices, order)) {
      if (!meter.spend(choices.graph().edge_count())) return std::nullopt;
      Bisection cut = cut_at(choices, order, length, orders, shards);
      if (std::isfinite(cut.cost())) cuts.push_back(std::move(cut));
    }
  }
  if (cuts.empty()) return std::nullopt;
  std::stable_sort(cuts.begin(), cuts.end(),
                   [](const Bisection& a, const Bisection& b) { return a.states < b.states; });
  const double most_states = bisection_tolerance * cuts.front().states;
  std::erase_if(cuts, [&](const Bisection& cut) { return cut.states > most_states; });
  // Cuts with as many states are mostly mirror images.
  const auto alike = [](const Bisection& a, const Bisection& b) {
    return b.states < 1.001 * a.states;
  };
  cuts.erase(std::unique(cuts.begin(), cuts.end(), alike), cuts.end());
  for (Bisection& cut : cuts) anneal(cut, choices, shards, 0.5 / std::ssize(cuts), meter);
  Bisection best = *std::min_element(
      cuts.begin(), cuts.end(), [](const auto& a, const auto& b) { return a.cost() < b.cost(); });
  anneal(best, choices, shards, 1, meter);
  return best;
}

}  // namespace leaper
