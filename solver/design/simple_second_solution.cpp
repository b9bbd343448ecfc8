#include "design/simple_second_solution.hpp"

#include <algorithm>
#include <cstdlib>

#include "design/givens.hpp"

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
  // Only a plain path needs no more than its new moves checked.
  const bool is_plain = problem.can_renumber() && problem.links.empty();
  const auto holds_after = [&](const auto& change) {
    if (is_plain) return true;
    Order changed = solution;
    change(changed.begin());
    return is_solution(problem, changed);
  };
  const int own =
      static_cast<int>(std::find(solution.begin(), solution.end(), node) - solution.begin());
  if (!is_blank(own)) return false;

  for (int place = 0; place <= last; ++place) {
    const int other = solution[place];
    if (std::abs(place - own) < 2 || !is_blank(place)) continue;
    const auto exchange = [&](auto first) { std::swap(first[own], first[place]); };
    if (fits(own, own, other, other) && fits(place, place, node, node) && holds_after(exchange))
      return true;
  }
  for (int begin = own; graph.two_way() && begin >= 0 && is_blank(begin); --begin) {
    for (int end = own; end <= last && is_blank(end); ++end) {
      const auto turn = [&](auto first) { std::reverse(first + begin, first + end + 1); };
      if (begin < end && fits(begin, end, solution[end], solution[begin]) && holds_after(turn))
        return true;
    }
  }
  return false;
}

}  // namespace leaper::designing
