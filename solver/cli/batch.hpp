#pragma once

#include <functional>
#include <string>
#include <vector>

#include "leaper/formats.hpp"
#include "leaper/limits.hpp"

#include "cli/command.hpp"
#include "formats/record.hpp"

namespace leaper::cli {

/// One puzzle to work on.
struct Task {
  /// Its piece is set, unless directions take its place or the command needs none.
  Puzzle puzzle;
  /// Whether the file or a flag named the piece.
  bool piece_named = false;
  /// This puzzle's deadline and threads, Ctrl-C, and the progress line.
  Limits limits;
  /// Whether it is the only puzzle of the run.
  bool alone = true;
};

/// What a command found. The printing is put off, so that `seconds` measures the work alone and
/// only the form that was asked for is made.
struct Answer {
  /// The JSON status: "unique", "found", "unknown". The exit status follows from it.
  std::string status;
  /// Adds the JSON fields other than id, status and seconds. The task is still alive.
  std::function<void(Record&)> fields;
  /// The text for standard output, ending in a newline. The task is still alive.
  std::function<std::string()> text;
  /// For a command that prints puzzles: the JSON line that takes the place of the result.
  std::function<std::string()> json;
  /// Lines for standard error.
  std::vector<std::string> notes;
  /// Runs once the answer is printed: in input order, and one at a time. The task is gone.
  std::function<void()> afterwards;
};

/// What a command's text is.
enum class Prints {
  /// In a batch, each is headed by its puzzle's id.
  results,
  /// A file of puzzles, with a line of === between two.
  puzzles,
  /// A line for each puzzle.
  lines
};

struct BatchOptions {
  Purpose purpose = Purpose::numbered;
  /// The board when there is neither a file nor --size. If unset, standard input is read.
  std::optional<Size> default_size;
  Prints prints = Prints::results;
  /// A puzzle that names no piece is given the usual one.
  bool needs_piece = true;
};

/// Reads every puzzle of the operands, answers them on --threads threads, and prints the answers
/// in input order. An Error from reading or from `answer` is reported, and the batch goes on.
Exit run_batch(const Arguments& arguments, const BatchOptions& options,
               const std::function<Answer(Task&)>& answer);

}  // namespace leaper::cli
