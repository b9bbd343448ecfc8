#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace leaper::cli {

/// The program's exit status.
enum class Exit { yes = 0, no = 1, bad_input = 2, unknown = 3 };

/// The headings of `leaper --help`, in order.
enum class Group { solve, travel, design, publish };

/// Everything that --help, the man page and shell completion say comes from this.
struct Command {
  std::string_view name;
  Group group = Group::solve;
  /// One short line, with no full stop.
  std::string_view summary;
  /// What follows the name in the usage line: "FILE...".
  std::string_view operands;
  /// Each a whole command line: "leaper check puzzles/ali-baba.txt".
  std::vector<std::string_view> examples;
  /// Its own options. Every command also gets --json, --timeout, --threads and --help.
  std::vector<Option> options;
  /// It also gets --kind, --piece, --wrap, --closed, --size, --arrows, --blank and --hole.
  bool reads_board = true;
  /// An Error that it throws is printed as one line, and the program exits with Exit::bad_input.
  std::function<Exit(const Arguments&)> run;
};

/// Each file in commands/ adds its command by defining one of these.
struct Registration {
  explicit Registration(Command command);
};

/// By group, then by name.
const std::vector<Command>& commands();

/// Throws an Error that suggests a name, if one is near.
const Command& find_command(std::string_view name);

/// Reads what follows the command's name. Throws an Error that says what may have been meant.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

/// The options of every command that reads a board.
const std::vector<Option>& board_options();
/// The options of every command.
const std::vector<Option>& common_options();
/// The command's own options, and then those.
std::vector<Option> all_options(const Command& command);

}  // namespace leaper::cli
