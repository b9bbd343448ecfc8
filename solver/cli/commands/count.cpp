#include "leaper/count.hpp"

#include <fmt/core.h>

#include "cli/batch.hpp"
#include "cli/memory_limit.hpp"
#include "cli/travel.hpp"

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

std::string text_of(const CountResult& result, const Puzzle& puzzle, Shard shard,
                    Notation notation) {
  if (!result.count) {
    return headline(
        Outcome::unknown,
        result.out_of_memory ? "unknown: out of memory" : "unknown: stopped before the end",
        puzzle);
  }
  const bool numbered = !puzzle.clues.empty();
  const std::string part =
      shard.count > 1 ? fmt::format(" in shard {}/{}", shard.index + 1, shard.count) : "";
  const bool says_ends = !numbered || puzzle.from || puzzle.to;
  std::string text = headline(
      Outcome::found, counted_text(*result.count, numbered ? "solution" : "tour") + part, puzzle,
      result.reason.empty() && says_ends ? meaning_text(puzzle, notation) : result.reason);
  if (!result.cycles) return text;
  return text + counted_text(*result.cycles, "cycle") + part + ", ignoring start and direction\n";
}

void add_fields(const CountResult& result, Record& record) {
  if (result.count) record.set("count", *result.count);
  if (result.cycles) record.set("cycles", *result.cycles);
  if (!result.reason.empty()) record.set("reason", result.reason);
  if (result.out_of_memory) record.set("reason", "out of memory");
}

Exit run_count(const Arguments& arguments) {
  const auto method = arguments.choice("method", {"auto", "frontier", "subsets", "enumerate"});
  const CountOptions options{static_cast<CountMethod>(method.value_or(0)), arguments.shard()};
  const std::uint64_t memory = table_memory(arguments);
  const bool blank_board = arguments.operands().empty() && arguments.has("size");
  return run_batch(arguments, {blank_board ? Purpose::tour : Purpose::numbered}, [&](Task& task) {
    const Puzzle& puzzle = task.puzzle;
    const Notation notation = apply_ends(arguments, task.puzzle);
    task.limits.memory = task.alone ? memory : memory / arguments.threads();
    const CountResult result = count_solutions(puzzle, options, task.limits);
    return Answer{
        .status = result.count ? "counted" : "unknown",
        .fields = [result](Record& record) { add_fields(result, record); },
        .text = [=, &puzzle] { return text_of(result, puzzle, options.shard, notation); },
    };
  });
}

const Registration count_command({
    .name = "count",
    .group = Group::travel,
    .summary = "count a puzzle's solutions or a board's tours exactly",
    .operands = "[FILE...]",
    .examples = {"leaper count --size 6x6 --closed", "leaper count puzzles/ali-baba-forum.txt"},
    .options = {from_option,
                to_option,
                memory_option,
                {"method", "auto|frontier|subsets|enumerate", "auto takes whichever suits"},
                shard_option},
    .run = run_count,
});

}  // namespace
}  // namespace leaper::cli
