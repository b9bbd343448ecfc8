#include <nlohmann/json.hpp>

#include "api/sentences.hpp"
#include "cli/answers.hpp"
#include "cli/grid_text.hpp"

namespace leaper::cli {
namespace {

bool lists_solutions(const Arguments& arguments) {
  return arguments.has("all") || arguments.text("limit").value_or("1") != "1";
}

std::string solution_text(const Puzzle& puzzle, const Path& path, const Arguments& arguments) {
  std::string text = grid_text(puzzle, path);
  if (arguments.has("path")) text += '\n' + moves_text(puzzle, path);
  if (!lists_solutions(arguments)) return text;
  if (!puzzle.labels.empty()) text += api::reading_sentence(puzzle, path) + '\n';
  return text + '\n';
}

std::string solve_text(const Answer& answer, const Arguments& arguments) {
  if (answer["found"] == 0) return headline(answer);
  std::string text;
  for (const Path& path : answer.solutions.value())
    text += solution_text(answer.puzzle, path, arguments);
  return text + details_text(answer) + (lists_solutions(arguments) ? answer.summary + '\n' : "");
}

const Registration solve_command({
    .row = api::solve_command(),
    .group = Group::solve,
    .operands = "FILE...",
    .examples = {"leaper solve puzzles/ali-baba.txt",
                 "leaper solve puzzles/ali-baba-forum.txt --all --path"},
    .text = solve_text,
    .solution_text = solution_text,
});

}  // namespace
}  // namespace leaper::cli
