// Takes one clue away and lists the solutions that appear. Any clue that only one of them has makes
// the puzzle unique again, usually with another tour. So puzzles with equally many clues form a
// landscape to wander in, and now and then a clue is found that needs no replacement.

#include <algorithm>

#include "design/allowance.hpp"
#include "design/ambiguity.hpp"
#include "design/methods.hpp"
#include "design/scenery.hpp"

namespace leaper::designing {
namespace {

constexpr std::size_t most_solutions = 200;

struct Replacement {
  const Group* group = nullptr;
  int solution = 0;
};

/// Each group of clues, with each solution that it would tell from all the others.
std::vector<Replacement> replacements(const Problem& problem, const std::vector<Group>& groups,
                                      const std::vector<Order>& solutions) {
  std::vector<std::vector<int>> values;
  values.reserve(solutions.size());
  for (const Order& order : solutions) values.push_back(clue_values(problem, order));
  std::vector<Replacement> found;
  std::vector<std::pair<std::uint64_t, int>> marks(solutions.size());
  for (const Group& group : groups) {
    for (int index = 0; index < std::ssize(marks); ++index) {
      marks[index] = {0, index};
      for (const Given& given : group) {
        marks[index].first = Random::mix(marks[index].first + values[index][given.node] + 1);
      }
    }
    std::sort(marks.begin(), marks.end());
    for (std::size_t i = 0; i < marks.size(); ++i) {
      const bool is_shared = (i > 0 && marks[i - 1].first == marks[i].first) ||
                             (i + 1 < marks.size() && marks[i + 1].first == marks[i].first);
      if (!is_shared) found.push_back({&group, marks[i].second});
    }
  }
  return found;
}

}  // namespace

void seek_fewest_clues(const Request& request, Sketch& sketch, Random& random, Meter& meter) {
  const std::vector<Group> groups = clue_groups(request, sketch);
  Sketch current = sketch;
  while (!current.loose.empty() && meter.spend()) {
    const int index = random.below(std::ssize(current.loose));
    Problem problem = current.problem;
    take(problem, current.loose[index]);
    Allowance allowance(meter, work_for_a_question);
    const Sample sample = sample_solutions(problem, most_solutions, allowance.meter());
    if (sample.ending != Ending::exhausted) continue;
    if (sample.solutions.size() == 1) {
      current.problem = problem;
      current.loose.erase(current.loose.begin() + index);
      Sketch graded = current;
      if (settle_grade(request, graded, meter)) sketch = graded;
      continue;
    }
    const std::vector<Replacement> choices = replacements(problem, groups, sample.solutions);
    if (choices.empty()) continue;
    const Replacement choice = random.pick(choices);
    current.solution = sample.solutions[choice.solution];
    give(problem, *choice.group, current.solution);
    current.problem = problem;
    current.loose[index] = *choice.group;
  }
}

}  // namespace leaper::designing
