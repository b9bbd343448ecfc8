#include "leaper/error.hpp"
#include "leaper/solve.hpp"
#include "leaper/verify.hpp"

#include "cli/answers.hpp"
#include "cli/picture_output.hpp"

namespace leaper::cli {
namespace {

/// Leaves the path to draw, if any, as the puzzle's solution.
Answer drawn(api::Task& task, bool with_solution, bool is_page) {
  Puzzle& puzzle = task.puzzle;
  if (!with_solution) puzzle.solution.clear();
  if (with_solution ? !solution_fault(puzzle, puzzle.solution) : !is_page)
    return {.status = "drawn"};

  const CheckResult result = check(puzzle, task.limits);
  const std::string verdict(to_string(result.verdict));
  if (result.verdict == Verdict::none) return {.status = verdict, .notes = {"it has no solution"}};
  // A page must know whether its solution is the only one.
  if (result.verdict == Verdict::unknown && (result.solutions.empty() || is_page)) {
    return {.status = verdict, .notes = {"stopped before it was solved"}};
  }
  puzzle.solution = result.solutions.front();
  if (result.verdict != Verdict::multiple) return {.status = "drawn"};
  return {.status = "drawn",
          .notes = {is_page ? "it has more than one solution, so the page has no hints"
                            : "it has more than one solution; this is one of them"}};
}

void answer_draw(const api::Request& request, api::Batch& batch) {
  const bool with_solution = request.has("solution");
  const bool is_page = names_page(request.text("output").value());
  if (is_page && with_solution)
    throw Error("a page to play on hides the solution; drop --solution, or draw a picture");
  batch.answer_each({}, [&](api::Task& task) { return drawn(task, with_solution, is_page); });
}

Exit run_draw(const Arguments& arguments) {
  if (!arguments.has("output")) throw Error("draw needs a file to write, such as -o puzzle.png");
  PictureOutput pictures(arguments);
  const auto draw = [&](Answer& answer) {
    return answer.status == "drawn" ? pictures.now(answer) : nullptr;
  };
  return pictures.finish(print_answers(arguments, {.beforehand = draw}));
}

const Registration draw_command({
    .row = {.name = "draw",
            .summary = "make a picture of a puzzle, or a page to play it on",
            .handler = answer_draw},
    .group = Group::publish,
    .operands = "FILE... -o OUT",
    .examples = {"leaper draw puzzles/ali-baba.txt -o ali-baba.svg",
                 "leaper draw puzzles/ali-baba.txt --solution -o answer.png",
                 "leaper draw puzzles/ali-baba.txt -o play.html"},
    .flags = {{"output,o", "OUT", "the file to write: OUT.svg, .png, .pdf or .html"},
              {"solution", "", "solve the puzzle, and draw its numbers and path"}},
    .run = run_draw,
});

}  // namespace
}  // namespace leaper::cli
