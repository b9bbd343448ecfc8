#include <nlohmann/json.hpp>

#include "leaper/certificate.hpp"
#include "leaper/formats.hpp"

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

void answer_convert(const Request& request, Batch& batch) {
  // In the order of Format, and then the formula, which is no puzzle file.
  const std::vector<std::string_view> words{"text", "json", "csv", "forum", "moves", "cnf"};
  const auto chosen = request.choice("to", words);
  if (chosen && words[*chosen] == "cnf") return batch.answer_each({}, formula_answer);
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
      .options = {{"to", "text|json|csv|forum|moves|cnf", "the format to write (default: text)"}},
      .handler = answer_convert,
  };
}

}  // namespace leaper::api
