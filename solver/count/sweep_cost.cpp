#include "count/sweep_cost.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace leaper {
namespace {

// A node with one edge ends a path, and counts for more, since the ends can be paired in many ways.
constexpr double ways_to_be_an_end = 2;

/// Roughly the time for a state of each size, as measured.
double price_of_state(int slots) {
  if (slots > most_frontier_slots) return HUGE_VAL;
  if (slots > slots_in_two_words) return 6;
  return slots > slots_in_one_word ? 2 : 1;
}

}  // namespace

SweepCost::SweepCost(const EdgeChoices& choices) : choices_(choices) {
  for (int node = 0; node < choices.graph().size(); ++node) untouched_.push_back({{choices, node}});
}

double SweepCost::of(const std::vector<int>& order, double enough) {
  nodes_ = untouched_;
  double states = 1;
  double cost = 0;
  int width = 0;
  int widest = 0;
  for (auto leaving = order.begin(); leaving != order.end() && cost <= enough; ++leaving) {
    nodes_[*leaving].gone = true;
    width -= nodes_[*leaving].entered ? 1 : 0;
    double before = nodes_[*leaving].ways;
    double after = 1;
    for (const auto& [to, edge] : choices_.graph().arcs(*leaving)) {
      Node& node = nodes_[to];
      if (node.gone || choices_.uses()[edge] == Use::cut) continue;
      const bool is_taken = choices_.uses()[edge] == Use::taken;
      width += std::exchange(node.entered, true) ? 0 : 1;
      node.ahead.pass(is_taken);
      node.least = std::max(node.least + (is_taken ? 1 : 0), 2 - node.ahead.all);
      node.most = std::min(node.most + 1, 2 - node.ahead.taken);
      before *= node.ways;
      const bool may_be_end = node.least <= 1 && node.most >= 1;
      node.ways = node.most - node.least + (may_be_end ? ways_to_be_an_end : 1);
      after *= node.ways;
    }
    states *= after / before;
    cost += states;
    widest = std::max(widest, width);
  }
  return cost * price_of_state(widest);
}

}  // namespace leaper
