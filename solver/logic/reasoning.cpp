#include "logic/reasoning.hpp"

#include <algorithm>
#include <numeric>

#include "logic/chain.hpp"
#include "logic/what_if.hpp"

namespace leaper::logic {
namespace {

/// One technique, used wherever it applies.
struct Round {
  const Technique* technique = nullptr;
  int uses = 0;
};

Round apply_everywhere(const Technique& technique, Notes& notes) {
  notes.track(technique.longest_stretch);
  Round round{&technique};
  for_each_focus(notes, technique, [&](int focus) {
    // Foci come in rising order, so a run that is found downwards is followed at once.
    for (; focus >= 0 && !notes.meter().exhausted(); --focus) {
      const Facts facts = technique.find(notes, focus);
      if (facts.empty()) return;
      ++round.uses;
      notes.jot(facts);
    }
  });
  return round;
}

/// Uses the simplest technique that applies. If none does, the round has no uses.
Round apply_simplest(std::span<const Technique* const> techniques, Notes& notes) {
  for (const Technique* technique : techniques) {
    if (const Round round = apply_everywhere(*technique, notes); round.uses > 0) return round;
  }
  return {};
}

// Trying each group from scratch would solve the whole puzzle once a group. But techniques are
// monotone, so whatever follows without a whole run of groups follows in every trial within that
// run. This halves the run again and again, and each half starts from the sheet of its parent. The
// result is the same, and the trial of a single group starts from a sheet that is nearly full.
class Bisection {
 public:
  Bisection(const SolvedPuzzle& puzzle, std::span<const Facts> groups, const Repertoire& repertoire,
            Meter& meter)
      : notes_(puzzle, meter),
        groups_(groups),
        easy_(techniques_for(puzzle, repertoire.up_to(Grade::easy))),
        medium_(techniques_for(puzzle, repertoire.up_to(Grade::medium))),
        all_(techniques_for(puzzle, repertoire)) {}

  /// Those of `run` that must stay. The sheet has every group but theirs, and the first `spent`
  /// techniques are known to find nothing more on it.
  std::vector<int> needed(std::span<const int> run, std::size_t spent = 0) {
    if (can_spare(run, spent)) return {};
    if (run.size() == 1 || notes_.meter().exhausted()) return {run.begin(), run.end()};
    const std::span<const int> first = run.first(run.size() / 2);
    const std::span<const int> second = run.subspan(first.size());
    std::vector<int> staying;
    {
      const Checkpoint checkpoint(notes_);
      give(second);
      staying = needed(first);
    }
    give(staying);
    const std::size_t still_spent = staying.empty() ? techniques_for_run(run).size() : 0;
    for (const int group : needed(second, still_spent)) staying.push_back(group);
    return staying;
  }

 private:
  // Harder techniques are slow on a sparse sheet and find little there.
  static constexpr std::size_t longest_run_for_medium = 16;
  static constexpr std::size_t longest_run_for_hard = 2;

  std::span<const Technique* const> techniques_for_run(std::span<const int> run) const {
    return run.size() > longest_run_for_medium ? easy_
           : run.size() > longest_run_for_hard ? medium_
                                               : all_;
  }

  /// Whether the techniques find all that these groups say, after which they solve the rest.
  bool can_spare(std::span<const int> run, std::size_t spent) {
    const auto is_known = [this](int group) {
      return std::all_of(groups_[group].begin(), groups_[group].end(),
                         [this](const Fact& fact) { return notes_.knows(fact); });
    };
    for (; !std::all_of(run.begin(), run.end(), is_known); spent = 0) {
      if (apply_simplest(techniques_for_run(run).subspan(spent), notes_).uses == 0) return false;
    }
    return !notes_.meter().exhausted();
  }

  void give(std::span<const int> run) {
    given_.clear();
    for (const int group : run) {
      given_.insert(given_.end(), groups_[group].begin(), groups_[group].end());
    }
    notes_.meter().spend(1 + given_.size() / 2);
    notes_.jot(given_);
  }

  Notes notes_;
  std::span<const Facts> groups_;
  Techniques easy_;
  Techniques medium_;
  Techniques all_;
  Facts given_;
};

}  // namespace

// The fraction is about a half for a usual 10x10 puzzle of the grade.
double Rating::score() const {
  constexpr std::int64_t effort_for_missing = 20;
  const int level = static_cast<int>(final_grade());
  const std::int64_t total = effort + effort_for_missing * missing;
  const std::int64_t usual = std::int64_t{125} << level;
  const std::int64_t hundredths = 100 * (level + 1) + 100 * total / (total + usual);
  return static_cast<double>(hundredths) / 100;
}

Rating deduce(Notes& notes, const Repertoire& repertoire) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const Techniques techniques = techniques_for(puzzle, repertoire);
  Rating rating;
  while (notes.missing_count() > 0 && !notes.meter().exhausted()) {
    Round round = apply_simplest(techniques, notes);
    if (round.uses == 0) {
      if (!repertoire.has(what_if, puzzle)) break;
      const std::optional<Deduction> found = find_what_if(notes, repertoire);
      if (!found) break;
      notes.write(found->facts);
      round = {&what_if, 1};
      rating.effort += effort_of(found->refutation);
    }
    rating.grade = std::max(rating.grade, round.technique->grade_in(puzzle));
    rating.used.add(*round.technique);
    rating.effort += round.technique->effort * round.uses;
  }
  rating.missing = notes.missing_count();
  return rating;
}

Rating rate(const SolvedPuzzle& puzzle, const Repertoire& repertoire, Meter& meter) {
  Notes notes(puzzle, meter);
  return deduce(notes, repertoire);
}

std::vector<int> needed_groups(const SolvedPuzzle& puzzle, std::span<const Facts> groups,
                               const Repertoire& repertoire, Meter& meter) {
  assert(repertoire.ceiling <= Grade::hard);
  std::vector<int> all(groups.size());
  std::iota(all.begin(), all.end(), 0);
  return Bisection(puzzle, groups, repertoire, meter).needed(all);
}

}  // namespace leaper::logic
