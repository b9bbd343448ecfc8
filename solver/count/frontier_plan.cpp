#include "count/frontier_plan.hpp"

#include <algorithm>
#include <cmath>

namespace leaper {
namespace {

/// A node's edges, as the sweep passes.
struct Account {
  int slot = Graph::none;
  bool gone = false;
  int behind = 0;
  int taken_behind = 0;
  int ahead = 0;
  int taken_ahead = 0;

  bool can_finish(int degree) const { return degree + taken_ahead <= 2 && degree + ahead >= 2; }

  /// The logarithm of how much it multiplies the states by. With one edge it ends a path, and
  /// counts for more, since the ends can be paired in many ways.
  double freedom() const {
    double ways = 0;
    for (int degree = taken_behind; degree <= std::min(behind, 2); ++degree) {
      if (can_finish(degree)) ways += degree == 1 ? 2 : 1;
    }
    return ways > 0 ? std::log(ways) : 0;
  }
};

class Slots {
 public:
  int take() {
    if (free_.empty()) return count_++;
    const int slot = free_.back();
    free_.pop_back();
    return slot;
  }
  void give_back(int slot) { free_.push_back(slot); }
  int count() const { return count_; }
  int in_use() const { return count_ - static_cast<int>(free_.size()); }

 private:
  int count_ = 0;
  std::vector<int> free_;
};

FrontierPlan::Neighbour pass_edge(Account& account, bool taken) {
  ++account.behind;
  --account.ahead;
  account.taken_behind += taken ? 1 : 0;
  account.taken_ahead -= taken ? 1 : 0;
  FrontierPlan::Neighbour neighbour{account.slot};
  for (int degree = 0; degree <= 2; ++degree) {
    if (account.can_finish(degree + 1)) neighbour.may_take |= 1 << degree;
    if (account.can_finish(degree) && !taken) neighbour.may_skip |= 1 << degree;
  }
  return neighbour;
}

}  // namespace

FrontierPlan::FrontierPlan(const Choices& choices, const std::vector<int>& order) {
  const Graph& graph = choices.graph();
  std::vector<Account> accounts(graph.size());
  for (int node = 0; node < graph.size(); ++node) {
    accounts[node].taken_ahead = 2 - choices.need(node);
    accounts[node].ahead = accounts[node].taken_ahead + choices.open_edges(node);
  }

  Slots frontier;
  double freedom = 0;
  const auto leave_freedom = [&](Account& account) {
    if (account.slot == Graph::none) account.slot = frontier.take();
    freedom -= account.freedom();
  };
  for (const int node : order) {
    Account& own = accounts[node];
    leave_freedom(own);
    own.gone = true;
    frontier.give_back(own.slot);
    Step& step = steps.emplace_back(Step{own.slot});
    for (const auto& [to, edge] : graph.arcs(node)) {
      if (accounts[to].gone || choices.uses()[edge] == Use::cut) continue;
      leave_freedom(accounts[to]);
      step.neighbours.push_back(pass_edge(accounts[to], choices.uses()[edge] == Use::taken));
      freedom += accounts[to].freedom();
    }
    if (frontier.in_use() + std::ssize(steps) == graph.size()) step.remaining = frontier.in_use();
    cost += std::exp(freedom);
  }
  slots = frontier.count();
}

}  // namespace leaper
