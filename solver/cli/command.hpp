#pragma once

#include <string_view>
#include <vector>

#include "api/command.hpp"
#include "cli/arguments.hpp"

namespace leaper::cli {

/// The program's exit status.
enum class Exit { yes = 0, no = 1, bad_input = 2, unknown = 3 };

/// The headings of `leaper --help`, in order.
enum class Group { solve, travel, design, publish };

/// What a command's text is.
enum class Prints {
  /// In a batch, each is headed by its puzzle's id.
  results,
  /// A file of puzzles, with a line of === between two.
  puzzles,
  /// The same, and even with --json an answer that holds no puzzle prints nothing.
  puzzles_alone,
};

/// Everything that --help, the man page and shell completion say comes from this.
struct Subcommand {
  /// Its name, summary, options and handler.
  api::Command row;
  Group group = Group::solve;
  /// What follows the name in the usage line: "FILE...".
  std::string_view operands;
  /// Each a whole command line: "leaper check puzzles/ali-baba.txt".
  std::vector<std::string_view> examples;
  /// Flags that only say how to show the answer. One replaces an option of the same name.
  std::vector<Option> flags;

  /// An answer as text for standard output, ending in a newline. It never gets an "error", and may
  /// be called on any thread.
  std::string (*text)(const Answer&, const Arguments&) = nullptr;
  Prints prints = Prints::results;
  /// Whether each puzzle is one line, and so needs no ===.
  bool (*has_line_each)(const Arguments&) = nullptr;
  /// For the solutions of `solve`, which are printed as they come.
  std::string (*solution_text)(const Puzzle&, const Path&, const Arguments&) = nullptr;
  /// For a command that is no request.
  Exit (*run)(const Arguments&) = nullptr;
};

/// Each file in commands/ adds its command by defining one of these.
struct Registration {
  explicit Registration(Subcommand command);
};

/// By group, then by name.
const std::vector<Subcommand>& subcommands();

/// Throws an Error that suggests a name, if one is near.
const Subcommand& find_subcommand(std::string_view name);

/// Reads what follows the command's name. Throws an Error that says what may have been meant.
Arguments parse_arguments(const Subcommand& command, const std::vector<std::string>& words);

/// The flags of every command, apart from the board's.
const std::vector<Option>& common_flags();
/// The command's own, as --help lists them.
std::vector<Option> own_flags(const Subcommand& command);
std::vector<Option> all_flags(const Subcommand& command);

}  // namespace leaper::cli
