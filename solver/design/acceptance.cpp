// The tests that a candidate must pass, whichever way its clues were chosen.

#include <algorithm>

#include "design/methods.hpp"
#include "design/relevance.hpp"
#include "design/sub_budget.hpp"

namespace leaper::designing {
namespace {

bool shows_needed_techniques(const Specification& spec, const Candidate& candidate,
                             const logic::Rating& rating, Meter& meter) {
  if (spec.needed_techniques.empty()) return true;
  std::vector<std::string_view> names;
  for (const std::string& name : spec.needed_techniques) {
    const logic::Technique& technique = logic::technique_named(name);
    if (!rating.used.contains(technique)) return false;
    names.push_back(technique.name);
  }
  // A technique that applied may be missing from the walkthrough, which drops unneeded steps.
  Puzzle puzzle = candidate.rules;
  write_back(candidate.problem, candidate.solution, puzzle);
  Limits limits = meter.limits();
  limits.on_progress = nullptr;
  const GradeResult walkthrough = grade(puzzle, limits);
  if (walkthrough.verdict == Verdict::unknown) meter.exhaust();
  return std::ranges::all_of(names, [&](std::string_view name) {
    return std::ranges::count(walkthrough.techniques, name, &TechniqueUse::technique) > 0;
  });
}

}  // namespace

bool is_readily_unique(const Problem& problem, const Order& solution, const GivenSet& taken,
                       Meter& meter) {
  SubBudget budget(meter, work_for_a_question);
  return verdict_without(problem, solution, taken, budget.meter()) == Verdict::unique;
}

bool is_solved_by(const logic::Repertoire& repertoire, const Problem& problem,
                  const Order& solution, Meter& meter) {
  return logic::rate({problem, solution}, repertoire, meter).missing == 0 && !meter.exhausted();
}

bool finish(const Specification& spec, Candidate& candidate, Meter& meter) {
  const int clues = clue_count(candidate.problem);
  if (clues < spec.min_clues || clues > spec.max_clues) return false;
  if (!takes_enough_arrows(spec, candidate)) return false;
  const logic::SolvedPuzzle puzzle = candidate.solved();
  if (!spec.techniques.empty() && logic::rate(puzzle, spec.repertoire, meter).missing > 0)
    return false;
  const logic::Rating rating = logic::rate(puzzle, std::min(spec.ceiling(), Grade::expert), meter);
  candidate.grade = rating.final_grade();
  candidate.score = rating.score();
  if (spec.score && spec.score->distance_to(candidate.score) > 0) return false;
  return spec.accepts(candidate.grade) && needs_its_rules(spec, candidate, meter) &&
         shows_needed_techniques(spec, candidate, rating, meter) && !meter.exhausted();
}

}  // namespace leaper::designing
