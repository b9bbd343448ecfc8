#include <set>

#include <fmt/core.h>

#include "leaper/solve.hpp"

#include "cli/batch.hpp"
#include "cli/explanation.hpp"
#include "cli/grid_text.hpp"
#include "cli/terminal.hpp"
#include "cli/verdicts.hpp"

namespace leaper::cli {
namespace {

std::string rivals_text(const Puzzle& puzzle, const Path& one, const Path& other) {
  std::set<Cell> differing;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (one[i] != other[i]) differing.insert(one[i]);
  }
  return fmt::format("These two differ in the {} marked cells.\n\n{}\n{}", differing.size(),
                     grid_text(puzzle, one, differing), grid_text(puzzle, other, differing));
}

std::string result_text(const Puzzle& puzzle, const CheckResult& result) {
  std::string verdict = verdict_text(result.verdict, puzzle);
  const std::vector<Path>& found = result.solutions;
  if (found.empty()) return verdict;
  if (found.size() > 1) return verdict + rivals_text(puzzle, found[0], found[1]);
  const bool proved = result.verdict == Verdict::unique;
  return verdict + (proved ? "" : "It has this solution, and perhaps others.\n") +
         grid_text(puzzle, found[0]);
}

Exit run_check(const Arguments& arguments) {
  const SolveMethod method = method_from(arguments);
  return run_batch(arguments, {}, [&](Task& task) {
    const auto result = std::make_shared<CheckResult>(check(task.puzzle, task.limits, method));
    Answer answer{
        .status = std::string(to_string(result->verdict)),
        .fields =
            [&task, result](Record& record) {
              record.set("solutions", grids_of(task.puzzle.board, result->solutions));
            },
        .text = [&task, result] { return result_text(task.puzzle, *result); },
    };
    if (result->verdict != Verdict::unique) answer.notes = other_kind_notes(task);
    if (arguments.has("explain")) add_explanation(task, answer);
    return answer;
  });
}

const Registration check_command({
    .name = "check",
    .group = Group::solve,
    .summary = "prove that a puzzle has one solution, none, or more than one",
    .operands = "FILE...",
    .examples = {"leaper check puzzles/ali-baba.txt",
                 "leaper check puzzles/ali-baba-forum.txt --arrows blocked --json"},
    .options = {{"explain", "", "say why it is not unique, or which clues it could spare"},
                method_option},
    .run = run_check,
});

}  // namespace
}  // namespace leaper::cli
