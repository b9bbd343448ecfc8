// A second opinion: the problem as a formula for CaDiCaL. It shares no reasoning with our own
// search, so that each can test the other.
//
// A variable says "this node holds this number", and every node and number has exactly one. A node
// that holds k has a successor that holds k + 1. That is the whole puzzle; the variables for moves
// are implied by it, and are there because they make for much shorter proofs.

#include "search/sat/sat.hpp"

#include <algorithm>
#include <map>

#include <cadical.hpp>
#include <fmt/core.h>

#include "leaper/error.hpp"

namespace leaper {
namespace {

constexpr std::int64_t most_placements = 2'000'000;
constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;
constexpr int work_per_poll = 200;
constexpr std::size_t most_for_pairwise = 6;

using Literals = std::vector<int>;

// For each number, the nodes that walks from the clues on either side of it can reach.
std::vector<std::vector<bool>> reachable_placements(const Problem& problem, Meter& meter) {
  const MoveGraph& graph = *problem.graph;
  const int size = problem.size();
  std::vector<bool> blanks(size);
  for (int node = 0; node < size; ++node) blanks[node] = problem.clues[node] == Problem::blank;
  std::vector<std::vector<bool>> possible(size, blanks);
  for (int node = 0; node < size; ++node) {
    if (blanks[node]) continue;
    possible[problem.clues[node]].assign(size, false);
    possible[problem.clues[node]][node] = true;
  }
  const auto keep_adjacent = [&](int number, int other) {
    for (int node = 0; node < size; ++node) {
      if (!possible[number][node]) continue;
      const auto near = other > number ? graph.successors(node) : graph.predecessors(node);
      possible[number][node] =
          std::any_of(near.begin(), near.end(), [&](int next) { return possible[other][next]; });
    }
    return meter.spend(size / 16 + 1);
  };
  for (int number = 1; number < size && keep_adjacent(number, number - 1);) ++number;
  for (int number = size - 2; number >= 0 && keep_adjacent(number, number + 1);) --number;
  return possible;
}

class Formula : CaDiCaL::Terminator {
 public:
  Formula(const Problem& problem, Meter& meter)
      : problem_(problem), graph_(*problem.graph), size_(problem.size()), meter_(meter) {
    solver_.set("quiet", 1);
    solver_.connect_terminator(this);
    add({-never_});
    add_placements();
    add_moves();
    add_links();
    add_waypoints();
  }

  Ending run(const OnOrder& on_order) {
    while (!meter_.exhausted()) {
      const int answer = solver_.solve();
      if (answer == unsatisfiable) return Ending::exhausted;
      if (answer != satisfiable) break;
      Order order(size_);
      Literals something_differs;
      for (int node = 0; node < size_; ++node) {
        for (const auto& [number, variable] : placements_[node]) {
          if (solver_.val(variable) < 0) continue;
          order[number] = node;
          something_differs.push_back(-variable);
        }
      }
      if (!on_order(order)) return Ending::satisfied;
      add(something_differs);
    }
    return Ending::cut_short;
  }

 private:
  bool terminate() override { return !meter_.spend(work_per_poll); }

  int fresh() { return ++variables_; }

  int holds(int node, int number) const {
    if (problem_.closed) number = (number + size_) % size_;
    const auto found = placements_[node].find(number);
    return found == placements_[node].end() ? never_ : found->second;
  }

  void add(const Literals& clause) {
    for (const int literal : clause) solver_.add(literal);
    solver_.add(0);
    meter_.spend(clause.size());
  }

  void add_exactly_one(Literals literals) {
    std::erase(literals, never_);
    add(literals);
    if (literals.size() <= most_for_pairwise) {
      for (std::size_t i = 0; i < literals.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) add({-literals[i], -literals[j]});
      }
      return;
    }
    int any_earlier = never_;
    for (const int literal : literals) {
      const int any_so_far = fresh();
      add({-any_earlier, -literal});
      add({-any_earlier, any_so_far});
      add({-literal, any_so_far});
      any_earlier = any_so_far;
    }
  }

  void add_placements() {
    const std::vector<std::vector<bool>> possible = reachable_placements(problem_, meter_);
    placements_.resize(size_);
    std::int64_t count = 0;
    for (int number = 0; number < size_ && !meter_.exhausted(); ++number) {
      count += std::count(possible[number].begin(), possible[number].end(), true);
    }
    if (count > most_placements) {
      throw Error(fmt::format("the sat method takes up to {} placements, and this puzzle has {}",
                              most_placements, count));
    }
    for (int number = 0; number < size_ && !meter_.exhausted(); ++number) {
      Literals places;
      for (int node = 0; node < size_; ++node) {
        if (possible[number][node]) places.push_back(placements_[node][number] = fresh());
      }
      add_exactly_one(places);
    }
    for (int node = 0; node < size_ && !meter_.exhausted(); ++node) {
      Literals numbers;
      for (const auto& placement : placements_[node]) numbers.push_back(placement.second);
      add_exactly_one(numbers);
    }
  }

  void add_moves() {
    for (int node = 0; node < size_ && !meter_.exhausted(); ++node) {
      add_side(node, graph_.successors(node), 1);
      add_side(node, graph_.predecessors(node), -1);
    }
  }

  int move(int from, int to) {
    int& variable = moves_[{from, to}];
    return variable != 0 ? variable : variable = fresh();
  }

  // One of `near` holds the node's number plus `step`, unless the path ends here.
  void add_side(int node, std::span<const int> near, int step) {
    const int end = step > 0 ? size_ - 1 : 0;
    Literals ways{problem_.closed ? never_ : holds(node, end)};
    for (const int other : near) ways.push_back(step > 0 ? move(node, other) : move(other, node));
    add_exactly_one(ways);
    for (const auto& [number, here] : placements_[node]) {
      if (number == end && !problem_.closed) continue;
      Literals continues{-here};
      for (std::size_t i = 0; i < near.size(); ++i) {
        const int there = holds(near[i], number + step);
        add({-here, -ways[i + 1], there});
        if (there == never_) continue;
        continues.push_back(there);
        if (step > 0) add({-here, -there, ways[i + 1]});
      }
      add(continues);
    }
  }

  void add_links() {
    for (const auto& [a, b] : problem_.links) {
      add({graph_.has_move(a, b) ? move(a, b) : never_,
           graph_.has_move(b, a) ? move(b, a) : never_});
    }
  }

  void add_waypoints() {
    const std::vector<int>& waypoints = problem_.waypoints;
    if (waypoints.empty()) return;
    add({holds(waypoints.front(), 0)});
    add({holds(waypoints.back(), size_ - 1)});
    for (std::size_t i = 1; i < waypoints.size() && !meter_.exhausted(); ++i) {
      int passed = never_;  // The waypoint before holds a smaller number than this one.
      for (int number = 0; number < size_; ++number) {
        add({-holds(waypoints[i], number), passed});
        const int passed_next = fresh();
        add({-passed_next, passed, holds(waypoints[i - 1], number)});
        passed = passed_next;
      }
    }
  }

  const Problem& problem_;
  const MoveGraph& graph_;
  const int size_;
  Meter& meter_;
  CaDiCaL::Solver solver_;
  int variables_ = 0;
  const int never_ = fresh();
  std::vector<std::map<int, int>> placements_;  // For each node, from number to variable.
  std::map<std::pair<int, int>, int> moves_;
};

}  // namespace

Ending find_by_sat(const Problem& problem, Meter& meter, const OnOrder& on_order) {
  return Formula(problem, meter).run(on_order);
}

}  // namespace leaper
