#include "count/frontier_plan.hpp"

#include <algorithm>
#include <cassert>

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

/// Renames the slots so that those of `first` become 0, 1, 2 and so on.
void renumber_slots(FrontierPlan& plan, const std::vector<int>& first) {
  std::vector<int> renamed(plan.slots, Graph::none);
  int next = 0;
  for (const int slot : first) renamed[slot] = next++;
  for (int& slot : renamed) slot = slot == Graph::none ? next++ : slot;
  for (FrontierPlan::Step& step : plan.steps) {
    if (step.slot != Graph::none) step.slot = renamed[step.slot];
    for (FrontierPlan::Neighbour& neighbour : step.neighbours) {
      neighbour.slot = renamed[neighbour.slot];
    }
  }
}

/// Fills in what the plan says of the separator.
void describe_separator(FrontierPlan& plan, const EdgeChoices& choices, const SweepItems& items,
                        const std::vector<int>& separator) {
  std::vector<int> slot_of(choices.graph().size(), Graph::none);
  for (int slot = 0; slot < std::ssize(separator); ++slot) slot_of[separator[slot]] = slot;
  const auto is_elsewhere = [&](int node) { return slot_of[node] == Graph::none; };
  std::vector<FrontierPlan::SeparatorNode> nodes(separator.size());
  plan.separator_edges.resize(separator.size());
  for (const int item : items) {
    for_each_reached(choices, item, is_elsewhere, [&](int node, bool is_taken) {
      EdgesAhead& edges = plan.separator_edges[slot_of[node]];
      edges.taken += is_taken ? 1 : 0;
      nodes[slot_of[node]].edges_left = ++edges.all;
    });
  }
  for (std::size_t at = 0; at < items.size(); ++at) {
    for_each_reached(choices, items[at], is_elsewhere, [&](int node, bool) {
      nodes[slot_of[node]] = {true, nodes[slot_of[node]].edges_left - 1};
      plan.steps[at].separator = nodes;
    });
  }
}

}  // namespace

FrontierPlan::FrontierPlan(const EdgeChoices& choices, const SweepItems& items,
                           const std::vector<int>& separator) {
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

  const auto is_gone = [&](int node) -> bool { return gone[node]; };
  for (const int item : items) {
    Step& step = steps.emplace_back();
    if (item < graph.size()) {
      step.slot = enter(item);
      gone[item] = true;
      free_slots.push_back(step.slot);
    }
    for_each_reached(choices, item, is_gone, [&](int node, bool is_taken) {
      ahead[node].pass(is_taken);
      step.neighbours.push_back(neighbour_of(enter(node), ahead[node], is_taken));
    });
    if (entered == graph.size()) step.remaining = entered - static_cast<int>(steps.size());
  }
  if (separator.empty()) return;

  // The other half has a node of its own, so no cycle closes in this one.
  assert(entered < graph.size());
  std::vector<int> separator_slots(separator.size());
  std::transform(separator.begin(), separator.end(), separator_slots.begin(), enter);
  renumber_slots(*this, separator_slots);
  describe_separator(*this, choices, items, separator);
}

}  // namespace leaper
