#pragma once

#include <span>
#include <vector>

#include "leaper/explain.hpp"

#include "solve/schedule.hpp"

namespace leaper::designing {

/// One entry of a problem that could be left out.
struct Given {
  enum class Kind { clue, link, allowed, ray };

  static Given link(int a, int b) { return {a, Kind::link, b}; }
  static Given allowed(int node) { return {node, Kind::allowed}; }
  static Given ray(int number) {
    return {.node = Graph::none, .kind = Kind::ray, .number = number};
  }

  /// A waypoint is one too.
  bool is_clue() const { return kind == Kind::clue; }
  bool is_link() const { return kind == Kind::link; }
  /// The node that it speaks of in a solution.
  int node_in(const Order& solution) const { return kind == Kind::ray ? solution[number] : node; }
  bool operator==(const Given&) const = default;

  int node = 0;
  Kind kind = Kind::clue;
  /// The other end of a link.
  int partner = Graph::none;
  /// Of a ray.
  int number = 0;
};

/// Givens that come and go together, as symmetric clues do.
using GivenSet = std::vector<Given>;

GivenSet merged(std::span<const GivenSet> groups);

bool contains(const GivenSet& group, const Given& given);

/// For each node its place in `order`.
std::vector<int> places_in(const Order& order);

/// Each given on its own. The first and last waypoints are left out: without them the path would
/// end elsewhere, which is another puzzle and not a looser one.
std::vector<GivenSet> removable_givens(const Problem& problem);

/// The first and the last, if there are any.
GivenSet end_waypoints(const Problem& problem);
GivenSet all_givens(const Problem& problem);

/// Of numbers or waypoints.
int clue_count(const Problem& problem);
std::size_t given_count(const Problem& problem);

bool holds_an_end(const GivenSet& group, const Order& solution);

void take(Problem& problem, const GivenSet& group);
Problem without(Problem problem, const GivenSet& group);
/// Gives clues and links as `solution` has them. Clues become waypoints if the problem has any.
void give(Problem& problem, const GivenSet& group, const Order& solution);

/// The fewest givens without which `tour`, a solution of the bare board, honours the rest. An end
/// waypoint is among them if the tour does not end there.
GivenSet broken_givens(const Problem& problem, const Order& tour);

/// The puzzle's own `solution`, if that is a tour of its bare board. Otherwise empty.
Order recorded_tour(const Puzzle& puzzle, const MoveGraph& graph);

/// The givens as `puzzle` has them.
Givens givens_in(const Puzzle& puzzle, const MoveGraph& graph, const GivenSet& group);
/// Clues that are yet to be given, each with its cell's place in `solution`.
Givens clues_from(const Order& solution, const MoveGraph& graph, const GivenSet& group);

/// Leaves the puzzle with just the problem's givens, and sets its solution. Waypoints are numbered
/// afresh from 1. The puzzle must have the problem's allowed numbers and rays already.
void write_back(const Problem& problem, const Order& solution, Puzzle& puzzle);

}  // namespace leaper::designing
