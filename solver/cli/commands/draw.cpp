#include "leaper/error.hpp"
#include "leaper/solve.hpp"
#include "leaper/verify.hpp"

#include "cli/batch.hpp"
#include "cli/picture_output.hpp"

namespace leaper::cli {
namespace {

Answer drawn(const Task& task, bool with_solution, PictureOutput& pictures) {
  const Puzzle& puzzle = task.puzzle;
  const auto showing = [&](const Path& path) {
    return Answer{.status = "drawn", .afterwards = pictures.later(puzzle, path)};
  };
  if (!with_solution && !pictures.is_page()) return showing({});
  if (with_solution && !solution_fault(puzzle, puzzle.solution)) return showing(puzzle.solution);

  const CheckResult result = check(puzzle, task.limits);
  const std::string verdict(to_string(result.verdict));
  if (result.verdict == Verdict::none) return {.status = verdict, .notes = {"it has no solution"}};
  // A page must know whether its solution is the only one.
  if (result.verdict == Verdict::unknown && (result.solutions.empty() || pictures.is_page())) {
    return {.status = verdict, .notes = {"stopped before it was solved"}};
  }
  Answer answer = showing(result.solutions.front());
  if (result.verdict == Verdict::multiple) {
    answer.notes = {pictures.is_page() ? "it has more than one solution, so the page has no hints"
                                       : "it has more than one solution; this is one of them"};
  }
  return answer;
}

Exit run_draw(const Arguments& arguments) {
  if (!arguments.has("output")) throw Error("draw needs a file to write, such as -o puzzle.png");
  PictureOutput pictures(arguments);
  if (pictures.is_page() && arguments.has("solution"))
    throw Error("a page to play on hides the solution; drop --solution, or draw a picture");
  const Exit exit = run_batch(
      arguments, {}, [&](Task& task) { return drawn(task, arguments.has("solution"), pictures); });
  pictures.finish();
  return exit;
}

const Registration draw_command({
    .name = "draw",
    .group = Group::publish,
    .summary = "make a picture of a puzzle, or a page to play it on",
    .operands = "FILE... -o OUT",
    .examples = {"leaper draw puzzles/ali-baba.txt -o ali-baba.svg",
                 "leaper draw puzzles/ali-baba.txt --solution -o answer.png",
                 "leaper draw puzzles/ali-baba.txt -o play.html"},
    .options = {{"output,o", "OUT", "the file to write: OUT.svg, .png, .pdf or .html"},
                {"solution", "", "solve the puzzle, and draw its numbers and path"}},
    .run = run_draw,
});

}  // namespace
}  // namespace leaper::cli
