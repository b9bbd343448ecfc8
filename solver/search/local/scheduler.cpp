#include "search/local/scheduler.hpp"

#include <algorithm>
#include <utility>

namespace leaper::search {
namespace {

// The deep work that goes before its first turn: more than most proofs and easy boards ever do.
constexpr std::int64_t work_to_wait = 200'000;
// Its work for each unit of the CDCL solver's deep work, which seldom ends in a solution.
constexpr int shares_of_work = 6;
// The cells within two moves of a king. A piece that reaches more leaps over its own path, so the
// CDCL solver seldom walls itself in. Its deep work is then more likely a proof, and gets the
// larger share.
constexpr int reach_of_a_king = 25;
// It remembers every solution given, so it retires after this many.
constexpr std::size_t most_remembered = 128;
// With so many numbers and no clue among them, the CDCL solver is slow even to make a decision.
constexpr int vast_gap = 1'000;
constexpr std::int64_t head_start_per_cell = 5'000;

bool is_among(const std::vector<Order>& orders, const Order& order) {
  return std::find(orders.begin(), orders.end(), order) != orders.end();
}

bool reaches_far(const Model& model) {
  std::vector<int> seen_from(model.size(), -1);
  const auto for_neighbours = [&](int cell, const auto& visit) {
    for (const Slot& slot : std::span(model.slots(cell), model.degree(cell))) {
      if (slot.neighbour != model.size()) visit(slot.neighbour);
    }
  };
  for (int cell = 0; cell < model.size(); ++cell) {
    int reach = 0;
    for_neighbours(cell, [&](int next) {
      for_neighbours(
          next, [&](int other) { reach += int{std::exchange(seen_from[other], cell) != cell}; });
    });
    if (reach > reach_of_a_king) return true;
  }
  return false;
}

bool has_vast_gap(const Model& model) {
  if (model.size() < vast_gap) return false;
  std::vector<int> clues = model.clues();
  std::sort(clues.begin(), clues.end());
  int last = 0;
  for (const int number : clues) {
    if (number - last >= vast_gap) return true;
    last = number;
  }
  return model.size() - last >= vast_gap;
}

}  // namespace

LocalSearchScheduler::LocalSearchScheduler(const Problem& problem, const Model& model)
    : problem_(problem),
      model_(model),
      allowance_(has_vast_gap(model) ? head_start_per_cell * model.size()
                                     : -shares_of_work * work_to_wait),
      retired_(!NegotiatedRouter::suits(problem)) {}

void LocalSearchScheduler::start_from(const Order& solution) {
  if (has_known_) return;
  known_ = solution;
  has_known_ = true;
}

void LocalSearchScheduler::credit(std::uint64_t deep_work) {
  const auto work = static_cast<std::int64_t>(deep_work);
  allowance_ += favoured_ ? work * shares_of_work : work / shares_of_work;
}

std::optional<Order> LocalSearchScheduler::take_turn(Meter& meter) {
  while (!retired_ && allowance_ > 0 && !meter.exhausted()) {
    const std::uint64_t before = meter.spent();
    std::optional<Order> order = round(meter);
    allowance_ -= static_cast<std::int64_t>(meter.spent() - before);
    if (order) return order;
  }
  return std::nullopt;
}

std::optional<Order> LocalSearchScheduler::round(Meter& meter) {
  if (rotation_) return rotation_->round(meter);
  if (router_) {
    if (!router_->has_solution() && has_known_) router_->adopt(known_);
    return router_->round(meter);
  }
  if (PosaRotation::suits(model_)) {
    rotation_.emplace(model_);
  } else {
    favoured_ = !reaches_far(model_);
    if (!router_.emplace(problem_, model_).possible()) retired_ = true;
  }
  return std::nullopt;
}

bool LocalSearchScheduler::admit_own(const Order& order) {
  if (retired_ || is_among(own_, order) || is_among(learned_, order)) return false;
  remember(own_, order);
  return true;
}

bool LocalSearchScheduler::admit_learned(const Order& order) {
  if (is_among(own_, order)) return false;
  if (retired_) return true;
  start_from(order);
  remember(learned_, order);
  return true;
}

void LocalSearchScheduler::remember(std::vector<Order>& orders, const Order& order) {
  orders.push_back(order);
  if (own_.size() + learned_.size() == most_remembered) retired_ = true;
}

}  // namespace leaper::search
