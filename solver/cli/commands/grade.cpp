#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/walkthrough_text.hpp"

namespace leaper::cli {
namespace {

std::string grade_text(const Answer& answer, const Arguments& arguments) {
  std::string text = headline(answer);
  if (answer.status != "graded") return text;
  const Puzzle& puzzle = answer.puzzle;
  for (const auto& use : answer["techniques"].items()) {
    text += fmt::format("{:5} {}\n", use.value().get<int>(), use.key());
  }
  if (!arguments.has("steps")) return text;
  return fmt::format("{}\n{}\n{}\n{}", text, grid_text(puzzle, Clues{}),
                     walkthrough_text(answer["steps"], puzzle),
                     grid_text(puzzle, answer.solutions.value().front()));
}

const Registration grade_command({
    .row = api::grade_command(),
    .group = Group::design,
    .operands = "FILE...",
    .examples = {"leaper grade puzzles/ali-baba.txt", "leaper grade puzzles/ali-baba.txt --steps"},
    .flags = {{"steps", "", "print the walkthrough, a deduction at a time"}},
    .text = grade_text,
});

}  // namespace
}  // namespace leaper::cli
