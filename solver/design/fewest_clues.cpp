// Takes one clue away and lists the solutions that appear. Any clue that only one of them has makes
// the puzzle unique again, usually with another tour. So puzzles with equally many clues form a
// landscape to wander in, and now and then a clue is found that needs no replacement.

#include <algorithm>

#include "design/allowance.hpp"
#include "design/ambiguity.hpp"
#include "design/methods.hpp"

namespace leaper::designing {
namespace {

// Many cheap questions get further than a few thorough ones, and they keep the walk among puzzles
// that are quick to prove.
constexpr std::size_t most_solutions = 60;
constexpr std::uint64_t work_per_cell = 200;
// Steps without a gain, for each clue, before the walk takes a clue back.
constexpr int patience_per_clue = 100;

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

class Wanderer {
 public:
  Wanderer(const Request& request, const Sketch& start, Random& random, Meter& meter)
      : request_(request),
        groups_(clue_groups(request, start)),
        random_(random),
        meter_(meter),
        sketch_(start) {}

  const Sketch& sketch() const { return sketch_; }

  /// Tries to drop or replace one group of clues. Returns whether it did.
  bool step() {
    const auto chosen = sketch_.loose.begin() + random_.below(std::ssize(sketch_.loose));
    Problem problem = sketch_.problem;
    take(problem, *chosen);
    const Sample sample = sample_within_budget(problem, most_solutions);
    const bool has_all = sample.ending == Ending::exhausted;
    if (sample.solutions.size() < 2) {
      if (!has_all || !is_easy_enough(problem, sketch_.solution)) return false;
      sketch_.problem = std::move(problem);
      sketch_.loose.erase(chosen);
      return true;
    }

    std::vector<Replacement> choices = replacements(problem, groups_, sample.solutions);
    std::erase_if(choices, [&](const Replacement& choice) {
      const Order& solution = sample.solutions[choice.solution];
      return choice.group->size() > chosen->size() ||
             (*choice.group == *chosen && solution == sketch_.solution) ||
             (request_.hide_ends && holds_an_end(*choice.group, solution));
    });
    if (choices.empty()) return false;
    const Replacement choice = random_.pick(choices);
    const Order& solution = sample.solutions[choice.solution];
    give(problem, *choice.group, solution);
    if (!has_all && sample_within_budget(problem, 2).ending != Ending::exhausted) return false;
    if (!is_easy_enough(problem, solution)) return false;
    sketch_.problem = std::move(problem);
    sketch_.solution = solution;
    *chosen = *choice.group;
    return true;
  }

  /// Adds a clue, which frees others to move.
  void loosen() {
    const Group group = random_.pick(groups_);
    const int node = group.front().node;
    const Problem& problem = sketch_.problem;
    const bool is_given = problem.clues[node] != Problem::blank ||
                          std::count(problem.waypoints.begin(), problem.waypoints.end(), node) > 0;
    if (is_given || (request_.hide_ends && holds_an_end(group, sketch_.solution))) return;
    give(sketch_.problem, group, sketch_.solution);
    sketch_.loose.push_back(group);
  }

 private:
  Sample sample_within_budget(const Problem& problem, std::size_t most) {
    Allowance allowance(meter_, work_per_cell * problem.size());
    return sample_solutions(problem, most, allowance.meter());
  }

  bool is_easy_enough(const Problem& problem, const Order& solution) {
    const Grade ceiling = request_.ceiling();
    return ceiling == Grade::extreme || is_solved_by(ceiling, problem, solution, meter_);
  }

  const Request& request_;
  std::vector<Group> groups_;
  Random& random_;
  Meter& meter_;
  Sketch sketch_;
};

}  // namespace

void seek_fewest_clues(const Request& request, Sketch& sketch, Random& random, Meter& meter) {
  Wanderer wanderer(request, sketch, random, meter);
  int idle_steps = 0;
  while (!wanderer.sketch().loose.empty() && meter.spend()) {
    meter.set_progress({"clues", given_count(sketch.problem)});
    if (++idle_steps > patience_per_clue * std::ssize(wanderer.sketch().loose)) {
      wanderer.loosen();
      idle_steps = 0;
    }
    if (!wanderer.step()) continue;
    if (given_count(wanderer.sketch().problem) >= given_count(sketch.problem)) continue;
    Sketch sparser = wanderer.sketch();
    if (finish(request, sparser, meter)) sketch = std::move(sparser);
    idle_steps = 0;
  }
}

}  // namespace leaper::designing
