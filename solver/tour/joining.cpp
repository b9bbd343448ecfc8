#include "tour/joining.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include "tour/rings.hpp"

namespace leaper {
namespace {

// One exchange in this many may add a cycle, to get out of a tight spot. Measured on boards with
// thieves: from 3 to 8 does equally well, and 40 is often stuck.
constexpr int odds_of_a_setback = 6;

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

/// Local search that seldom lets the cycles grow in number. An exchange that keeps their number
/// moves a small cycle about, until it comes to a place where it can be joined.
class Joiner {
 public:
  Joiner(Cover& cover, Random& random, Meter& meter)
      : cover_(cover),
        graph_(cover.graph()),
        random_(random),
        meter_(meter),
        survey_(cover),
        rings_(graph_.size()) {
    for (const int node : survey_.nodes) {
      for (const int edge : cover.edges_at(node)) {
        if (graph_.edge(edge).a == node) rings_.tie(node, graph_.edge(edge).b);
      }
    }
  }

  bool run(std::uint64_t patience) {
    int fewest = rings_.cycles();
    std::uint64_t last_gain = meter_.spent();
    while (rings_.cycles() > 1 && meter_.spend() && meter_.spent() - last_gain < patience) {
      const int edge = edge_to_try();
      if (edge == Graph::none) continue;
      const int allowed = rings_.cycles() + (random_.one_in(odds_of_a_setback) ? 1 : 0);
      const Cover::Exchange exchange = cover_.exchange_adding(edge, meter_);
      flip(exchange);
      if (rings_.cycles() > allowed) flip(exchange);
      if (rings_.cycles() < fewest) {
        fewest = rings_.cycles();
        last_gain = meter_.spent();
        meter_.set_progress({"cycles left to join", static_cast<std::uint64_t>(fewest)});
      }
    }
    return rings_.cycles() == 1;
  }

 private:
  void flip(const Cover::Exchange& exchange) {
    cover_.flip(exchange);
    for (const int edge : exchange) {
      if (!cover_.has(edge)) rings_.cut(graph_.edge(edge).a, graph_.edge(edge).b);
    }
    for (const int edge : exchange) {
      if (cover_.has(edge)) rings_.tie(graph_.edge(edge).a, graph_.edge(edge).b);
    }
    meter_.spend(2 * exchange.size());
  }

  /// A spare edge at or near a cycle of at most half the nodes, or Graph::none.
  int edge_to_try() {
    // Renewing the survey then takes a small share of the time.
    if (meter_.spent() - surveyed_at_ > graph_.size() / 4) {
      survey_ = Cycles(cover_);
      surveyed_at_ = meter_.spent();
    }
    int node = random_.pick(survey_.nodes_of(random_.below(survey_.count())));
    if (2 * rings_.length(node) > graph_.size()) return Graph::none;
    while (random_.one_in(2)) node = random_.pick(graph_.arcs(node)).to;
    const auto [to, edge] = random_.pick(graph_.arcs(node));
    const bool crosses = survey_.cycle_of[node] != survey_.cycle_of[to];
    return cover_.is_spare(edge) && (crosses || random_.one_in(4)) ? edge : Graph::none;
  }

  Cover& cover_;
  const Graph& graph_;
  Random& random_;
  Meter& meter_;
  /// The cycles as they were a short while ago, to choose from.
  Cycles survey_;
  std::uint64_t surveyed_at_ = meter_.spent();
  Rings rings_;
};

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
  return !meter.exhausted() && Joiner(cover, random, meter).run(patience);
}

}  // namespace leaper
