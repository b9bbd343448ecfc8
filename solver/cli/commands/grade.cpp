#include "leaper/grade.hpp"

#include <fmt/core.h>

#include "cli/batch.hpp"
#include "cli/grid_text.hpp"
#include "cli/steps.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

void add_fields(const GradeResult& result, Record& record) {
  Record techniques;
  for (const TechniqueUse& use : result.techniques) techniques.set(use.technique, use.steps);
  record.set("grade", to_string(result.grade)).set("score", result.score);
  record.set("techniques", techniques).set("steps", step_records(result.steps));
}

std::string grade_text(const Puzzle& puzzle, const GradeResult& result, bool with_steps) {
  std::string text =
      fmt::format("{}, score {:.2f} ({})\n", styled(Style::good, to_string(result.grade)),
                  result.score, rules_text(puzzle));
  for (const TechniqueUse& use : result.techniques) {
    text += fmt::format("{:5} {}\n", use.steps, use.technique);
  }
  if (!with_steps) return text;
  return fmt::format("{}\n{}\n{}\n{}", text, grid_text(puzzle, Clues{}), steps_text(result.steps),
                     grid_text(puzzle, result.solution));
}

Exit run_grade(const Arguments& arguments) {
  const bool with_steps = arguments.has("steps");
  return run_batch(arguments, {}, [&](Task& task) -> Answer {
    const auto result = std::make_shared<GradeResult>(grade(task.puzzle, task.limits));
    if (result->verdict != Verdict::unique) return not_unique_answer(result->verdict, task);
    return {
        .status = "graded",
        .fields = [result](Record& record) { add_fields(*result, record); },
        .text = [&task, result,
                 with_steps] { return grade_text(task.puzzle, *result, with_steps); },
    };
  });
}

const Registration grade_command({
    .name = "grade",
    .group = Group::design,
    .summary = "rate a puzzle by the techniques that a person needs",
    .operands = "FILE...",
    .examples = {"leaper grade puzzles/ali-baba.txt", "leaper grade puzzles/ali-baba.txt --steps"},
    .options = {{"steps", "", "print the walkthrough, a deduction at a time"}},
    .run = run_grade,
});

}  // namespace
}  // namespace leaper::cli
