#include "count/frontier_plan.hpp"

namespace leaper {
namespace {

FrontierPlan::Neighbour neighbour_of(int slot, const EdgesAhead& ahead, bool is_taken) {
  FrontierPlan::Neighbour neighbour{slot};
  for (int degree = 0; degree <= 2; ++degree) {
    if (ahead.can_finish(degree + 1)) neighbour.may_take |= 1 << degree;
    if (ahead.can_finish(degree) && !is_taken) neighbour.may_skip |= 1 << degree;
  }
  return neighbour;
}

}  // namespace

FrontierPlan::FrontierPlan(const EdgeChoices& choices, const std::vector<int>& order) {
  const Graph& graph = choices.graph();
  std::vector<EdgesAhead> ahead;
  ahead.reserve(graph.size());
  for (int node = 0; node < graph.size(); ++node) ahead.emplace_back(choices, node);
  std::vector<bool> gone(graph.size());

  std::vector<int> slot_of(graph.size(), Graph::none);
  std::vector<int> free_slots;
  int entered = 0;
  const auto enter = [&](int node) {
    if (slot_of[node] != Graph::none) return slot_of[node];
    if (free_slots.empty()) free_slots.push_back(slots++);
    slot_of[node] = free_slots.back();
    free_slots.pop_back();
    ++entered;
    return slot_of[node];
  };

  for (const int node : order) {
    Step& step = steps.emplace_back(Step{enter(node)});
    gone[node] = true;
    free_slots.push_back(step.slot);
    for (const auto& [to, edge] : graph.arcs(node)) {
      if (gone[to] || choices.uses()[edge] == Use::cut) continue;
      const bool is_taken = choices.uses()[edge] == Use::taken;
      ahead[to].pass(is_taken);
      step.neighbours.push_back(neighbour_of(enter(to), ahead[to], is_taken));
    }
    if (entered == graph.size()) step.remaining = entered - static_cast<int>(steps.size());
  }
}

}  // namespace leaper
