#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/headline.hpp"
#include "cli/steps.hpp"

namespace leaper::cli {
namespace {

std::string grade_text(const Answer& answer, bool with_steps) {
  if (answer.status != "graded") return verdict_text(answer);
  const Puzzle& puzzle = answer.puzzle;
  std::string text =
      fmt::format("{}, score {:.2f} ({})\n", styled(Style::good, answer.text("grade")),
                  answer["score"].get<double>(), rules_text(puzzle));
  for (const auto& use : answer["techniques"].items()) {
    text += fmt::format("{:5} {}\n", use.value().get<int>(), use.key());
  }
  if (!with_steps) return text;
  return fmt::format("{}\n{}\n{}\n{}", text, grid_text(puzzle, Clues{}),
                     steps_text(answer["steps"], puzzle),
                     grid_text(puzzle, answer.solutions.value().front()));
}

Exit run_grade(const Arguments& arguments) {
  const bool with_steps = arguments.has("steps");
  return print_answers(
      arguments, {.text = [&](const Answer& answer) { return grade_text(answer, with_steps); }});
}

const Registration grade_command({
    .row = api::grade_command(),
    .group = Group::design,
    .operands = "FILE...",
    .examples = {"leaper grade puzzles/ali-baba.txt", "leaper grade puzzles/ali-baba.txt --steps"},
    .flags = {{"steps", "", "print the walkthrough, a deduction at a time"}},
    .run = run_grade,
});

}  // namespace
}  // namespace leaper::cli
