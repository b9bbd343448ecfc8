// Two legs a-b and c-d must cross if their ends lie in the order a, c, b, d round one face of the
// ways that are left. Neither can pass another waypoint, so those are taken out first, which merges
// faces.
//
// Few pairs of legs need that test. The solution's legs do not cross, so one of the two must have
// lost an edge of its true route. And the other must have too, or else lie across any route that
// the first still has. Skipping the other pairs saves time and changes nothing.

#include "logic/legs.hpp"

#include <algorithm>
#include <cstdlib>

#include <boost/container/small_vector.hpp>

namespace leaper::logic {
namespace {

using Legs = boost::container::small_vector<int, 16>;

bool is_among(std::span<const int> items, int item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// Adds the leg on which the solution leaves a node.
void add_leg_from(const SolvedPuzzle& puzzle, int node, Legs& legs) {
  const std::vector<int>& waypoints = puzzle.waypoints;
  const int leg = static_cast<int>(std::upper_bound(waypoints.begin(), waypoints.end(), node) -
                                   waypoints.begin() - 1);
  if (std::find(legs.begin(), legs.end(), leg) == legs.end()) legs.push_back(leg);
}

/// Adds the legs that the route just found by has_route() runs over.
void add_legs_on_route(const Notes& notes, int leg, std::span<const int> closed,
                       const BreadthFirst& search, Legs& legs) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  for (int node = puzzle.waypoints[leg + 1]; search.distance(node) > 1;) {
    for (const auto [way, to] : puzzle.ways(node)) {
      if (search.distance(to) != search.distance(node) - 1) continue;
      if (!notes.lines().leads_in(way) || is_among(closed, back(way))) continue;
      node = to;
      break;
    }
    add_leg_from(puzzle, node, legs);
  }
}

/// The faces of the ways that two legs can take.
class LegFaces {
 public:
  LegFaces(const Notes& notes, std::span<const int> closed, int leg, int other)
      : notes_(notes), puzzle_(notes.puzzle()), closed_(closed), leg_(leg), other_(other) {}

  std::optional<Blockage> crossing() const {
    for (const auto [first, to] : puzzle_.ways(puzzle_.waypoints[leg_])) {
      const int last_end = is_left(first) ? alternates(first) : none;
      if (last_end == none) continue;
      const auto node = [this](int rank) { return puzzle_.waypoints[rank]; };
      Blockage found{leg_};
      found.ends = {node(leg_), node(2 * other_ + 1 - last_end), node(leg_ + 1), node(last_end)};
      int way = first;
      do {
        found.face.push_back(puzzle_.from(way));
        way = next(way);
      } while (way != first);
      return found;
    }
    return std::nullopt;
  }

 private:
  bool is_left(int way) const {
    if (!notes_.lines().is_open(way) || is_among(closed_, way)) return false;
    const int rank = puzzle_.rank_of(puzzle_.to(way));
    return rank == none || rank == leg_ || rank == leg_ + 1 || rank == other_ || rank == other_ + 1;
  }

  int next(int way) const {
    way = back(way);
    do way = puzzle_.embedding().clockwise(way);
    while (!is_left(way));
    return way;
  }

  /// Walks round a face from the start of leg_. If it meets one end of other_, the end of leg_ and
  /// the other end of other_, it returns the rank of that last; and otherwise `none`.
  int alternates(int first) const {
    unsigned met = 0;
    unsigned met_before = 0;
    int steps = 0;
    int way = first;
    do {
      const int rank = puzzle_.rank_of(puzzle_.to(way));
      if (rank == leg_ + 1) met_before = met;
      if (rank == other_ || rank == other_ + 1) {
        const unsigned end = rank == other_ ? 1 : 2;
        if ((met_before & ~end) != 0) return rank;
        met |= end;
      }
      way = next(way);
      ++steps;
    } while (way != first);
    notes_.meter().spend(1 + steps / 8);
    return none;
  }

  const Notes& notes_;
  const SolvedPuzzle& puzzle_;
  std::span<const int> closed_;
  int leg_;
  int other_;
};

}  // namespace

bool has_route(const Notes& notes, int leg, std::span<const int> closed, BreadthFirst& search) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const int goal = puzzle.waypoints[leg + 1];
  search.restart(puzzle.waypoints[leg]);
  while (!search.done() && !search.has_reached(goal)) {
    for (const auto [way, to] : puzzle.ways(search.next())) {
      if (!notes.lines().leads_out(way) || search.has_reached(to)) continue;
      if ((to == goal || puzzle.rank_of(to) == none) && !is_among(closed, way)) search.add(to);
    }
  }
  notes.meter().spend(1 + search.reached().size() / 4);
  return search.has_reached(goal);
}

std::optional<Blockage> blockage_without(const Notes& notes, std::span<const int> closed,
                                         BreadthFirst& search) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  Legs broken;
  for (const int way : closed) {
    if (puzzle.to(way) == puzzle.from(way) + 1) add_leg_from(puzzle, puzzle.from(way), broken);
  }
  for (const int leg : broken) {
    if (!has_route(notes, leg, closed, search)) return Blockage{leg};
    Legs rivals = broken;
    add_legs_on_route(notes, leg, closed, search, rivals);
    for (const int other : rivals) {
      if (std::abs(other - leg) < 2) continue;
      if (auto found = LegFaces(notes, closed, leg, other).crossing()) return found;
    }
  }
  return std::nullopt;
}

}  // namespace leaper::logic
