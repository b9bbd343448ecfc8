#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/certificate.hpp"
#include "leaper/formats.hpp"
#include "leaper/solve.hpp"

#include "api/command.hpp"
#include "api/findings.hpp"
#include "api/views.hpp"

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

/// What is to be found afresh, and written with the puzzle.
struct Additions {
  bool solution = false;
  bool grade = false;
  /// What to advise if there is no one solution to add.
  std::string_view advice;
};

/// False if a limit came first. Throws Error if a solution is wanted and there is not just one.
bool add_findings(Puzzle& puzzle, Additions wanted, const Limits& limits, Answer& answer) {
  if (!wanted.solution && !wanted.grade) return true;
  const Path filed = puzzle.solution;
  const Finding finding = wanted.grade ? Finding::grade : Finding::solution;
  const Verdict verdict = establish(puzzle, finding, limits, answer.notes).verdict;
  if (!wanted.solution) puzzle.solution = filed;
  if (!wanted.solution || verdict == Verdict::unique) return true;
  if (verdict == Verdict::unknown) return false;
  throw Error(fmt::format("the puzzle has {} solution, so it can have no {}",
                          verdict == Verdict::none ? "no" : "more than one",
                          wanted.advice.empty() ? "solution written with it" : wanted.advice));
}

Answer unproved() {
  return {.status = "unknown", .notes = {"stopped before the solution was proved"}};
}

void convert_to_links(const Request& request, Batch& batch, bool penpa) {
  LinkOptions options{.address = request.text("address").value_or(""), .edit = request.has("edit")};
  Additions additions{request.has("solution"), !penpa && request.has("grade")};
  if (penpa && !options.edit) {
    additions.solution = true;
    additions.advice = "answer check; a link to edit (--edit) needs none";
  }
  if (!penpa && options.address.empty()) {
    batch.note("this is the end of a link; put a studio's address before it, or give --address");
  }
  const auto write = penpa ? write_penpa_link : write_link;
  const Reading reading{.needs_piece = penpa, .takes_slips = !penpa && request.has("keep-slips")};
  batch.answer_each(reading, [&](Task& task) {
    Puzzle puzzle = task.puzzle;
    puzzle.solution.clear();
    write(puzzle, options);  // Any refusal comes before the search.
    Answer answer{.status = "converted"};
    if (!add_findings(puzzle, additions, task.limits, answer)) return unproved();
    answer["text"] = write(puzzle, {options.address, options.edit, additions.solution}) + '\n';
    return answer;
  });
}

void convert_to_files(const Request& request, Batch& batch, Format format) {
  const bool has_room = format != Format::forum && format != Format::moves;
  const Additions additions{has_room && request.has("solution"), has_room && request.has("grade")};
  // Any board that a tour can take may be converted, however large.
  const Reading reading{.purpose = Purpose::tour,
                        .needs_piece = false,
                        .takes_slips = has_room && request.has("keep-slips")};
  batch.answer_each(reading, [&](Task& task) {
    Answer answer{.status = "converted", .notes = omissions(task.puzzle, format)};
    if (!add_findings(task.puzzle, additions, task.limits, answer)) return unproved();
    if (format == Format::json) {
      answer.made = task.puzzle;
    } else {
      answer["text"] = write_puzzle(task.puzzle, format);
    }
    return answer;
  });
}

void answer_convert(const Request& request, Batch& batch) {
  // In the order of Format, and then those that are no puzzle file.
  const std::vector<std::string_view> words{"text", "json", "csv",   "forum", "moves",
                                            "cnf",  "link", "penpa", "view",  "play"};
  const int chosen = request.choice("to", words).value_or(static_cast<int>(Format::json));
  const std::string_view word = words[chosen];
  if (word == "link" || word == "penpa") return convert_to_links(request, batch, word == "penpa");
  if (word == "cnf") return batch.answer_each({}, formula_answer);
  if (word != "view" && word != "play")
    return convert_to_files(request, batch, static_cast<Format>(chosen));
  const bool takes_slips = word == "view" && request.has("keep-slips");
  batch.answer_each({.needs_piece = false, .takes_slips = takes_slips}, [&](Task& task) {
    return word == "view" ? view_answer(task.puzzle) : play_answer(task.puzzle, task.limits);
  });
}

}  // namespace

Command convert_command() {
  return {
      .name = "convert",
      .summary = "write puzzles in another format",
      .options = {{"to", "text|json|csv|forum|moves|cnf|link|penpa|view|play",
                   "the format to write (default: text); view and play are for web pages"},
                  {"address", "URL", "the page that opens the link: a studio, or a copy of Penpa+",
                   "--to link or --to penpa"},
                  {"edit", "", "the link opens the puzzle to edit, and not to play",
                   "--to link or --to penpa"},
                  {"solution", "", "prove that there is one solution, and write it too",
                   "--to text, json, csv, link or penpa"},
                  {"grade", "", "grade the puzzle, and write that too",
                   "--to text, json, csv or link"},
                  {"keep-slips", "", "take a number that repeats or is too large as it stands",
                   "--to text, json, csv, link or view"},
                  report_option},
      .handler = answer_convert,
  };
}

}  // namespace leaper::api
