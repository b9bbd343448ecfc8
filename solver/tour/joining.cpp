#include "tour/joining.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include "tour/tour_tree.hpp"

namespace leaper {
namespace {

// One exchange in this many may add a cycle, to get out of a tight spot. Measured on boards with
// thieves: from 3 to 8 does equally well, and 40 is often stuck.
constexpr int odds_of_a_setback = 6;

/// An exchange that adds `edge` and one edge beside it, or nothing.
TwoFactor::Exchange square_through(const TwoFactor& factor, int edge) {
  const Graph& graph = factor.graph();
  const auto [a, b] = graph.edge(edge);
  for (const int at_a : factor.edges_at(a)) {
    for (const int at_b : factor.edges_at(b)) {
      if (!factor.can_drop(at_a) || !factor.can_drop(at_b)) continue;
      const int beside = graph.edge_between(graph.across(at_a, a), graph.across(at_b, b));
      if (beside != Graph::none && factor.is_spare(beside)) return {edge, at_a, beside, at_b};
    }
  }
  return {};
}

/// Local search that seldom lets the cycles grow in number. An exchange that keeps their number
/// moves a small cycle about, until it comes to a place where it can be joined.
class Joiner {
 public:
  Joiner(TwoFactor& factor, Random& random, Meter& meter)
      : factor_(factor),
        graph_(factor.graph()),
        random_(random),
        meter_(meter),
        survey_(factor),
        tree_(graph_.size()) {
    for (const int node : survey_.nodes) {
      for (const int edge : factor.edges_at(node)) {
        if (graph_.edge(edge).a == node) tree_.tie(node, graph_.edge(edge).b);
      }
    }
  }

  bool run(std::uint64_t patience) {
    int fewest = tree_.cycles();
    std::uint64_t last_gain = meter_.spent();
    while (tree_.cycles() > 1 && meter_.spend() && meter_.spent() - last_gain < patience) {
      const int edge = edge_to_try();
      if (edge == Graph::none) continue;
      const int allowed = tree_.cycles() + (random_.one_in(odds_of_a_setback) ? 1 : 0);
      const TwoFactor::Exchange exchange = factor_.exchange_adding(edge, meter_);
      flip(exchange);
      if (tree_.cycles() > allowed) flip(exchange);
      if (tree_.cycles() < fewest) {
        fewest = tree_.cycles();
        last_gain = meter_.spent();
        meter_.set_progress({"cycles left to join", static_cast<std::uint64_t>(fewest)});
      }
    }
    return tree_.cycles() == 1;
  }

 private:
  void flip(const TwoFactor::Exchange& exchange) {
    factor_.flip(exchange);
    for (const int edge : exchange) {
      if (!factor_.has(edge)) tree_.cut(graph_.edge(edge).a, graph_.edge(edge).b);
    }
    for (const int edge : exchange) {
      if (factor_.has(edge)) tree_.tie(graph_.edge(edge).a, graph_.edge(edge).b);
    }
    meter_.spend(2 * exchange.size());
  }

  /// A spare edge at or near a cycle of at most half the nodes, or Graph::none.
  int edge_to_try() {
    // Renewing the survey then takes a small share of the time.
    if (meter_.spent() - surveyed_at_ > graph_.size() / 4) {
      survey_ = Cycles(factor_);
      surveyed_at_ = meter_.spent();
    }
    int node = random_.pick(survey_.nodes_of(random_.below(survey_.count())));
    if (2 * tree_.length(node) > graph_.size()) return Graph::none;
    while (random_.one_in(2)) node = random_.pick(graph_.arcs(node)).to;
    const auto [to, edge] = random_.pick(graph_.arcs(node));
    const bool crosses = survey_.cycle_of[node] != survey_.cycle_of[to];
    return factor_.is_spare(edge) && (crosses || random_.one_in(4)) ? edge : Graph::none;
  }

  TwoFactor& factor_;
  const Graph& graph_;
  Random& random_;
  Meter& meter_;
  /// The cycles as they were a short while ago, to choose from.
  Cycles survey_;
  std::uint64_t surveyed_at_ = meter_.spent();
  TourTree tree_;
};

}  // namespace

Cycles::Cycles(const TwoFactor& factor) : cycle_of(factor.graph().size(), Graph::none), starts{0} {
  const Graph& graph = factor.graph();
  nodes.reserve(graph.size());
  for (int start = 0; start < graph.size(); ++start) {
    if (cycle_of[start] != Graph::none) continue;
    int edge = factor.edges_at(start)[0];
    for (int node = start; cycle_of[node] == Graph::none; node = graph.across(edge, node)) {
      cycle_of[node] = count();
      nodes.push_back(node);
      edge ^= factor.edges_at(node)[0] ^ factor.edges_at(node)[1];
    }
    starts.push_back(static_cast<int>(nodes.size()));
  }
}

void join_parallel_cycles(TwoFactor& factor, Meter& meter) {
  const Graph& graph = factor.graph();
  const Cycles cycles(factor);
  boost::disjoint_sets_with_storage<> joined(cycles.count());
  for (int left = cycles.count(), before = 0; left != before;) {
    before = left;
    for (int edge = 0; edge < graph.edge_count() && left > 1; ++edge) {
      if (edge % 16 == 0 && !meter.spend()) return;
      const int one = cycles.cycle_of[graph.edge(edge).a];
      const int other = cycles.cycle_of[graph.edge(edge).b];
      if (!factor.is_spare(edge) || joined.find_set(one) == joined.find_set(other)) continue;
      const TwoFactor::Exchange square = square_through(factor, edge);
      if (square.empty()) continue;
      factor.flip(square);
      joined.union_set(one, other);
      --left;
    }
  }
}

bool join_all_cycles(TwoFactor& factor, std::uint64_t patience, Random& random, Meter& meter) {
  join_parallel_cycles(factor, meter);
  return !meter.exhausted() && Joiner(factor, random, meter).run(patience);
}

}  // namespace leaper
