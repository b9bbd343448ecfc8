#include "graph/edge_choices.hpp"

namespace leaper {

EdgeChoices::EdgeChoices(const Graph& graph)
    : graph_(graph), uses_(graph.edge_count(), Use::open), nodes_(graph.size()) {
  for (int node = 0; node < graph.size(); ++node) {
    nodes_[node] = {.open = graph.degree(node), .far_end = node};
  }
}

bool EdgeChoices::start(const std::vector<int>& required) {
  for (const int edge : required) {
    if (edge == Graph::none || !decide(edge, Use::taken)) return false;
  }
  const std::size_t from = mark();
  for (int node = 0; node < graph_.size(); ++node) {
    if (!settle(node)) return false;
  }
  return propagate(from);
}

bool EdgeChoices::decide(int edge, Use use) {
  if (uses_[edge] != Use::open) return uses_[edge] == use;
  const std::size_t from = mark();
  if (use == Use::cut) record(edge, Use::cut);
  return (use == Use::cut || take(edge)) && propagate(from);
}

void EdgeChoices::undo(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) {
    const Step& step = trail_.back();
    const auto [a, b] = graph_.edge(step.edge);
    ++nodes_[a].open;
    ++nodes_[b].open;
    if (uses_[step.edge] == Use::taken) {
      ++nodes_[a].need;
      ++nodes_[b].need;
      nodes_[step.far_a].far_end = a;
      nodes_[step.far_b].far_end = b;
      --taken_;
    }
    uses_[step.edge] = Use::open;
  }
}

void EdgeChoices::record(int edge, Use use) {
  const auto [a, b] = graph_.edge(edge);
  uses_[edge] = use;
  --nodes_[a].open;
  --nodes_[b].open;
  trail_.push_back({edge, far_end(a), far_end(b)});
  ++work_;
}

bool EdgeChoices::take(int edge) {
  const auto [a, b] = graph_.edge(edge);
  const int far_a = far_end(a);
  const int far_b = far_end(b);
  if (need(a) == 0 || need(b) == 0 || (far_a == b && taken_ + 1 < graph_.size())) return false;
  record(edge, Use::taken);
  --nodes_[a].need;
  --nodes_[b].need;
  nodes_[far_a].far_end = far_b;
  nodes_[far_b].far_end = far_a;
  if (++taken_ + 1 < graph_.size()) {
    const int closing = graph_.edge_between(far_a, far_b);
    if (closing != Graph::none && uses_[closing] == Use::open) record(closing, Use::cut);
  }
  return true;
}

bool EdgeChoices::settle(int node) {
  const Node& state = nodes_[node];
  if (state.open == 0 || state.open < state.need) return state.need == 0;
  if (state.need > 0 && state.open > state.need) return true;
  for (const Graph::Arc& arc : graph_.arcs(node)) {
    if (uses_[arc.edge] != Use::open) continue;
    if (state.need == 0) {
      record(arc.edge, Use::cut);
    } else if (!take(arc.edge)) {
      return false;
    }
  }
  return state.need == 0;
}

bool EdgeChoices::propagate(std::size_t from) {
  for (std::size_t at = from; at < trail_.size(); ++at) {
    const auto [a, b] = graph_.edge(trail_[at].edge);
    if (!settle(a) || !settle(b)) return false;
  }
  return true;
}

}  // namespace leaper
