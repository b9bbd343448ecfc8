// The state is a 2-factor: two edges at every cell. It falls into strands, from one clue to
// another, and loops that hold no clue. A loop has a cost, and so has a strand that joins the wrong
// clues or has the wrong length; at no cost it is a solution.
//
// A step exchanges the edges of a random alternating cycle, and is kept by the Metropolis rule:
//
//     a--b      a  b     That splits off a loop, takes one in, or swaps the ends of two strands.
//           ->  |  |     Splitting a loop from one strand and joining it to another moves cells
//     d--c      d  c     between them. Longer cycles go round holes.
//
// The temperature is constant. To leave a local minimum, a fault costs more the longer it lasts.

#include "search/local/cycle_annealer.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "graph/edge_choices.hpp"
#include "graph/refutation.hpp"
#include "graph/two_factor.hpp"

namespace leaper::search {
namespace {

// Tuned on sparse Numbrix and Zip boards with walls and holes.
constexpr int temperature = 30;
constexpr int loop_cost = 200;
constexpr int wrong_pair_cost = 200;
constexpr int cost_per_rank_skipped = 50;
constexpr int cost_per_wrong_move = 30;
// Beyond so many moves, each costs a quarter, so that a long strand can still be cut and rejoined.
constexpr int small_error = 4;
constexpr int weight_scale = 16;
constexpr int pair_weight_rise = 40 * weight_scale;
constexpr int length_weight_rise = 10 * weight_scale;
constexpr int rounds_to_fade_pairs = 64;
constexpr int rounds_to_fade_lengths = 16;
constexpr int draws_per_cell_and_round = 3;
constexpr std::size_t longest_exchange = 24;
constexpr int odds_of_moving_an_end = 12;

constexpr int steps_per_edge_drawn = 8;
constexpr int steps_walked_per_unit = 24;

}  // namespace

bool CycleAnnealer::suits(const Problem& problem) {
  return problem.has_inner_clues() && problem.can_reverse() && problem.size() > 3;
}

CycleAnnealer::CycleAnnealer(const Problem& problem, Meter& meter, OnOrder on_order)
    : problem_(problem),
      meter_(meter),
      on_order_(std::move(on_order)),
      cycles_(problem),
      nodes_(cycles_.graph().size()),
      open_(nodes_.size()) {
  rank_clues();
  possible_ = cover_board();
}

void CycleAnnealer::rank_clues() {
  for (int hub = problem_.size(); hub < std::ssize(nodes_); ++hub) {
    hubs_.push_back(hub);
    nodes_[hub].rank = 0;
  }
  std::vector<int> clued = problem_.waypoints;
  if (clued.empty()) {
    for (int node = 0; node < problem_.size(); ++node) {
      if (problem_.clues[node] != Problem::blank) clued.push_back(node);
    }
    std::ranges::sort(clued, {}, [&](int node) { return problem_.clues[node]; });
    std::vector<int> numbers(hubs_.empty() ? 0 : 1, -1);
    for (const int node : clued) numbers.push_back(problem_.clues[node]);
    numbers.push_back(problem_.size() + (hubs_.empty() ? numbers.front() : 0));
    for (std::size_t i = 1; i < numbers.size(); ++i) gaps_.push_back(numbers[i] - numbers[i - 1]);
  }
  int ranks = hubs_.empty() ? 0 : 1;
  for (const int node : clued) nodes_[node].rank = ranks++;
  pair_weights_.resize(ranks);
  length_weights_.resize(ranks);
}

bool CycleAnnealer::cover_board() {
  const Graph& graph = cycles_.graph();
  EdgeChoices choices(graph);
  if (refute_by_forced_edges(choices, cycles_.required()) || refute_by_shortage(choices, meter_)) {
    return false;
  }
  TwoFactor factor(graph, choices.uses());
  if (!factor.fill(meter_)) return false;
  for (int node = 0; node < graph.size(); ++node) {
    for (const int side : {0, 1}) {
      const int edge = factor.edges_at(node)[side];
      nodes_[node].joined[side] = graph.across(edge, node);
      if (!factor.can_drop(edge)) nodes_[node].forced[side] = graph.across(edge, node);
    }
    for (const auto& [to, edge] : graph.arcs(node)) {
      if (choices.uses()[edge] == Use::open) open_[node].push_back(to);
    }
  }
  return true;
}

Engine::State CycleAnnealer::run(std::uint64_t work) {
  if (!possible_) return State::retired;
  for (const Turn turn(meter_, work); !turn.is_over();) {
    const bool reweighs = --draws_left_ < 0;
    const bool has_exchange = !reweighs && draw_exchange();
    if (reweighs) reweigh();
    if (has_exchange) try_exchange();
    meter_.spend(steps_ / steps_walked_per_unit);
    steps_ %= steps_walked_per_unit;
    if (cost_ > 0 || !(reweighs || has_exchange)) continue;
    meter_.spend(problem_.size() / 8);
    const std::optional<Order> order = solution();
    if (order && !on_order_(*order)) return State::satisfied;
  }
  return State::paused;
}

void CycleAnnealer::reweigh() {
  for (std::vector<Weight>* weights : {&pair_weights_, &length_weights_}) {
    for (Weight& weight : *weights) weight.is_violated = false;
  }
  total_cost();
  const auto update = [](std::vector<Weight>& weights, int rise, int rounds_to_fade) {
    for (Weight& weight : weights) {
      weight.extra += (weight.is_violated ? rise : 0) - weight.extra / rounds_to_fade;
    }
  };
  update(pair_weights_, pair_weight_rise, rounds_to_fade_pairs);
  update(length_weights_, length_weight_rise, rounds_to_fade_lengths);
  cost_ = total_cost();
  draws_left_ = draws_per_cell_and_round * problem_.size();
}

int CycleAnnealer::total_cost() {
  ++walks_;
  int cost = 0;
  for (int node = 0; node < problem_.size(); ++node) {
    for (const int next : nodes_[node].joined) cost += node < next ? cost_of_strand(node, next) : 0;
  }
  return cost;
}

// Drops an edge and adds one by turns, never meeting a node twice, until it can close the cycle.
bool CycleAnnealer::draw_exchange() {
  constexpr int tries_to_add = 4;
  const bool moves_end = !hubs_.empty() && random_.one_in(odds_of_moving_an_end);
  const int origin = moves_end ? random_.pick(hubs_) : random_.below(problem_.size());
  ++walks_;
  exchange_.clear();
  for (int node = origin; exchange_.size() < longest_exchange;) {
    steps_ += steps_per_edge_drawn;
    nodes_[node].seen = walks_;
    const auto can_drop = [&](int to) {
      const Node& other = nodes_[to];
      return other.seen != walks_ && other.forced[0] != node && other.forced[1] != node;
    };
    int end = random_.pick(nodes_[node].joined);
    if (!can_drop(end)) end = nodes_[node].after(end);
    if (!can_drop(end)) return false;
    nodes_[end].seen = walks_;
    exchange_.insert(exchange_.end(), {node, end});
    const std::vector<int>& open = open_[end];
    if (!nodes_[end].is_joined(origin) && std::ranges::find(open, origin) != open.end())
      return true;
    int tries = 0;
    do {
      if (++tries > tries_to_add) return false;
      node = random_.pick(open);
    } while (node >= problem_.size() || nodes_[node].seen == walks_ || nodes_[end].is_joined(node));
  }
  return false;
}

// A rise of one `temperature` halves the chance. Whole numbers make it the same on any machine.
void CycleAnnealer::try_exchange() {
  const int before = cost_of_edges(0);
  flip(0);
  const int rise = cost_of_edges(1) - before;
  const int halvings = std::countl_zero(random_.next());
  if (rise <= temperature * halvings + random_.below(temperature)) {
    cost_ += rise;
  } else {
    flip(1);
  }
}

// Drops every other edge of the exchange, and adds the rest.
void CycleAnnealer::flip(int first_dropped) {
  const int size = static_cast<int>(exchange_.size());
  for (int place = 0; place < size; ++place) {
    int dropped = exchange_[place + 1 == size ? 0 : place + 1];
    int added = exchange_[place == 0 ? size - 1 : place - 1];
    if (place % 2 != first_dropped) std::swap(dropped, added);
    std::array<int, 2>& joined = nodes_[exchange_[place]].joined;
    joined[joined[0] == dropped ? 0 : 1] = added;
  }
}

// Of the strands and loops through every other edge of the exchange.
int CycleAnnealer::cost_of_edges(int first) {
  ++walks_;
  int cost = 0;
  for (std::size_t place = first; place < exchange_.size(); place += 2) {
    cost += cost_of_strand(exchange_[place], exchange_[(place + 1) % exchange_.size()]);
  }
  return cost;
}

// Of the strand or loop through the edge a-b, or 0 if this walk has counted that already.
int CycleAnnealer::cost_of_strand(int a, int b) {
  if (nodes_[a].seen == walks_ || nodes_[b].seen == walks_) return 0;
  int moves = 1;
  const auto rank_reached = [&](int behind, int node) {
    for (; nodes_[node].rank == no_rank && nodes_[node].seen != walks_; ++moves) {
      nodes_[node].seen = walks_;
      behind = std::exchange(node, nodes_[node].after(behind));
    }
    return nodes_[node].rank;
  };
  const int ahead = rank_reached(a, b);
  const int behind = rank_reached(b, a);
  steps_ += moves;
  return ahead == no_rank ? loop_cost : cost_between(ahead, behind, moves);
}

// It also marks the weights of what is violated.
int CycleAnnealer::cost_between(int rank, int other_rank, int moves) {
  const int ranks = static_cast<int>(pair_weights_.size());
  const auto [low, high] = std::minmax(rank, other_rank);
  const bool is_inner = high - low == 1;
  const bool is_outer = high - low == ranks - 1;  // From the last rank round to the first.
  if (!is_inner && !is_outer) {
    pair_weights_[low].is_violated = pair_weights_[high].is_violated = true;
    const int skipped = std::abs(std::min(high - low, ranks - (high - low)) - 1);
    return wrong_pair_cost + cost_per_rank_skipped * skipped +
           (pair_weights_[low].extra + pair_weights_[high].extra) / (2 * weight_scale);
  }
  if (gaps_.empty()) return 0;
  const auto error_as = [&](int gap) { return std::abs(moves - gaps_[gap]); };
  const int gap = !is_outer || (is_inner && error_as(low) < error_as(high)) ? low : high;
  const int error = error_as(gap);
  if (error == 0) return 0;
  length_weights_[gap].is_violated = true;
  const int per_move = cost_per_wrong_move + length_weights_[gap].extra / weight_scale;
  return per_move * (3 * std::min(error, small_error) + error) / 4;
}

// With only one or two ranks, a 2-factor of no cost may yet be no solution.
std::optional<Order> CycleAnnealer::solution() const {
  Order order;
  const int start = static_cast<int>(nodes_.size()) - 1;
  int node = start;
  int behind = nodes_[start].joined[0];
  do {
    if (node < problem_.size()) order.push_back(node);
    behind = std::exchange(node, nodes_[node].after(behind));
  } while (node != start);
  if (std::ssize(order) < problem_.size()) return std::nullopt;
  for (int direction = 0; direction < 2; ++direction, std::ranges::reverse(order)) {
    if (hubs_.empty()) {
      const auto clued = std::ranges::find(order, 0, [&](int own) { return nodes_[own].rank; });
      const auto early = clued - order.begin() - problem_.clues[*clued] + problem_.size();
      std::rotate(order.begin(), order.begin() + early % problem_.size(), order.end());
    }
    if (problem_.is_solved_by(order)) return order;
  }
  return std::nullopt;
}

}  // namespace leaper::search
