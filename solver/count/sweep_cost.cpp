#include "count/sweep_cost.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace leaper {
namespace {

// A node with one edge ends a path, and counts for more, since the ends can be paired in many ways.
constexpr double ways_to_be_an_end = 2;
// That a neighbour has room for one more edge.
constexpr double chance_to_fit = 0.8;
// Each leading node that is settled leaves a range about this share of the states.
constexpr double share_of_range = 0.5;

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

SweepCost::SweepCost(const EdgeChoices& choices, const SweepItems& half,
                     std::span<const int> leading)
    : SweepCost(choices) {
  is_half_ = true;
  const auto is_other = [&](int node) { return std::ranges::count(leading, node) == 0; };
  for (const int item : half) {
    for_each_reached(choices, item, is_other, [&](int node, bool) {
      untouched_[node].edges_to_settle += is_other(node) ? 0 : 1;
    });
  }
}

double SweepCost::successors(const Node* leaving, int edges) {
  if (leaving == nullptr) return 1 + chance_to_fit * chance_to_fit;
  const double one = edges * chance_to_fit;
  const std::array<double, 3> by_degree{one * (one - chance_to_fit) / 2, one, 1};
  double sum = 0;
  double ways = 0;
  for (int degree = std::max(leaving->least, 0); degree <= leaving->most; ++degree) {
    const double weight = degree == 1 ? ways_to_be_an_end : 1;
    sum += weight * by_degree[degree];
    ways += weight;
  }
  return sum / ways;
}

double SweepCost::of(const SweepItems& order, double enough) {
  nodes_ = untouched_;
  const auto is_gone = [&](int node) { return nodes_[node].gone; };
  double states = 1;
  double cost = 0;
  int width = 0;
  int widest = 0;
  for (auto item = order.begin(); item != order.end() && cost <= enough; ++item) {
    double before = 1;
    double after = 1;
    int edges = 0;
    const bool is_node = *item < std::ssize(nodes_);
    if (is_node) {
      nodes_[*item].gone = true;
      width -= nodes_[*item].entered ? 1 : 0;
      before = nodes_[*item].ways;
    }
    for_each_reached(choices_, *item, is_gone, [&](int reached, bool is_taken) {
      Node& node = nodes_[reached];
      width += std::exchange(node.entered, true) ? 0 : 1;
      node.ahead.pass(is_taken);
      node.least = std::max(node.least + (is_taken ? 1 : 0), 2 - node.ahead.all);
      node.most = std::min(node.most + 1, 2 - node.ahead.taken);
      ++edges;
      before *= node.ways;
      const bool may_be_end = node.least <= 1 && node.most >= 1;
      node.ways = node.most - node.least + (may_be_end ? ways_to_be_an_end : 1);
      after *= node.ways * (--node.edges_to_settle == 0 ? share_of_range : 1);
    });
    const double from = states;
    states *= after / before;
    cost += is_half_ ? (states + from * successors(is_node ? &nodes_[*item] : nullptr, edges)) / 2
                     : states;
    widest = std::max(widest, width);
  }
  last_states_ = states;
  return cost * price_of_state(widest);
}

}  // namespace leaper
