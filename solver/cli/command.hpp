#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "api/command.hpp"
#include "cli/arguments.hpp"

namespace leaper::cli {

/// The program's exit status.
enum class Exit { yes = 0, no = 1, bad_input = 2, unknown = 3 };

/// The headings of `leaper --help`, in order.
enum class Group { solve, travel, design, publish };

/// Everything that --help, the man page and shell completion say comes from this.
struct Subcommand {
  /// Its name, summary, options and handler.
  api::Command row;
  Group group = Group::solve;
  /// What follows the name in the usage line: "FILE...".
  std::string_view operands;
  /// Each a whole command line: "leaper check puzzles/ali-baba.txt".
  std::vector<std::string_view> examples;
  /// Flags that only say how to show the answer. Registration adds them to the row's.
  std::vector<Option> flags;
  /// An Error that it throws is printed as one line, and the program exits with Exit::bad_input.
  std::function<Exit(const Arguments&)> run;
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
std::vector<Option> all_flags(const Subcommand& command);

}  // namespace leaper::cli
