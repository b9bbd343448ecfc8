#include "leaper/error.hpp"
#include "leaper/solve.hpp"

#include "cli/batch.hpp"
#include "cli/picture_output.hpp"

namespace leaper::cli {
namespace {

Answer drawn(const Task& task, bool with_solution, PictureOutput& pictures) {
  if (!with_solution && !pictures.is_page())
    return {.status = "drawn", .afterwards = pictures.later(task.puzzle)};
  const CheckResult result = check(task.puzzle, task.limits);
  if (result.solutions.empty()) {
    const bool none = result.verdict == Verdict::none;
    return {.status = std::string(to_string(result.verdict)),
            .notes = {none ? "it has no solution" : "stopped before a solution was found"}};
  }
  Answer answer{.status = "drawn",
                .afterwards = pictures.later(task.puzzle, result.solutions.front())};
  if (result.verdict == Verdict::multiple) answer.notes = {"it has more than one solution"};
  return answer;
}

Exit run(const Arguments& arguments) {
  if (!arguments.has("output")) throw Error("draw needs a file to write, such as -o puzzle.png");
  PictureOutput pictures(arguments);
  if (pictures.is_page() && arguments.has("solution"))
    throw Error("a page to play on hides the solution; drop --solution, or draw a picture");
  const Exit exit = run_batch(
      arguments, {}, [&](Task& task) { return drawn(task, arguments.has("solution"), pictures); });
  pictures.finish();
  return exit;
}

const Registration registration({
    .name = "draw",
    .group = Group::publish,
    .summary = "make a picture of a puzzle, or a page to play it on",
    .operands = "FILE... -o OUT",
    .examples = {"leaper draw puzzles/ali-baba.txt -o ali-baba.svg",
                 "leaper draw puzzles/ali-baba.txt --solution -o answer.png",
                 "leaper draw puzzles/ali-baba.txt -o play.html"},
    .options = {{"output,o", "OUT", "the file to write: OUT.svg, .png, .pdf or .html"},
                {"solution", "", "solve the puzzle, and draw its numbers and path"}},
    .run = run,
});

}  // namespace
}  // namespace leaper::cli
