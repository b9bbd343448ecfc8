#include <set>

#include <fmt/format.h>

#include "cli/answers.hpp"
#include "cli/explanation.hpp"
#include "cli/grid_text.hpp"
#include "cli/headline.hpp"
#include "cli/proof_output.hpp"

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

std::string check_text(const Answer& answer) {
  std::string text = verdict_text(answer);
  const std::vector<Path>& found = answer.solutions.value();
  if (found.size() > 1) text += two_solutions_text(answer.puzzle, found[0], found[1]);
  if (found.size() == 1) {
    if (answer.status != "unique") text += "It has this solution, and perhaps others.\n";
    text += grid_text(answer.puzzle, found[0]);
  }
  return answer.has("explained") ? text + '\n' + explanation_text(answer) : text;
}

Exit run_check(const Arguments& arguments) {
  ProofOutput proofs(arguments);
  const auto prove = [&](Answer& answer) { return proofs.prepare(answer); };
  return print_answers(arguments, {.text = check_text, .beforehand = prove});
}

const Registration check_command({
    .row = api::check_command(),
    .group = Group::solve,
    .operands = "FILE...",
    .examples = {"leaper check puzzles/ali-baba.txt",
                 "leaper check puzzles/ali-baba-forum.txt --arrows blocked --json"},
    .flags = {proof_option},
    .run = run_check,
});

}  // namespace
}  // namespace leaper::cli
