// A puzzle as a formula. It shares no reasoning with our own search, so that each can test the
// other, and it is what a certificate refutes.
//
// Every node and every number has exactly one placement, and a node that holds k has a successor
// that holds k + 1. For a plain puzzle that is all. The variables for steps between nodes follow
// from it; they are there because they make proofs much shorter, and links and trails are stated
// with them.
//
// Every clause is true of every solution, whatever Placements pruned. A large board would need
// dozens of clauses for each pruned placement, so it gets just those that make it false.

#include "search/sat/formula.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace leaper::sat {
namespace {

using Literals = std::vector<int>;
using Status = Placements::Status;
constexpr int never = Cnf::never;

// "At most two edges" takes a clause for every three of them.
constexpr std::size_t most_edges_at_a_node = 12;
// Up to here, all the clauses take a few megabytes.
constexpr int most_cells_in_full = 100;

/// Literals for which of two nodes holds the lower number, defined when first asked for.
class Precedence {
 public:
  Precedence(int nodes, const Placements& placements, Cnf& cnf)
      : placements_(placements), cnf_(cnf), ladders_(nodes) {}

  int before(int a, int b) {
    if (a > b) return -before(b, a);
    int& variable = pairs_[{a, b}];
    if (variable != 0) return variable;
    variable = cnf_.new_variable();
    for (const int number : placements_.numbers(b)) {
      cnf_.add({-variable, -at_most(b, number), at_most(a, number - 1)});
    }
    for (const int number : placements_.numbers(a)) {
      cnf_.add({variable, -at_most(a, number), at_most(b, number - 1)});
    }
    return variable;
  }

 private:
  /// The node holds this number or a lower one.
  int at_most(int node, int number) {
    const std::span<const int> numbers = placements_.numbers(node);
    if (ladders_[node].empty()) define_ladder(node);
    return ladders_[node]
                   [std::upper_bound(numbers.begin(), numbers.end(), number) - numbers.begin()];
  }

  /// Rung i says that the node holds one of its first i numbers.
  void define_ladder(int node) {
    const std::span<const int> numbers = placements_.numbers(node);
    Literals& ladder = ladders_[node] = {never};
    for (const int number : numbers) {
      const int here = placements_.holds(node, number);
      const int below = ladder.back();
      const int rung = number == numbers.back() ? -never : cnf_.new_variable();
      cnf_.add({-below, rung});
      cnf_.add({-here, rung});
      cnf_.add({-here, -below});
      cnf_.add({-rung, below, here});
      ladder.push_back(rung);
    }
  }

  const Placements& placements_;
  Cnf& cnf_;
  std::vector<Literals> ladders_;
  std::map<std::pair<int, int>, int> pairs_;
};

class Encoder {
 public:
  Encoder(const Problem& problem, const Placements& placements, Cnf& cnf)
      : problem_(problem),
        graph_(*problem.graph),
        size_(problem.size()),
        placements_(placements),
        cnf_(cnf),
        precedence_(size_, placements, cnf) {}

  void encode() {
    add_givens();
    add_neighbours();
    if (is_abridged()) omit_satisfied();
    add_permutation();
    if (suits_edges()) {
      add_edges();
    } else {
      add_arcs();
    }
    add_links();
    add_waypoints();
    add_trail();
  }

 private:
  /// On a closed tour the first number follows the last.
  int holds(int node, int number) const {
    return placements_.holds(node, problem_.closed ? (number + size_) % size_ : number);
  }
  /// The path stops at this node, going up (`way` 1) or down (-1) the numbers.
  int ends_at(int node, int way) const {
    return problem_.closed ? never : holds(node, way > 0 ? size_ - 1 : 0);
  }
  std::span<const int> neighbours(int node, int way) const {
    return way > 0 ? graph_.successors(node) : graph_.predecessors(node);
  }

  bool is_abridged() const {
    return size_ > most_cells_in_full && placements_.count() == size_ * size_;
  }

  void add_givens() {
    cnf_.section(
        "Each clue and end waypoint holds its number. No cell holds a number that the puzzle "
        "forbids it.");
    for (const auto& [node, number] : placements_.givens()) cnf_.add({holds(node, number)});
    for (int variable = 1; variable <= placements_.count(); ++variable) {
      if (placements_.status(variable) == Status::forbidden) cnf_.add({-variable});
    }
  }

  void omit_satisfied() {
    cnf_.section(
        "If a given is on its cell, no other number is there, and it is nowhere else. Unit "
        "propagation now makes most placements false. Later clauses that this satisfies are left "
        "out.");
    for (const auto& [node, number] : placements_.givens()) {
      const int given = holds(node, number);
      for (int other = 0; other < size_; ++other) {
        if (other != number) cnf_.add({-given, -holds(node, other)});
        if (other != node) cnf_.add({-given, -holds(other, number)});
      }
    }
    cnf_.omit_satisfied([&placements = placements_](int variable) {
      return variable <= placements.count() && placements.status(variable) != Status::open;
    });
  }

  void add_permutation() {
    cnf_.section("Each cell holds exactly one number, and each number is on exactly one cell.");
    std::vector<Literals> places(size_);
    for (int node = 0; node < size_; ++node) {
      for (const int number : placements_.numbers(node)) {
        places[number].push_back(holds(node, number));
      }
    }
    for (int i = 0; i < size_; ++i) {
      Literals numbers;
      for (const int number : placements_.numbers(i)) numbers.push_back(holds(i, number));
      cnf_.add_exactly_one(std::move(numbers));
      cnf_.add_exactly_one(std::move(places[i]));
    }
  }

  void add_neighbours() {
    cnf_.section("If a cell holds k, then k + 1 is one move after it and k - 1 one move before.");
    Literals clause;
    for (int node = 0; node < size_; ++node) {
      for (const int number : placements_.numbers(node)) {
        const int here = holds(node, number);
        const Status status = placements_.status(here);
        if (is_abridged() && (status == Status::forbidden || status == Status::displaced)) continue;
        for (const int way : {-1, 1}) {
          if (here == ends_at(node, way)) continue;
          clause = {-here};
          for (const int next : neighbours(node, way)) clause.push_back(holds(next, number + way));
          cnf_.add(clause);
        }
      }
    }
  }

  /// Where direction is of no account, proofs that ignore it are shorter.
  bool suits_edges() const {
    for (int node = 0; node < size_; ++node) {
      if (graph_.successors(node).size() > most_edges_at_a_node) return false;
    }
    return graph_.two_way() && size_ > 2 && !graph_.has_conditions();
  }

  std::pair<int, int> step_key(int from, int to) const {
    return undirected_ && to < from ? std::pair(to, from) : std::pair(from, to);
  }

  /// The path goes from one node to the other; either way round, if steps are undirected.
  int step(int from, int to) const {
    const auto found = steps_.find(step_key(from, to));
    return found == steps_.end() ? never : found->second;
  }

  /// Consecutive placements make their step true. A step that none can make gets no variable.
  void define_steps() {
    for (int from = 0; from < size_; ++from) {
      for (const int to : graph_.successors(from)) {
        for (const int number : placements_.numbers(from)) {
          const int there = holds(to, number + 1);
          if (there == never) continue;
          int& variable = steps_[step_key(from, to)];
          if (variable == 0) variable = cnf_.new_variable();
          cnf_.add({-holds(from, number), -there, variable});
        }
      }
    }
  }

  void add_edges() {
    cnf_.section(
        "A variable for each two cells a move apart is true exactly if their numbers are "
        "consecutive. A cell has two such neighbours, or one if the path ends there.");
    undirected_ = true;
    define_steps();
    for (int node = 0; node < size_; ++node) {
      Literals edges;
      for (const int other : graph_.successors(node)) {
        const int edge = step(node, other);
        if (edge == never) continue;
        edges.push_back(edge);
        require_consecutive(edge, node, other);
      }
      add_degree(node, edges);
    }
  }

  void require_consecutive(int edge, int node, int other) {
    Literals some_number_fits{-edge};
    for (const int number : placements_.numbers(node)) {
      const int below = holds(other, number - 1);
      const int above = holds(other, number + 1);
      cnf_.add({-edge, -holds(node, number), below, above});
      if (below != never || above != never) some_number_fits.push_back(holds(node, number));
    }
    if (some_number_fits.size() <= placements_.numbers(node).size()) cnf_.add(some_number_fits);
  }

  void add_degree(int node, const Literals& edges) {
    cnf_.add(edges);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      Literals another = edges;
      another[i] = ends_at(node, -1);
      another.push_back(ends_at(node, 1));
      cnf_.add(another);
      for (std::size_t j = 0; j < i; ++j) {
        for (const int way : {-1, 1}) cnf_.add({-edges[i], -edges[j], -ends_at(node, way)});
        for (std::size_t k = 0; k < j; ++k) cnf_.add({-edges[i], -edges[j], -edges[k]});
      }
    }
  }

  void add_arcs() {
    cnf_.section(
        "A variable for each move is true exactly if it leads to the next number. A cell is left "
        "once unless the path ends there, and entered once unless it starts there.");
    define_steps();
    for (int node = 0; node < size_; ++node) {
      for (const int way : {-1, 1}) {
        Literals arcs{ends_at(node, way)};
        for (const int other : neighbours(node, way)) {
          arcs.push_back(way > 0 ? step(node, other) : step(other, node));
          for (const int number : placements_.numbers(node)) {
            cnf_.add({-arcs.back(), -holds(node, number), holds(other, number + way)});
          }
        }
        cnf_.add_exactly_one(std::move(arcs));
      }
    }
  }

  void add_links() {
    if (problem_.links.empty()) return;
    cnf_.section("The two cells of a link are consecutive.");
    for (const auto& [a, b] : problem_.links) {
      cnf_.add({step(a, b), undirected_ ? never : step(b, a)});
    }
  }

  void add_waypoints() {
    const std::vector<int>& waypoints = problem_.waypoints;
    if (waypoints.empty()) return;
    cnf_.section(
        "Each waypoint comes before the next. Variables say that a cell holds at most k, and that "
        "one cell comes before another.");
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
      cnf_.add({precedence_.before(waypoints[i - 1], waypoints[i])});
    }
  }

  void add_trail() {
    if (!graph_.has_conditions()) return;
    cnf_.section(
        "A move is made in a way that the trail permits. The cell that it leaves comes before "
        "those that must be free, and after a hurdle. Variables say that a cell holds at most k, "
        "that one cell comes before another, and which way is taken if there are several.");
    for (const auto& [move, made] : steps_) {
      const auto [from, to] = move;
      const std::span<const TrailCondition> ways = graph_.conditions(from, to);
      if (ways.size() == 1) require(made, from, ways.front());
      if (ways.size() <= 1) continue;
      Literals some_way{-made};
      for (const TrailCondition& way : ways) {
        some_way.push_back(cnf_.new_variable());
        require(some_way.back(), from, way);
      }
      cnf_.add(some_way);
    }
  }

  void require(int taken, int from, const TrailCondition& way) {
    for (const int node : way.later) cnf_.add({-taken, precedence_.before(from, node)});
    if (way.earlier != Graph::none) cnf_.add({-taken, precedence_.before(way.earlier, from)});
  }

  const Problem& problem_;
  const MoveGraph& graph_;
  const int size_;
  const Placements& placements_;
  Cnf& cnf_;
  Precedence precedence_;
  bool undirected_ = false;
  std::map<std::pair<int, int>, int> steps_;
};

}  // namespace

void encode(const Problem& problem, const Placements& placements, Cnf& cnf) {
  Encoder(problem, placements, cnf).encode();
}

}  // namespace leaper::sat
