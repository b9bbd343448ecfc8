#include "draw/book.hpp"

#include <array>
#include <map>
#include <sstream>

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
#include "formats/common/source.hpp"
#include "rules/words.hpp"
#include "support/meter.hpp"

namespace leaper::cli {
namespace {

/// In any encoding that a puzzle's file may have.
std::vector<std::string> lines_of_file(const std::string& name) {
  std::istringstream stream(read_whole_input(name));
  LineSource source(stream);
  std::vector<std::string> lines;
  while (source.peek() != nullptr) lines.push_back(source.take().text);
  return lines;
}

draw::BookOptions book_options(const Arguments& arguments) {
  draw::BookOptions options{.title = arguments.text("title").value_or(""),
                            .author = arguments.text("author").value_or(""),
                            .black_ink = arguments.has("black-ink"),
                            .on_note = note};
  options.paper = arguments.parsed("paper", draw::parse_paper).value_or(options.paper);
  if (const auto choice = arguments.choice("per-page", {"1", "2", "4", "6"}))
    options.per_page = std::array{1, 2, 4, 6}.at(*choice);
  if (const auto choice = arguments.choice("chapters", {"grade", "kind"}))
    options.chapters = static_cast<draw::Chapters>(*choice);
  if (auto lines = arguments.parsed("preface", lines_of_file)) options.preface = std::move(*lines);
  return options;
}

/// Gives a unique puzzle its solution, and a grade if its file has none.
Verdict prepare(Puzzle& puzzle, bool needs_score, const Limits& limits, Answer& answer) {
  if (!puzzle.grade.empty() && !needs_score) {
    const CheckResult result = check(puzzle, limits);
    if (result.verdict == Verdict::unique) puzzle.solution = result.solutions.front();
    return result.verdict;
  }
  const GradeResult result = grade(puzzle, limits);
  puzzle.solution = result.solution;
  if (puzzle.grade.empty()) puzzle.grade = to_string(result.grade);
  if (needs_score && result.verdict == Verdict::unique) answer["score"] = result.score;
  return result.verdict;
}

std::string refusal(Verdict verdict) {
  if (verdict == Verdict::unknown) return "stopped before it was proved unique";
  return fmt::format("it has {} solution (see leaper repair)",
                     verdict == Verdict::none ? "no" : "more than one");
}

bool sorts_by_score(const api::Request& request) {
  return request.choice("sort", {"given", "score"}) == 1;
}

void answer_book(const api::Request& request, api::Batch& batch) {
  const bool needs_score = sorts_by_score(request);
  batch.answer_each({}, [&](api::Task& task) {
    draw::require_drawable(task.puzzle.board);
    Answer answer;
    const Verdict verdict = prepare(task.puzzle, needs_score, task.limits, answer);
    answer.status = to_string(verdict);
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

  std::multimap<double, Puzzle> by_score;  // Those of one score keep their order.
  const auto keep = [&](const Answer& answer) {
    return [&] { by_score.emplace(answer.fields.json().value("score", 0.0), answer.puzzle); };
  };
  const Exit exit = print_answers(arguments, {.afterwards = keep});
  if (exit != Exit::yes) {
    note(fmt::format("{} was not written: a book takes only puzzles that are proved unique", name));
    return exit;
  }
  std::vector<Puzzle> puzzles;
  for (auto& entry : by_score) puzzles.push_back(std::move(entry.second));
  Limits limits = drawing_limits(arguments, puzzles.size());
  limits.stop = interruption();
  try {
    write_whole_file(name, draw::book(std::move(puzzles), options, limits));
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
              {"preface", "FILE", "your own text, for the page after the title"},
              {"sort", "given|score", "the order of the puzzles (default given)"},
              {"chapters", "grade|kind", "group the puzzles, and add a contents page"},
              {"black-ink", "", "use no colour"},
              {"paper", "SIZE", "a4 (the default), a5, letter, inches as 6x9, or 148x210mm"},
              {"per-page", "1|2|4|6", "puzzles on a page (default: up to 4, as they fit)"}},
    .run = run_book,
});

}  // namespace
}  // namespace leaper::cli
