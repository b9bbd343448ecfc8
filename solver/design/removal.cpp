// Removes clues from a full grid. A clue is removed if the techniques of the grade still solve the
// puzzle without it, which also proves the puzzle unique. When no more can be removed, the puzzle
// nearly always needs a technique of that grade. If it is easier, finish() rejects it.

#include <algorithm>
#include <limits>

#include "design/logic_thinning.hpp"
#include "design/methods.hpp"
#include "design/repertoire.hpp"

namespace leaper::designing {
namespace {

using logic::Repertoire;

void thin_to_grade(const Repertoire& repertoire, Candidate& candidate, Meter& meter) {
  const Order& solution = candidate.solution;
  std::vector<GivenSet>& removable = candidate.removable;
  // The techniques up to hard are fast, so they remove most clues before any what-if or search
  // runs. Allowed numbers and rays are tried last, so that clues go in their place.
  const Repertoire cheap = repertoire.up_to(Grade::hard);
  const auto first_restriction = std::stable_partition(
      removable.begin(), removable.end(),
      [](const GivenSet& group) { return group.front().is_clue() || group.front().is_link(); });
  const std::vector<GivenSet> restrictions(first_restriction, removable.end());
  removable.erase(first_restriction, removable.end());
  thin_by_logic(candidate, cheap, meter);
  if (repertoire.ceiling <= Grade::hard) {
    const auto is_solved = [&](const Problem& problem, const GivenSet&) {
      return is_solved_by(cheap, problem, solution, meter);
    };
    for (GivenSet& group : thin_out(candidate.problem, restrictions, is_solved, meter)) {
      removable.push_back(std::move(group));
    }
    return;
  }
  removable.insert(removable.end(), restrictions.begin(), restrictions.end());
  const auto survives = [&](const Problem& problem, const GivenSet& taken) {
    return is_readily_unique(problem, solution, taken, meter) &&
           (repertoire.ceiling == Grade::extreme ||
            is_solved_by(repertoire, problem, solution, meter));
  };
  removable = thin_out(candidate.problem, removable, survives, meter);
}

void thin_to_minimal(Candidate& candidate, Meter& meter) {
  order_for_cheap_proofs(candidate.removable, candidate.rules, *candidate.problem.graph,
                         candidate.solution);
  candidate.removable =
      thin_to_unique(candidate.problem, candidate.removable, candidate.solution, meter);
}

// Thinning to a grade can leave too many clues: more than max_clues, or, in a puzzle that must be
// minimal, clues that the techniques need but uniqueness does not. This is hill climbing on the
// number of those. Each step restores a few clues, and thins again in another order.
bool thin_without_excess(const Specification& spec, const Repertoire& repertoire,
                         Candidate& candidate, Random& random, Meter& meter) {
  constexpr int clues_given_back = 4;
  const auto excess_of = [&](const Candidate& trial) {
    const std::int64_t extra = std::max(0, clue_count(trial.problem) - spec.max_clues);
    if (spec.sparseness != Sparseness::minimal) return extra;
    return extra + std::ssize(spare_groups(trial.problem, trial.removable, trial.solution, meter));
  };
  const Candidate full = candidate;
  Candidate trial = candidate;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (int left = candidate.problem.size(); left > 0 && meter.spend(); --left) {
    thin_to_grade(repertoire, trial, meter);
    const std::int64_t excess = excess_of(trial);
    if (excess <= least) candidate = trial;
    if (excess == 0 || full.removable.empty()) return excess == 0;
    least = std::min(least, excess);
    trial = candidate;
    random.shuffle(trial.removable);
    for (int i = 0; i < clues_given_back; ++i) {
      const GivenSet group = random.pick(full.removable);
      if (!has_group(trial, group)) give_back(trial, full.problem, group);
    }
  }
  return false;
}

/// Restores clues until there are min_clues. It skips any that would lower the grade, or let the
/// puzzle be solved without a needed technique.
void fill_up(const Specification& spec, const Candidate& full, Candidate& candidate, Meter& meter) {
  std::vector<Repertoire> too_simple;
  if (spec.grade > Grade::easy)
    too_simple.emplace_back(static_cast<Grade>(static_cast<int>(*spec.grade) - 1));
  for (const std::string& name : spec.needed_techniques) {
    const logic::Technique& technique = logic::technique_named(name);
    Repertoire others = spec.repertoire.up_to(Grade::expert);
    others.barred.add(technique);
    if (technique.grade > Grade::easy) too_simple.push_back(others);
  }
  const auto solves = [&](const Repertoire& repertoire) {
    return is_solved_by(repertoire, candidate.problem, candidate.solution, meter);
  };
  std::erase_if(too_simple, solves);
  for (const GivenSet& group : full.removable) {
    const int count = clue_count(candidate.problem);
    if (count >= spec.min_clues || !meter.spend()) return;
    if (!group.front().is_clue() || count + std::ssize(group) > spec.max_clues) continue;
    if (has_group(candidate, group)) continue;
    give_back(candidate, full.problem, group);
    if (std::ranges::none_of(too_simple, solves)) continue;
    take(candidate.problem, group);
    candidate.removable.pop_back();
  }
}

}  // namespace

bool remove_clues(const Specification& spec, Candidate& candidate, Random& random, Meter& meter) {
  Repertoire repertoire = spec.repertoire;
  // No small change takes a score from one grade to another, so each try aims at one.
  if (spec.score && !spec.grade) {
    const int easiest = static_cast<int>(grades_of(*spec.score).first);
    repertoire.ceiling =
        static_cast<Grade>(random.between(easiest, static_cast<int>(spec.ceiling())));
  }
  if (!is_solved_by(repertoire.up_to(Grade::hard), candidate.problem, candidate.solution, meter)) {
    return false;
  }
  const bool is_minimal = spec.sparseness == Sparseness::minimal;
  // seek_fewest_clues() will remove more, so a quick thinning is start enough for it.
  const bool is_start = spec.sparseness == Sparseness::fewest && !spec.grade && !spec.score &&
                        spec.needed_techniques.empty();
  const Repertoire used = is_start ? repertoire.up_to(Grade::hard) : repertoire;
  const std::optional<Candidate> full =
      spec.score || spec.min_clues > 0 ? std::optional(candidate) : std::nullopt;
  const bool has_most = spec.max_clues < candidate.problem.size();
  if (is_minimal && repertoire.ceiling == Grade::extreme && !has_most) {
    thin_to_minimal(candidate, meter);
  } else if (is_minimal || has_most) {
    if (!thin_without_excess(spec, used, candidate, random, meter)) return false;
  } else {
    thin_to_grade(used, candidate, meter);
  }
  if (full && !is_minimal) fill_up(spec, *full, candidate, meter);
  if (full && spec.score) steer_score(spec, *full, candidate, random, meter);
  return finish(spec, candidate, meter);
}

}  // namespace leaper::designing
