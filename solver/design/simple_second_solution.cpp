#include "design/simple_second_solution.hpp"

#include <algorithm>
#include <cstdlib>

#include "design/givens.hpp"

namespace leaper::designing {
namespace {

/// Whether a change whose new steps are all moves also keeps the links, the trail and the rest.
template <typename Change>
bool keeps_rules(const Problem& problem, const Order& solution, Change&& change) {
  if (problem.can_renumber() && problem.links.empty()) return true;
  Order changed = solution;
  change(changed.begin());
  return problem.is_solved_by(changed);
}

}  // namespace

SimpleSecondSolution::SimpleSecondSolution(const Order& solution)
    : solution_(solution), places_(places_in(solution)) {}

bool SimpleSecondSolution::exists(const Problem& problem, int node) const {
  if (!problem.waypoints.empty()) return exists_by_transfer(problem, places_[node]);
  if (problem.clues[node] != Problem::blank || problem.size() < 2) return false;
  return exists_by_swap(problem, places_[node]) ||
         (problem.graph->two_way() && exists_by_reversal(problem, places_[node]));
}

bool SimpleSecondSolution::exists_by_swap(const Problem& problem, int own) const {
  const MoveGraph& graph = *problem.graph;
  const int node = solution_[own];
  const auto can_swap = [&](int other) {
    const int place = places_[other];
    const auto swap = [&](auto first) { std::swap(first[own], first[place]); };
    return problem.clues[other] == Problem::blank && std::abs(place - own) > 1 &&
           fits(problem, own, own, other, other) && fits(problem, place, place, node, node) &&
           keeps_rules(problem, solution_, swap);
  };
  return std::ranges::any_of(
      own > 0 ? graph.successors(solution_[own - 1]) : graph.predecessors(solution_[1]), can_swap);
}

// a [b..c] d  ->  a [c..b] d, where a can move to c and b to d.
bool SimpleSecondSolution::exists_by_reversal(const Problem& problem, int own) const {
  const auto is_blank = [&](int place) {
    return problem.clues[solution_[place]] == Problem::blank;
  };
  int last_blank = own;
  while (last_blank + 1 < problem.size() && is_blank(last_blank + 1)) ++last_blank;
  const auto can_reverse = [&](int begin, int end) {
    const auto reverse = [&](auto first) { std::reverse(first + begin, first + end + 1); };
    return begin < end && own <= end && end <= last_blank &&
           fits(problem, begin, end, solution_[end], solution_[begin]) &&
           keeps_rules(problem, solution_, reverse);
  };
  for (int begin = own; begin >= 0 && is_blank(begin); --begin) {
    for (const int next : problem.graph->successors(solution_[std::max(begin - 1, 0)])) {
      if (can_reverse(begin, begin > 0 ? places_[next] : places_[next] - 1)) return true;
    }
  }
  return false;
}

// a [b..c] d .. e f  ->  a d .. e [b..c] f, where b..c has no waypoint and a can move to d.
bool SimpleSecondSolution::exists_by_transfer(const Problem& problem, int own) const {
  const auto place_of = [this](int node) { return places_[node]; };
  const auto next = std::ranges::lower_bound(problem.waypoints, own, {}, place_of);
  if (next == problem.waypoints.begin() || next == problem.waypoints.end()) return false;
  for (int begin = own; begin > place_of(next[-1]); --begin) {
    for (const int after : problem.graph->successors(solution_[begin - 1])) {
      const int end = places_[after] - 1;
      if (own <= end && end < place_of(*next) && can_insert(problem, begin, end)) return true;
    }
  }
  return false;
}

// Whether the run from `begin` to `end` fits between two other cells of the path, either way round.
bool SimpleSecondSolution::can_insert(const Problem& problem, int begin, int end) const {
  const MoveGraph& graph = *problem.graph;
  for (const bool reverses : {false, true}) {
    if (reverses && !graph.two_way()) break;
    for (const int before : graph.predecessors(solution_[reverses ? end : begin])) {
      const int gap = places_[before] + 1;
      if (gap == problem.size() || (begin <= gap && gap <= end + 1)) continue;
      const auto transfer = [&](auto first) {
        if (reverses) std::reverse(first + begin, first + end + 1);
        if (gap < begin) std::rotate(first + gap, first + begin, first + end + 1);
        if (gap > end) std::rotate(first + begin, first + end + 1, first + gap);
      };
      if (graph.has_move(solution_[reverses ? begin : end], solution_[gap]) &&
          keeps_rules(problem, solution_, transfer)) {
        return true;
      }
    }
  }
  return false;
}

// Whether `first` could stand at `begin` and `last` at `end`, given what is outside those.
bool SimpleSecondSolution::fits(const Problem& problem, int begin, int end, int first,
                                int last) const {
  const bool is_tail = end == problem.size() - 1;
  if (problem.closed && (begin == 0 || is_tail)) return false;
  return (begin == 0 || problem.graph->has_move(solution_[begin - 1], first)) &&
         (is_tail || problem.graph->has_move(last, solution_[end + 1]));
}

}  // namespace leaper::designing
