#include "leaper/solve.hpp"

#include <limits>

#include <fmt/core.h>

#include "cli/batch.hpp"
#include "cli/grid_text.hpp"
#include "cli/picture_output.hpp"
#include "cli/terminal.hpp"
#include "cli/verdicts.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

SolveOptions solve_options(const Arguments& arguments) {
  const auto limit = arguments.integer("limit", 1, std::numeric_limits<std::int64_t>::max());
  const std::uint64_t usual = arguments.has("all") ? Limits::unlimited : 1;
  return {.limit = limit ? static_cast<std::uint64_t>(*limit) : usual,
          .method = method_from(arguments),
          .shard = arguments.shard()};
}

std::string solution_text(const Puzzle& puzzle, const Path& path, bool with_moves) {
  return grid_text(puzzle, path) + (with_moves ? '\n' + moves_text(puzzle, path) : "");
}

std::string tally_text(const Puzzle& puzzle, const SolveOptions& options,
                       const SolveResult& result) {
  const std::string tally = counted(result.found, "solution");
  if (!result.complete) {
    return result.found == 0 ? verdict_text(Verdict::unknown, puzzle)
                             : fmt::format("unknown: stopped after {}\n", tally);
  }
  if (options.shard.count > 1 && result.found < options.limit) return tally + " in this shard\n";
  if (result.found == 0) return verdict_text(Verdict::none, puzzle);
  if (options.limit == 1) return "";
  return tally + (result.found == options.limit ? ", as many as were asked for\n" : " in all\n");
}

Answer answer_for(const Task& task, SolveOptions options, const Arguments& arguments,
                  PictureOutput& pictures) {
  const Puzzle& puzzle = task.puzzle;
  const bool with_moves = arguments.has("path");
  const auto text_of = [&puzzle, with_moves, several = options.limit > 1](const Path& path) {
    return solution_text(puzzle, path, with_moves) + (several ? "\n" : "");
  };
  // There may be more solutions than memory holds, so print each at once where we can.
  const auto first = std::make_shared<Path>();
  if (options.limit > 1 && task.alone && !arguments.json()) {
    options.on_solution = [text_of, first](const Path& path) {
      if (first->empty()) *first = path;
      print(text_of(path));
    };
  }
  const auto result = std::make_shared<SolveResult>(solve(puzzle, options, task.limits));
  if (!result->solutions.empty()) *first = result->solutions.front();
  const bool none = result->complete && result->found == 0;
  return {
      .status = !result->complete ? "unknown"
                : none            ? "none"
                                  : "solved",
      .fields =
          [&puzzle, result, with_moves](Record& record) {
            record.set("solutions", grids_of(puzzle.board, result->solutions));
            if (with_moves && result->found > 0) record.set("path", result->solutions.front());
          },
      .text =
          [&puzzle, result, options, text_of] {
            std::string text;
            for (const Path& path : result->solutions) text += text_of(path);
            return text + tally_text(puzzle, options, *result);
          },
      .notes = none ? other_kind_notes(task) : std::vector<std::string>(),
      .afterwards = first->empty() ? nullptr : pictures.later(puzzle, *first),
  };
}

Exit run_solve(const Arguments& arguments) {
  const SolveOptions options = solve_options(arguments);
  PictureOutput pictures(arguments);
  const Exit exit = run_batch(
      arguments, {}, [&](Task& task) { return answer_for(task, options, arguments, pictures); });
  pictures.finish();
  return exit;
}

const Registration solve_command({
    .name = "solve",
    .group = Group::solve,
    .summary = "fill in a puzzle",
    .operands = "FILE...",
    .examples = {"leaper solve puzzles/ali-baba.txt",
                 "leaper solve puzzles/ali-baba-forum.txt --all --path"},
    .options = {{"all", "", "print every solution"},
                {"limit", "N", "print up to N solutions"},
                {"path", "", "list the moves too, with each arrow taken"},
                picture_option,
                method_option,
                shard_option},
    .run = run_solve,
});

}  // namespace
}  // namespace leaper::cli
