#include "design/simple_second_solution.hpp"

#include <algorithm>
#include <cstdlib>

namespace leaper::designing {

bool has_simple_second_solution(const Problem& problem, const Order& solution, int node) {
  const MoveGraph& graph = *problem.graph;
  const int last = problem.size() - 1;
  // Whether `first` could stand at `begin` and `final` at `end`, given what is outside those.
  const auto fits = [&](int begin, int end, int first, int final) {
    if (problem.closed && (begin == 0 || end == last)) return false;
    return (begin == 0 || graph.has_move(solution[begin - 1], first)) &&
           (end == last || graph.has_move(final, solution[end + 1]));
  };
  const auto is_blank = [&](int place) { return problem.clues[solution[place]] == Problem::blank; };
  const int own =
      static_cast<int>(std::find(solution.begin(), solution.end(), node) - solution.begin());

  for (int place = 0; place <= last; ++place) {
    const int other = solution[place];
    if (std::abs(place - own) < 2 || !is_blank(place)) continue;
    if (fits(own, own, other, other) && fits(place, place, node, node)) return true;
  }
  for (int begin = own; graph.two_way() && begin >= 0 && is_blank(begin); --begin) {
    for (int end = own; end <= last && is_blank(end); ++end) {
      if (begin < end && fits(begin, end, solution[end], solution[begin])) return true;
    }
  }
  return false;
}

}  // namespace leaper::designing
