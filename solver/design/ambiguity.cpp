// Choosing the fewest clues that rule out every other solution is a hitting-set problem. This is
// the greedy method: it takes the clue that rules out most of the solutions known, finds more when
// those are gone, and at the end drops any clue that later ones have made redundant.
//
// A sparse draft needs too many clues for that. It is given every number instead, and thinned.

#include "design/ambiguity.hpp"

#include <algorithm>

#include "design/methods.hpp"
#include "design/sub_budget.hpp"

namespace leaper::designing {
namespace {

constexpr std::size_t solutions_at_a_time = 32;
constexpr int most_greedy_rounds = 24;
// For each of the two stages.
constexpr std::uint64_t work_if_nearly_unique = 4'000'000;
constexpr std::uint64_t work_for_a_draft = 300'000;

/// The node whose clue rules out the most of `others`, and removes those. It may be none.
int best_clue(const Problem& problem, const Order& target, std::vector<Order>& others) {
  const std::vector<int> wanted = clue_values(problem, target);
  std::vector<int> ruled_out(target.size());
  for (const Order& other : others) {
    const std::vector<int> values = clue_values(problem, other);
    for (int node = 0; node < problem.size(); ++node) {
      ruled_out[node] += values[node] != wanted[node] ? 1 : 0;
    }
  }
  const auto best = std::max_element(ruled_out.begin(), ruled_out.end());
  if (*best == 0) return *std::mismatch(target.begin(), target.end(), others[0].begin()).first;
  const int node = static_cast<int>(best - ruled_out.begin());
  std::erase_if(others, [&](const Order& other) {
    return clue_values(problem, other)[node] != wanted[node];
  });
  return node;
}

/// For each node, whether it is a clue or a waypoint.
std::vector<bool> given_nodes(const Problem& problem) {
  std::vector<bool> is_given;
  is_given.reserve(problem.size());
  for (const int clue : problem.clues) is_given.push_back(clue != Problem::blank);
  for (const int node : problem.waypoints) is_given[node] = true;
  return is_given;
}

/// With no other solution known, the middle of the longest run without a clue narrows things most.
int middle_of_longest_gap(const Problem& problem, const Order& target) {
  const std::vector<bool> is_given = given_nodes(problem);
  int best = 0;
  int longest = 0;
  for (int place = 0, run = 0; place < problem.size(); ++place) {
    run = is_given[target[place]] ? 0 : run + 1;
    if (run > longest) best = place - (longest = run) / 2;
  }
  return target[best];
}

/// Gives every clue that is missing, and returns them in an order that is quick to thin.
std::vector<GivenSet> fill_in(Problem& problem, const Puzzle& rules, const Order& target) {
  const std::vector<bool> is_given = given_nodes(problem);
  std::vector<GivenSet> missing;
  for (int node = 0; node < problem.size(); ++node) {
    if (!is_given[node]) missing.push_back({{node}});
  }
  Random(0).shuffle(missing);
  // Without one waypoint a second path may differ anywhere, so no order makes the proofs local.
  if (problem.waypoints.empty()) order_for_cheap_proofs(missing, rules, *problem.graph, target);
  give(problem, merged(missing), target);
  return missing;
}

}  // namespace

std::vector<int> clue_values(const Problem& problem, const Order& order) {
  if (problem.waypoints.empty()) return places_in(order);
  std::vector<int> values(order.size());
  std::size_t passed = 0;
  for (const int node : order) {
    values[node] = static_cast<int>(passed);
    if (passed < problem.waypoints.size() && problem.waypoints[passed] == node) ++passed;
  }
  return values;
}

const Order& most_distinctive(const std::vector<Order>& solutions) {
  const std::size_t size = solutions.front().size();
  const Order* best = &solutions.front();
  int fewest = std::numeric_limits<int>::max();
  std::vector<int> sharing(size);
  for (std::size_t place = 0; place < size; ++place) {
    for (const Order& order : solutions) ++sharing[order[place]];
    for (const Order& order : solutions) {
      if (sharing[order[place]] >= fewest) continue;
      fewest = sharing[order[place]];
      best = &order;
    }
    for (const Order& order : solutions) sharing[order[place]] = 0;
  }
  return *best;
}

Order target_among(const std::vector<Order>& solutions, const Problem& problem,
                   const Order& recorded) {
  const bool fits = !recorded.empty() && broken_givens(problem, recorded).empty();
  return fits ? recorded : most_distinctive(solutions);
}

std::optional<std::vector<GivenSet>> disambiguate(Problem& problem, const Puzzle& rules,
                                                  const Order& target, const Sample& known,
                                                  Meter& meter) {
  std::vector<GivenSet> added;
  std::vector<Order> others = known.solutions;
  const bool is_complete = known.ending == Ending::exhausted;
  const std::uint64_t work =
      others.size() < few_solutions || is_complete ? work_if_nearly_unique : work_for_a_draft;
  const Turn greedy(meter, work);
  bool is_unique = false;
  for (int round = 0; !is_unique && round < most_greedy_rounds && !greedy.is_over(); ++round) {
    std::erase(others, target);
    do {
      added.push_back({{others.empty() ? middle_of_longest_gap(problem, target)
                                       : best_clue(problem, target, others)}});
      give(problem, added.back(), target);
    } while (!others.empty() && meter.spend(others.size() * target.size() / 16));
    if (!meter.spend()) return std::nullopt;
    SubBudget budget(meter, work_for_a_question + 100 * target.size());
    Sample sample = sample_solutions(problem, solutions_at_a_time, budget.meter());
    is_unique = sample.verdict() == Verdict::unique;
    others = std::move(sample.solutions);
  }
  if (!is_unique) {
    if (!meter.spend()) return std::nullopt;
    const std::vector<GivenSet> filling = fill_in(problem, rules, target);
    added.insert(added.begin(), filling.begin(), filling.end());
  }
  return thin_briefly(problem, added, target, is_unique ? work : work_for_a_draft, meter);
}

}  // namespace leaper::designing
