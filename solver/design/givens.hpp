#pragma once

#include <functional>
#include <span>
#include <vector>

#include "leaper/explain.hpp"

#include "search/search.hpp"

namespace leaper::designing {

/// The clue or waypoint on `node`, or its link to `partner`.
struct Given {
  static constexpr int no_partner = -1;

  int node = 0;
  int partner = no_partner;

  bool is_clue() const { return partner == no_partner; }
  bool is_link() const { return partner != no_partner; }
  bool operator==(const Given&) const = default;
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

std::size_t given_count(const Problem& problem);

bool holds_an_end(const GivenSet& group, const Order& solution);

void take(Problem& problem, const GivenSet& group);
Problem without(Problem problem, const GivenSet& group);
/// Gives away what `solution` has there. Clues become waypoints if the problem has any.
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

/// Asks whether `solution` is still the only one, now that `taken` is gone from a unique problem.
Verdict verdict_without(const Problem& problem, const Order& solution, const GivenSet& taken,
                        Meter& meter);

/// Whether a problem is still good enough now that `taken` is gone.
using Survives = std::function<bool(const Problem&, const GivenSet& taken)>;

/// Takes away in turn each group that can go, and returns those that stay. If the meter runs out,
/// the rest stay.
std::vector<GivenSet> thin_out(Problem& problem, std::span<const GivenSet> groups,
                               const Survives& survives, Meter& meter);

/// The same, as far as `solution` stays the only one.
std::vector<GivenSet> thin_to_unique(Problem& problem, std::span<const GivenSet> groups,
                                     const Order& solution, Meter& meter);

/// The groups of which a unique problem could spare any one. If the meter runs out, some of them.
std::vector<GivenSet> spare_groups(const Problem& problem, std::vector<GivenSet> groups,
                                   const Order& solution, Meter& meter);

/// Replaces the puzzle's clues and links by the problem's, and sets its solution. Waypoints are
/// numbered afresh from 1.
void write_back(const Problem& problem, const Order& solution, Puzzle& puzzle);

}  // namespace leaper::designing
