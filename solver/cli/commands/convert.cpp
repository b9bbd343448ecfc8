#include <utility>

#include <fmt/core.h>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"

#include "cli/command.hpp"
#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "formats/record.hpp"

namespace leaper::cli {
namespace {

Format format_from(const Arguments& arguments) {
  // In the order of Format.
  const auto chosen = arguments.choice("to", {"text", "json", "csv", "forum", "moves"});
  if (chosen) return static_cast<Format>(*chosen);
  return arguments.json() ? Format::json : Format::text;
}

/// The forum's two notations have no place for anything but the puzzle itself.
void note_omissions(const Entry& entry, const Puzzle& puzzle, Format format) {
  const bool described =
      !(puzzle.id + puzzle.title + puzzle.author + puzzle.source + puzzle.grade).empty() ||
      puzzle.seed || !puzzle.solution.empty();
  if (format == Format::moves) {
    note(entry.place +
         ": the array of moves lists the clues alone, without the board or the rules");
  } else if (format == Format::forum && described) {
    note(entry.place +
         ": the forum encoding holds the grid alone, without a title, credits or a solution");
  }
}

/// Sets the entry's error if the format cannot hold its puzzle.
std::string converted(Entry& entry, Format format) {
  if (!entry.puzzle) return "";
  for (const std::string& line : entry.notes) note(line);
  try {
    std::string text = write_puzzle(*entry.puzzle, format);
    note_omissions(entry, *entry.puzzle, format);
    return text;
  } catch (const Error& error) {
    entry.error = fmt::format("{}: {}", entry.place, error.what());
    return "";
  }
}

std::string as_result(const Entry& entry, const std::string& text) {
  const bool failed = !entry.error.empty();
  Record record;
  record.set("id", entry.id).set("status", failed ? "error" : "converted").set("seconds", 0.0);
  return record.set(failed ? "error" : "text", failed ? entry.error : text).dump() + '\n';
}

Exit run_convert(const Arguments& arguments) {
  const Format format = format_from(arguments);
  const bool line_each = format == Format::json || format == Format::moves;
  // Any board that a tour can take may be converted, however large.
  Inputs inputs(arguments.operands(), arguments.read_options(Purpose::tour));
  Exit exit = Exit::yes;
  bool printed = false;
  while (std::optional<Entry> entry = inputs.next()) {
    if (interruption().stop_requested()) return Exit::unknown;
    const std::string text = converted(*entry, format);
    if (text.empty()) {
      note(entry->error);
      exit = Exit::bad_input;
    }
    if (arguments.json() && (text.empty() || format != Format::json)) {
      print(as_result(*entry, text));
    } else if (!text.empty()) {
      if (std::exchange(printed, true) && !line_each) print("===\n");
      print(text);
    }
  }
  return exit;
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
