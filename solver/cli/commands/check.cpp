#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/proof_files.hpp"

namespace leaper::cli {
namespace {

std::string two_solutions_text(const Puzzle& puzzle, const Path& one, const Path& other) {
  std::set<Cell> differing;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (one[i] != other[i]) differing.insert(one[i]);
  }
  return fmt::format("These two differ in the {} marked cells.\n\n{}\n{}", differing.size(),
                     grid_text(puzzle, one, differing), grid_text(puzzle, other, differing));
}

std::string check_text(const Answer& answer, const Arguments& /*arguments*/) {
  std::string text = headline(answer);
  const std::vector<Path>& found = answer.solutions.value();
  if (found.size() > 1) text += two_solutions_text(answer.puzzle, found[0], found[1]);
  if (found.size() == 1) text += grid_text(answer.puzzle, found[0]);
  if (answer.details.empty()) return text;
  if (!answer.has("in_doubt")) return text + '\n' + details_text(answer);
  const std::string rest = details_text(answer, 1);
  return fmt::format("{}\n{}\n\n{}{}{}", text, answer.details.front(),
                     grid_text(answer.puzzle, Clues{}, answer["in_doubt"].get<std::set<Cell>>()),
                     rest.empty() ? "" : "\n", rest);
}

const Registration check_command({
    .row = api::check_command(),
    .group = Group::solve,
    .operands = "FILE...",
    .examples = {"leaper check puzzles/ali-baba.txt",
                 "leaper check puzzles/ali-baba-forum.txt --arrows blocked --json"},
    .flags = {proof_flag},
    .text = check_text,
});

}  // namespace
}  // namespace leaper::cli
