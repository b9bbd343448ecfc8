#include "tour/joining.hpp"

#include <algorithm>
#include <numeric>

#include <boost/pending/disjoint_sets.hpp>

namespace leaper {
namespace {

/// An exchange that adds `edge` and one edge beside it, or nothing.
Cover::Exchange square_through(const Cover& cover, int edge) {
  const Graph& graph = cover.graph();
  const auto [a, b] = graph.edge(edge);
  for (const int at_a : cover.edges_at(a)) {
    for (const int at_b : cover.edges_at(b)) {
      if (!cover.can_drop(at_a) || !cover.can_drop(at_b)) continue;
      const int beside = graph.edge_between(graph.across(at_a, a), graph.across(at_b, b));
      if (beside != Graph::none && cover.is_spare(beside)) return {edge, at_a, beside, at_b};
    }
  }
  return {};
}

/// A spare edge at or near a cycle other than the longest, or Graph::none.
int edge_to_try(const Cover& cover, const Cycles& cycles, Random& random) {
  const Graph& graph = cover.graph();
  const int one = random.below(cycles.count());
  const int other = (one + 1 + random.below(cycles.count() - 1)) % cycles.count();
  const int cycle = cycles.nodes_of(one).size() < cycles.nodes_of(other).size() ? one : other;
  int node = random.pick(cycles.nodes_of(cycle));
  while (random.one_in(2)) node = random.pick(graph.arcs(node)).to;
  const auto [to, edge] = random.pick(graph.arcs(node));
  const bool inside = cycles.cycle_of[node] == cycles.cycle_of[to];
  return cover.is_spare(edge) && (!inside || random.one_in(4)) ? edge : Graph::none;
}

}  // namespace

Cycles::Cycles(const Cover& cover) : cycle_of(cover.graph().size(), Graph::none), starts{0} {
  const Graph& graph = cover.graph();
  nodes.reserve(graph.size());
  for (int start = 0; start < graph.size(); ++start) {
    if (cycle_of[start] != Graph::none) continue;
    int edge = cover.edges_at(start)[0];
    for (int node = start; cycle_of[node] == Graph::none; node = graph.across(edge, node)) {
      cycle_of[node] = count();
      nodes.push_back(node);
      edge ^= cover.edges_at(node)[0] ^ cover.edges_at(node)[1];
    }
    starts.push_back(static_cast<int>(nodes.size()));
  }
}

void join_parallel_cycles(Cover& cover, Meter& meter) {
  const Graph& graph = cover.graph();
  const Cycles cycles(cover);
  boost::disjoint_sets_with_storage<> joined(cycles.count());
  for (int left = cycles.count(), before = 0; left != before;) {
    before = left;
    for (int edge = 0; edge < graph.edge_count() && left > 1; ++edge) {
      if (edge % 16 == 0 && !meter.spend()) return;
      const int one = cycles.cycle_of[graph.edge(edge).a];
      const int other = cycles.cycle_of[graph.edge(edge).b];
      if (!cover.is_spare(edge) || joined.find_set(one) == joined.find_set(other)) continue;
      const Cover::Exchange square = square_through(cover, edge);
      if (square.empty()) continue;
      cover.flip(square);
      joined.union_set(one, other);
      --left;
    }
  }
}

bool join_all_cycles(Cover& cover, std::uint64_t patience, Random& random, Meter& meter) {
  join_parallel_cycles(cover, meter);
  Cycles cycles(cover);
  int fewest = cycles.count();
  std::uint64_t last_gain = meter.spent();
  while (cycles.count() > 1 && meter.spend() && meter.spent() - last_gain < patience) {
    const int edge = edge_to_try(cover, cycles, random);
    if (edge == Graph::none) continue;
    const Cover::Exchange exchange = cover.exchange_adding(edge, meter);
    if (exchange.empty()) continue;
    cover.flip(exchange);
    Cycles changed(cover);
    meter.spend(cover.graph().size() / 16);
    if (changed.count() > cycles.count() && !(changed.count() <= fewest + 2 && random.one_in(16))) {
      cover.flip(exchange);
      continue;
    }
    cycles = std::move(changed);
    if (cycles.count() < fewest) {
      fewest = cycles.count();
      last_gain = meter.spent();
      meter.set_progress({"cycles left to join", static_cast<std::uint64_t>(fewest)});
    }
  }
  return cycles.count() == 1;
}

}  // namespace leaper
