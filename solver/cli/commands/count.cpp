#include <fmt/format.h>

#include "cli/answers.hpp"
#include "cli/headline.hpp"

namespace leaper::cli {
namespace {

std::string counted_text(const std::string& count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == "1" ? "" : "s");
}

/// What makes two tours different.
std::string meaning_text(const Puzzle& puzzle, Notation notation) {
  const auto end_text = [&](const std::optional<Cell>& end) {
    return end ? cell_name(*end, notation, puzzle.board.size()) : "any cell";
  };
  return fmt::format("directed, from {} to {}", end_text(puzzle.from), end_text(puzzle.to));
}

std::string count_text(const Answer& answer, Shard shard) {
  const Puzzle& puzzle = answer.puzzle;
  const std::string reason = answer.text("reason");
  if (!answer.has("count")) {
    return headline(Style::bad, "unknown: " + (reason.empty() ? "stopped before the end" : reason),
                    puzzle);
  }
  const bool numbered = !puzzle.clues.empty();
  const std::string part =
      shard.count > 1 ? fmt::format(" in shard {}/{}", shard.index + 1, shard.count) : "";
  const bool says_ends = !numbered || puzzle.from || puzzle.to;
  std::string text = headline(
      Style::good, counted_text(answer.text("count"), numbered ? "solution" : "tour") + part,
      puzzle, reason.empty() && says_ends ? meaning_text(puzzle, answer.notation) : reason);
  if (!answer.has("cycles")) return text;
  return text + counted_text(answer.text("cycles"), "cycle") + part +
         ", ignoring start and direction\n";
}

Exit run_count(const Arguments& arguments) {
  const Shard shard = arguments.shard();
  return print_answers(arguments,
                       {.text = [&](const Answer& answer) { return count_text(answer, shard); }});
}

const Registration count_command({
    .row = api::count_command(),
    .group = Group::travel,
    .operands = "[FILE...]",
    .examples = {"leaper count --size 6x6 --closed", "leaper count puzzles/ali-baba-forum.txt"},
    .run = run_count,
});

}  // namespace
}  // namespace leaper::cli
