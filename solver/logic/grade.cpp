#include "leaper/grade.hpp"

#include <algorithm>
#include <array>

#include "leaper/error.hpp"

#include "logic/reasoning.hpp"
#include "logic/words.hpp"
#include "rules/default_piece.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

using namespace logic;
using namespace std::string_view_literals;

constexpr std::array grade_names{"easy"sv, "medium"sv, "hard"sv, "expert"sv, "extreme"sv};

Network network_of(const Puzzle& puzzle, const Path& solution) {
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  Order nodes;
  for (const Cell cell : solution) nodes.push_back(problem.graph->node(cell));
  return {problem, nodes};
}

/// Puts each deduction into words, and writes it on the sheet.
void narrate(const Chain& chain, Notes& notes, Words& words, std::vector<Step>& steps) {
  const Network& network = notes.network();
  for (const Deduction& deduction : chain) {
    Step step{std::string(deduction.technique->name),
              deduction.technique->tell(notes, deduction, words)};
    step.cells = words.take_cells();
    if (deduction.places()) {
      const Fact& fact = deduction.facts.front();
      step.placement = Placement{network.cells[fact.node], network.shown(fact.what)};
    }
    steps.push_back(std::move(step));
    notes.write(deduction.facts);
    words.follow(deduction.facts);
  }
}

int effort_of(const Chain& chain) {
  int effort = 0;
  for (const Deduction& step : chain) effort += step.technique->effort + effort_of(step.refutation);
  return effort;
}

/// The fraction grows with the effort, and is a half for a usual 10x10 puzzle of the grade.
double score_of(Grade grade, std::int64_t effort) {
  const int level = static_cast<int>(grade);
  const std::int64_t usual_effort = std::int64_t{100} << level;
  const std::int64_t hundredths = 100 * (level + 1) + 100 * effort / (effort + usual_effort);
  return static_cast<double>(hundredths) / 100;
}

std::vector<TechniqueUse> tally(const Network& network, const std::vector<Step>& steps) {
  std::vector<const Technique*> techniques = repertoire(network);
  techniques.insert(techniques.end(), {&what_if, &trial});
  std::vector<TechniqueUse> uses;
  for (const Technique* technique : techniques) {
    const auto count = std::count_if(steps.begin(), steps.end(), [&](const Step& step) {
      return step.technique == technique->name;
    });
    if (count > 0) uses.push_back({std::string(technique->name), static_cast<int>(count)});
  }
  return uses;
}

}  // namespace

std::string_view to_string(Grade grade) {
  return grade_names.at(static_cast<std::size_t>(grade));
}

Grade parse_grade(std::string_view word) {
  return static_cast<Grade>(choose_word("grade", word, grade_names));
}

GradeResult grade(const Puzzle& puzzle, const Limits& limits) {
  const CheckResult checked = check(puzzle, limits);
  if (checked.verdict != Verdict::unique) return {.verdict = checked.verdict};
  GradeResult result{.verdict = Verdict::unique, .solution = checked.solutions.front()};
  const Network network = network_of(puzzle, result.solution);
  Meter meter(limits);
  result.grade = grade_of(network, meter);
  std::int64_t effort = 0;
  Notes notes(network, meter);
  Words words(notes, puzzle.clues);
  while (notes.missing_count() > 0 && !meter.exhausted()) {
    meter.set_progress({"cells", static_cast<std::uint64_t>(network.size() - notes.missing_count()),
                        static_cast<std::uint64_t>(network.size())});
    const Chain chain = next_move(notes);
    if (meter.exhausted()) break;
    effort += effort_of(chain);
    narrate(chain, notes, words, result.steps);
  }
  if (meter.exhausted()) return {};
  result.score = score_of(result.grade, effort);
  result.techniques = tally(network, result.steps);
  return result;
}

Hint hint(const Puzzle& puzzle, const Clues& progress, const Limits& limits) {
  for (const auto& [cell, number] : progress) {
    if (puzzle.board.is_open(cell)) continue;
    throw Error("the entry at " + to_string(cell) + " is not on an open cell", cell);
  }
  const CheckResult checked = check(puzzle, limits);
  Hint result{.verdict = checked.verdict};
  if (checked.verdict != Verdict::unique) return result;
  const Network network = network_of(puzzle, checked.solutions.front());

  std::map<Cell, int> node_at;
  for (int node = 0; node < network.size(); ++node) node_at[network.cells[node]] = node;
  std::vector<int> filled;
  // No player needs telling where a path of waypoints starts and ends.
  if (puzzle.waypoints) filled = {0, network.size() - 1};
  for (const auto& [cell, number] : progress) {
    const auto clue = puzzle.clues.find(cell);
    const bool is_copied_waypoint = clue != puzzle.clues.end() && clue->second == number;
    if (network.shown(node_at[cell]) == number) {
      filled.push_back(node_at[cell]);
    } else if (!is_copied_waypoint) {
      result.mistakes.push_back({cell, number});
    }
  }
  if (!result.mistakes.empty()) return result;

  Meter meter(limits);
  Notes notes(network, meter, filled);
  if (notes.missing_count() == 0) return result;
  Chain chain;
  for (Notes ahead = notes; !meter.exhausted() && (chain.empty() || !chain.back().places());) {
    for (Deduction& step : next_move(ahead)) {
      ahead.write(step.facts);
      chain.push_back(std::move(step));
    }
  }
  if (meter.exhausted()) return {};
  const Fact goal = chain.back().facts.front();
  chain = needed_steps(notes, chain, [&](const Notes& now) { return now.knows(goal); });
  if (meter.exhausted()) return {};
  Words words(notes, puzzle.clues);
  narrate(chain, notes, words, result.steps);
  return meter.exhausted() ? Hint() : result;
}

}  // namespace leaper
