#include "leaper/formats.hpp"

#include "cli/batch.hpp"

namespace leaper::cli {
namespace {

Format format_from(const Arguments& arguments) {
  // In the order of Format.
  const auto chosen = arguments.choice("to", {"text", "json", "csv", "forum", "moves"});
  if (chosen) return static_cast<Format>(*chosen);
  return arguments.json() ? Format::json : Format::text;
}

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

Answer converted(const Puzzle& puzzle, Format format) {
  const auto text = [written = write_puzzle(puzzle, format)] { return written; };
  Answer answer{.status = "converted",
                .fields = [text](Record& record) { record.set("text", text()); },
                .text = text,
                .notes = omissions(puzzle, format)};
  if (format == Format::json) answer.json = text;
  return answer;
}

Exit run_convert(const Arguments& arguments) {
  const Format format = format_from(arguments);
  const bool line_each = format == Format::json || format == Format::moves;
  // Any board that a tour can take may be converted, however large.
  const BatchOptions options{.purpose = Purpose::tour,
                             .prints = line_each ? Prints::lines : Prints::puzzles,
                             .needs_piece = false};
  return run_batch(arguments, options, [&](Task& task) { return converted(task.puzzle, format); });
}

const Registration convert_command({
    .name = "convert",
    .group = Group::publish,
    .summary = "write puzzles in another format",
    .operands = "FILE...",
    .examples = {"leaper convert puzzles/ali-baba.txt --to json",
                 "leaper convert puzzles/ali-baba-forum.txt --arrows blocked"},
    .options = {{"to", "text|json|csv|forum|moves", "the format to write (default: text)"}},
    .run = run_convert,
});

}  // namespace
}  // namespace leaper::cli
