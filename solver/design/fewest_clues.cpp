// Unique puzzles with equally many clues form a landscape to wander in, and now and then one has a
// clue to spare. A step nudges a clue to a nearby cell and number. A longer one takes a clue away,
// lists the solutions that appear, and gives a clue that only one of them has.
//
// Left to itself the walk drifts to puzzles that are barely provable, since most are. So a step may
// cost only a little more to prove than the last did. That keeps steps cheap, and it favours clues
// that bind tightly, which are the ones that make others needless.

#include <algorithm>
#include <cmath>
#include <utility>

#include "design/allowance.hpp"
#include "design/ambiguity.hpp"
#include "design/methods.hpp"

namespace leaper::designing {
namespace {

// Set by trial on kings, knights and wazirs. Of a hundred steps, the rest are nudges.
constexpr int drops_in_100 = 16;
constexpr int replacements_in_100 = 6;
constexpr int widest_nudge = 2;
constexpr std::size_t most_solutions = 20;
constexpr std::uint64_t most_work_per_cell = 200;
constexpr std::uint64_t least_work = 50;
// How many times the last proof a question may cost that has one clue fewer.
constexpr std::uint64_t cost_of_a_clue = 4;
// Steps without a gain, for each clue, after which a fresh start promises more.
constexpr int patience_per_clue = 2500;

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
        sketch_(start),
        last_proof_(most_work()) {}

  const Sketch& sketch() const { return sketch_; }

  /// Tries to drop, replace or nudge one group of clues.
  void step() {
    const auto chosen = sketch_.loose.begin() + random_.below(std::ssize(sketch_.loose));
    const int lot = random_.below(100);
    if (lot < drops_in_100) {
      drop(chosen);
    } else if (lot < drops_in_100 + replacements_in_100) {
      replace(*chosen);
    } else if (!chosen->front().is_link()) {
      nudge(*chosen);
    }
  }

 private:
  std::uint64_t most_work() const { return most_work_per_cell * sketch_.problem.size(); }

  Allowance allow(std::uint64_t work) { return {meter_, std::min(work, most_work())}; }

  // More than n times the last proof with a chance of one in n cubed.
  std::uint64_t draw_work() {
    constexpr double rarest = 4096;
    const double factor = std::cbrt(rarest / random_.between(1, rarest));
    return static_cast<std::uint64_t>(factor * static_cast<double>(last_proof_ + least_work));
  }

  void drop(std::vector<Group>::iterator group) {
    Problem without = sketch_.problem;
    take(without, *group);
    const Verdict verdict = verdict_without(without, sketch_.solution, *group,
                                            allow(cost_of_a_clue * draw_work()).meter());
    if (verdict != Verdict::unique || !is_easy_enough(without, sketch_.solution)) return;
    sketch_.problem = std::move(without);
    sketch_.loose.erase(group);
    last_proof_ = most_work();
  }

  void replace(Group& old) {
    Problem problem = sketch_.problem;
    take(problem, old);
    const std::uint64_t work = draw_work();
    const Sample sample =
        sample_solutions(problem, most_solutions, allow(cost_of_a_clue * work).meter());
    if (sample.solutions.size() < 2) return;
    std::vector<Replacement> choices = replacements(problem, groups_, sample.solutions);
    std::erase_if(choices, [&](const Replacement& choice) {
      return choice.group->size() > old.size() ||
             (*choice.group == old && sample.solutions[choice.solution] == sketch_.solution);
    });
    if (choices.empty()) return;
    const Replacement choice = random_.pick(choices);
    give(problem, *choice.group, sample.solutions[choice.solution]);
    move_if_unique(old, *choice.group, std::move(problem), work);
  }

  // A clue that has symmetric partners keeps its cell, and a waypoint keeps its turn.
  void nudge(Group& old) {
    Problem problem = sketch_.problem;
    const int node = random_.pick(old).node;
    const std::span<const int> near = problem.graph->successors(node);
    const int lot = random_.below(std::ssize(near) + 1);
    const int target = old.size() == 1 && lot < std::ssize(near) ? near[lot] : node;
    const Group moved = target == node ? old : Group{{target}};
    if (std::ranges::find(groups_, moved) == groups_.end()) return;
    if (problem.waypoints.empty()) {
      const int number = std::exchange(problem.clues[node], Problem::blank) +
                         random_.between(-widest_nudge, widest_nudge);
      if (number < 0 || number >= problem.size() || std::ranges::count(problem.clues, number) > 0)
        return;
      if (std::exchange(problem.clues[target], number) != Problem::blank) return;
      if (problem.clues == sketch_.problem.clues) return;
    } else {
      if (std::ranges::count(problem.waypoints, target) > 0) return;
      std::ranges::replace(problem.waypoints, node, target);
    }
    move_if_unique(old, moved, std::move(problem), draw_work());
  }

  /// `problem` has `moved` in the place of `old`.
  void move_if_unique(Group& old, const Group& moved, Problem problem, std::uint64_t work) {
    Allowance allowance = allow(work);
    Sample sample = sample_solutions(problem, 2, allowance.meter());
    if (sample.ending != Ending::exhausted || sample.solutions.size() != 1) return;
    Order& solution = sample.solutions.front();
    if (request_.hide_ends && holds_an_end(moved, solution)) return;
    if (!is_easy_enough(problem, solution)) return;
    last_proof_ = allowance.meter().spent();
    sketch_.problem = std::move(problem);
    sketch_.solution = std::move(solution);
    old = moved;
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
  std::uint64_t last_proof_;  // In work.
};

}  // namespace

void seek_fewest_clues(const Request& request, Sketch& sketch, Random& random, Meter& meter) {
  Wanderer wanderer(request, sketch, random, meter);
  const std::vector<Group>& loose = wanderer.sketch().loose;
  for (int idle = 0; idle < patience_per_clue * std::ssize(loose) && meter.spend(); ++idle) {
    const std::size_t before = loose.size();
    wanderer.step();
    if (loose.size() < before) idle = 0;
    if (given_count(wanderer.sketch().problem) >= given_count(sketch.problem)) continue;
    Sketch sparser = wanderer.sketch();
    if (finish(request, sparser, meter)) sketch = std::move(sparser);
  }
}

}  // namespace leaper::designing
