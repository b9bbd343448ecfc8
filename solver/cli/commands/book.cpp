#include "draw/book.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/error.hpp"
#include "leaper/grade.hpp"
#include "leaper/solve.hpp"

#include "cli/answers.hpp"
#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/picture_output.hpp"
#include "cli/terminal.hpp"
#include "cli/whole_file.hpp"
#include "draw/picture.hpp"
#include "rules/words.hpp"
#include "support/meter.hpp"

namespace leaper::cli {
namespace {

draw::BookOptions book_options(const Arguments& arguments) {
  draw::BookOptions options{.title = arguments.text("title").value_or(""),
                            .author = arguments.text("author").value_or("")};
  if (const auto paper = arguments.choice("paper", {"a4", "letter", "6x9"}))
    options.paper = static_cast<draw::Paper>(*paper);
  if (const auto choice = arguments.choice("per-page", {"1", "2", "4", "6"}))
    options.per_page = std::array{1, 2, 4, 6}.at(*choice);
  return options;
}

/// Gives a unique puzzle its solution, and a grade if its file has none.
Verdict prepare(Puzzle& puzzle, const Limits& limits) {
  if (!puzzle.grade.empty()) {
    const CheckResult result = check(puzzle, limits);
    if (result.verdict == Verdict::unique) puzzle.solution = result.solutions.front();
    return result.verdict;
  }
  const GradeResult result = grade(puzzle, limits);
  puzzle.solution = result.solution;
  puzzle.grade = to_string(result.grade);
  return result.verdict;
}

std::string refusal(Verdict verdict) {
  if (verdict == Verdict::unknown) return "stopped before it was proved unique";
  return fmt::format("it has {} solution (see leaper repair)",
                     verdict == Verdict::none ? "no" : "more than one");
}

void answer_book(const api::Request& /*request*/, api::Batch& batch) {
  batch.answer_each({}, [](api::Task& task) {
    draw::require_drawable(task.puzzle.board);
    const Verdict verdict = prepare(task.puzzle, task.limits);
    Answer answer{.status = std::string(to_string(verdict))};
    if (verdict == Verdict::unique) {
      answer["grade"] = task.puzzle.grade;
    } else {
      answer.notes = {refusal(verdict)};
    }
    return answer;
  });
}

Exit run_book(const Arguments& arguments) {
  const std::string name = arguments.text("output").value_or("");
  if (!lower_case(name).ends_with(".pdf"))
    throw Error("book needs a PDF file to write, such as -o book.pdf");
  require_writable(name);
  require_not_an_input(arguments, name);
  const draw::BookOptions options = book_options(arguments);

  std::vector<Puzzle> puzzles;
  const auto keep = [&](const Answer& answer) { return [&] { puzzles.push_back(answer.puzzle); }; };
  const Exit exit = print_answers(arguments, {.afterwards = keep});
  if (exit != Exit::yes) {
    note(fmt::format("{} was not written: a book takes only puzzles that are proved unique", name));
    return exit;
  }
  Limits limits = drawing_limits(arguments, puzzles.size());
  limits.stop = interruption();
  try {
    write_whole_file(name, draw::book(puzzles, options, limits));
  } catch (const Stopped&) {
    note(fmt::format("stopped before it was drawn, so {} was not written", name));
    return Exit::unknown;
  }
  return Exit::yes;
}

const Registration book_command({
    .row = {.name = "book",
            .summary = "make a puzzle book, with rules and answers",
            .handler = answer_book},
    .group = Group::publish,
    .operands = "FILE... -o OUT.pdf",
    .examples = {"leaper design --count 200 --grade hard | leaper book - -o book.pdf",
                 "leaper book puzzles/gallery/*.txt --paper 6x9 --title 'Leaps' -o leaps.pdf"},
    .flags = {{"output,o", "OUT.pdf", "the file to write"},
              {"title", "TEXT", "for the title page and the head of every page"},
              {"author", "TEXT", "for the title page"},
              {"paper", "a4|letter|6x9", "the size of a page (default a4)"},
              {"per-page", "1|2|4|6", "puzzles on a page (default: up to 4, as they fit)"}},
    .run = run_book,
});

}  // namespace
}  // namespace leaper::cli
