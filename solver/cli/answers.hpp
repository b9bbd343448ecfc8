#pragma once

#include <functional>
#include <string>

#include "cli/command.hpp"

namespace leaper::cli {

/// What a command's text is.
enum class Prints {
  /// In a batch, each is headed by its puzzle's id.
  results,
  /// A file of puzzles, with a line of === between two.
  puzzles,
  /// A line for each puzzle.
  lines
};

/// How a command shows its answers. No function here gets an "error", and each may be unset.
struct Rendering {
  /// The text for standard output, ending in a newline. It may be called on any thread.
  std::function<std::string(const Answer&)> text;
  /// What to do once the answer is printed, which is then done in input order. It may be called on
  /// any thread, and an Error from it is the puzzle's answer.
  std::function<std::function<void()>(const Answer&)> afterwards;
  Prints prints = Prints::results;
  /// Even with --json, an answer that holds no puzzle prints nothing.
  bool puzzles_only = false;
  /// Gets the solutions of `solve` as they come, unless --json was given.
  std::function<void(const Puzzle&, const Path&)> on_solution;
  /// Like `afterwards`, but what it returns is done just before the answer is printed, and may
  /// add fields to its JSON.
  std::function<std::function<void()>(Answer&)> beforehand;
};

/// Makes the request, with the operands as its files, and prints the answers in input order.
Exit print_answers(const Arguments& arguments, const Rendering& rendering);

/// The puzzle that an answer holds, in the text format, or nothing if it holds none.
std::string made_text(const Answer& answer);

}  // namespace leaper::cli
