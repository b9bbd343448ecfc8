#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/certificate.hpp"
#include "leaper/formats.hpp"
#include "leaper/solve.hpp"

#include "api/command.hpp"

namespace leaper::api {
namespace {

/// The forum's two notations have no place for anything but the puzzle itself.
std::vector<std::string> omissions(const Puzzle& puzzle, Format format) {
  if (format == Format::moves) {
    return {"the array of moves lists the clues alone, without the board or the rules"};
  }
  const bool described =
      !(puzzle.id + puzzle.title + puzzle.author + puzzle.source + puzzle.grade).empty() ||
      puzzle.seed || !puzzle.solution.empty();
  if (format != Format::forum || !described) return {};
  return {"the forum encoding holds the grid alone, without a title, credits or a solution"};
}

Answer formula_answer(const Task& task) {
  std::optional<std::string> formula = write_cnf(task.puzzle, {}, task.limits);
  if (!formula) return {.status = "unknown", .notes = {"stopped before the formula was finished"}};
  Answer answer{.status = "converted"};
  answer["text"] = std::move(*formula);
  return answer;
}

/// A solution in the file is not trusted: a link's is found afresh.
Answer link_answer(const Task& task, bool penpa, LinkOptions options) {
  const auto write = penpa ? write_penpa_link : write_link;
  const bool checks = penpa && !options.edit;
  Puzzle puzzle = task.puzzle;
  puzzle.solution.clear();
  std::string link = write(puzzle, options);  // Any refusal comes before the search.
  if (checks || options.solution) {
    const CheckResult result = check(puzzle, task.limits);
    if (result.verdict == Verdict::unknown) {
      return {.status = "unknown", .notes = {"stopped before the solution was proved"}};
    }
    if (result.verdict != Verdict::unique) {
      throw Error(fmt::format(
          "the puzzle has {} solution, so the link can have no {}",
          result.verdict == Verdict::none ? "no" : "more than one",
          checks ? "answer check; a link to edit (--edit) needs none" : "solution in it"));
    }
    puzzle.solution = result.solutions.front();
    options.solution = true;
    link = write(puzzle, options);
  }
  Answer answer{.status = "converted"};
  answer["text"] = link + '\n';
  return answer;
}

void convert_to_links(const Request& request, Batch& batch, bool penpa) {
  const LinkOptions options{.address = request.text("address").value_or(""),
                            .edit = request.has("edit"),
                            .solution = request.has("solution")};
  if (!penpa && options.address.empty()) {
    batch.note("this is the end of a link; put a studio's address before it, or give --address");
  }
  batch.answer_each({.needs_piece = penpa},
                    [&](Task& task) { return link_answer(task, penpa, options); });
}

void answer_convert(const Request& request, Batch& batch) {
  // In the order of Format, and then those that are no puzzle file.
  const std::vector<std::string_view> words{"text",  "json", "csv",  "forum",
                                            "moves", "cnf",  "link", "penpa"};
  const auto chosen = request.choice("to", words);
  const std::string_view word = chosen ? words[*chosen] : "";
  if (word == "link" || word == "penpa") return convert_to_links(request, batch, word == "penpa");
  for (const std::string_view option : {"address", "edit", "solution"}) {
    if (request.has(option)) throw Error(fmt::format("--{} needs --to link or --to penpa", option));
  }
  if (word == "cnf") return batch.answer_each({}, formula_answer);
  const Format format = chosen ? static_cast<Format>(*chosen) : Format::json;
  // Any board that a tour can take may be converted, however large.
  batch.answer_each({.purpose = Purpose::tour, .needs_piece = false}, [&](Task& task) {
    Answer answer{.status = "converted", .notes = omissions(task.puzzle, format)};
    if (format == Format::json) {
      answer.made = task.puzzle;
    } else {
      answer["text"] = write_puzzle(task.puzzle, format);
    }
    return answer;
  });
}

}  // namespace

Command convert_command() {
  return {
      .name = "convert",
      .summary = "write puzzles in another format",
      .options = {{"to", "text|json|csv|forum|moves|cnf|link|penpa",
                   "the format to write (default: text)"},
                  {"address", "URL", "the page that opens the link: a studio, or a copy of Penpa+"},
                  {"edit", "", "the link opens the puzzle to edit, and not to play"},
                  {"solution", "", "put the solution in the link"}},
      .handler = answer_convert,
  };
}

}  // namespace leaper::api
