#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/headline.hpp"
#include "cli/picture_output.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

std::string tally_text(const Answer& answer, const SolveOptions& options) {
  const std::uint64_t found = answer["found"];
  const std::string tally = counted(found, "solution");
  if (answer.status == "unknown") {
    return found == 0 ? verdict_text(answer) : fmt::format("unknown: stopped after {}\n", tally);
  }
  if (options.shard.count > 1 && found < options.limit) return tally + " in this shard\n";
  if (found == 0) return verdict_text(answer);
  if (options.limit == 1) return "";
  return tally + (found == options.limit ? ", as many as were asked for\n" : " in all\n");
}

Exit run_solve(const Arguments& arguments) {
  const SolveOptions options = api::solve_options(arguments);
  const bool with_moves = arguments.has("path");
  const auto solution_text = [&](const Puzzle& puzzle, const Path& path) {
    return grid_text(puzzle, path) + (with_moves ? '\n' + moves_text(puzzle, path) : "") +
           (options.limit > 1 ? "\n" : "");
  };
  const auto text = [&](const Answer& answer) {
    std::string grids;
    for (const Path& path : answer.solutions.value()) grids += solution_text(answer.puzzle, path);
    return grids + tally_text(answer, options);
  };
  Path first_printed;
  const auto print_at_once = [&](const Puzzle& puzzle, const Path& path) {
    if (first_printed.empty()) first_printed = path;
    print(solution_text(puzzle, path));
  };
  PictureOutput pictures(arguments);
  const auto draw = [&](const Answer& answer) {
    const std::vector<Path>& held = answer.solutions.value();
    const Path& first = held.empty() ? first_printed : held.front();
    return first.empty() ? nullptr : pictures.later(answer.puzzle, first);
  };
  return pictures.finish(
      print_answers(arguments, {.text = text, .afterwards = draw, .on_solution = print_at_once}));
}

const Registration solve_command({
    .row = api::solve_command(),
    .group = Group::solve,
    .operands = "FILE...",
    .examples = {"leaper solve puzzles/ali-baba.txt",
                 "leaper solve puzzles/ali-baba-forum.txt --all --path"},
    .flags = {picture_option},
    .run = run_solve,
});

}  // namespace
}  // namespace leaper::cli
