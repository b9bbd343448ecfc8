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
// Steps without a gain, for each clue, after which a fresh start promises more.
constexpr int patience_per_clue = 150;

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

  /// Tries to drop or replace one group of clues.
  void step() {
    const auto chosen = sketch_.loose.begin() + random_.below(std::ssize(sketch_.loose));
    Problem problem = sketch_.problem;
    take(problem, *chosen);
    const Sample sample = sample_solutions(problem, most_solutions, allowance().meter());
    if (sample.solutions.size() > 1) return replace(*chosen, problem, sample);
    if (sample.ending == Ending::exhausted) drop(chosen, std::move(problem));
  }

 private:
  Allowance allowance() { return {meter_, work_per_cell * sketch_.problem.size()}; }

  void replace(Group& old, const Problem& without, const Sample& sample) {
    std::vector<Replacement> choices = replacements(without, groups_, sample.solutions);
    std::erase_if(choices, [&](const Replacement& choice) {
      const Order& solution = sample.solutions[choice.solution];
      return choice.group->size() > old.size() ||
             (*choice.group == old && solution == sketch_.solution) ||
             (request_.hide_ends && holds_an_end(*choice.group, solution));
    });
    random_.shuffle(choices);
    // A leaper's samples are dear, so two of the puzzles that one offers are each searched for a
    // clue to spare. A piece that steps is led by such haste into puzzles where no clue can move.
    const bool is_hasty = !sketch_.takes_steps();
    choices.resize(std::min<std::size_t>(choices.size(), is_hasty ? 2 : 1));
    for (const Replacement& choice : choices) {
      const Order& solution = sample.solutions[choice.solution];
      Problem problem = without;
      give(problem, *choice.group, solution);
      // Unless the sample is whole, the clue may only seem to single out a solution.
      const bool is_unique =
          sample.ending == Ending::exhausted ||
          find_rival(problem, {solution}, allowance().meter()).verdict == Verdict::unique;
      if (!is_unique || !is_easy_enough(problem, solution)) return;
      sketch_.problem = std::move(problem);
      sketch_.solution = solution;
      old = *choice.group;
      if (is_hasty && drop_any_but(old)) return;
    }
  }

  bool drop_any_but(const Group& needed) {
    for (auto group = sketch_.loose.begin(); group != sketch_.loose.end(); ++group) {
      if (*group == needed) continue;
      Problem problem = sketch_.problem;
      take(problem, *group);
      const Verdict verdict =
          verdict_without(problem, sketch_.solution, *group, allowance().meter());
      if (verdict == Verdict::unique && drop(group, std::move(problem))) return true;
    }
    return false;
  }

  /// `without` is unique.
  bool drop(std::vector<Group>::iterator group, Problem without) {
    if (!is_easy_enough(without, sketch_.solution)) return false;
    sketch_.problem = std::move(without);
    sketch_.loose.erase(group);
    return true;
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
