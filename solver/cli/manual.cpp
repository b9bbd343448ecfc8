#include "cli/manual.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/piece.hpp"
#include "leaper/version.hpp"

#include "cli/command.hpp"
#include "cli/help.hpp"

namespace leaper::cli {
namespace {

std::string troff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    if (letter == '-') escaped += '\\';
    escaped += letter == '\\' ? "\\e" : letter == '\'' ? "\\(aq" : std::string(1, letter);
  }
  return escaped;
}

std::string man_options(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format(".TP\n.B {}\n{}\n", troff(synopsis(option)), troff(option.help));
  }
  return text;
}

std::string man_command(const Subcommand& command) {
  std::string text = fmt::format(".SS {} {}\n{}\n.PP\n.RS\n.EX\n", command.row.name,
                                 troff(command.operands), troff(command.row.summary));
  for (const std::string_view example : command.examples) text += troff(example) + '\n';
  return text + ".EE\n.RE\n" + man_options(own_flags(command));
}

// The words that an option's value may be, if they can be listed.
std::string value_words(const Option& option) {
  std::string words;
  if (option.name == "piece") {
    for (const std::string_view name : piece_names()) words += fmt::format("{} ", name);
  } else if (option.value.find('|') != std::string_view::npos) {
    words = option.value;
    std::replace(words.begin(), words.end(), '|', ' ');
  }
  return words;
}

std::string completion_cases(const Subcommand& command) {
  std::string cases;
  std::string flags;
  for (const Option& option : all_flags(command)) {
    flags += fmt::format("--{} ", option.long_name());
    const std::string words = value_words(option);
    if (words.empty()) continue;
    cases +=
        fmt::format("    {}:--{}:*) words='{}' ;;\n", command.row.name, option.long_name(), words);
  }
  return cases + fmt::format("    {}:*:-*) words='{}' ;;\n", command.row.name, flags);
}

}  // namespace

std::string man_page() {
  std::string text = fmt::format(R"(.TH LEAPER 1 "" "leaper {}"
.SH NAME
leaper \- {}
.SH SYNOPSIS
.B leaper
.I COMMAND
.RI [ FILE ...]
.RI [ OPTIONS ]
.SH DESCRIPTION
In a jump puzzle a piece crosses a board, by the shortest route or by a tour of every cell that fits
numbered clues.
A FILE is a pasted grid, the text format, JSON or JSON Lines, and \- is standard input.
Results go to standard output; notes, progress and errors go to standard error.
The answers "unique" and "none" are proofs.
.SH COMMANDS
)",
                                 version(), tagline);
  for (const Subcommand& command : subcommands()) text += man_command(command);
  text += ".SH OPTIONS FOR THE BOARD\nThese override a file.\n" + man_options(api::board_options());
  text += ".SH OPTIONS FOR EVERY COMMAND\n" + man_options(common_flags());
  return text + fmt::format(R"(.SH EXIT STATUS
{}
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, a terminal gets no colour.
.SH SEE ALSO
The full manual is installed in share/doc/leaper, and sample puzzles in share/leaper/puzzles.
)",
                            troff(exit_statuses));
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Subcommand& command : subcommands()) {
    names += fmt::format("{} ", command.row.name);
    cases += completion_cases(command);
  }
  return fmt::format(R"sh(# bash completion for leaper. Where it offers nothing, bash offers files.
_leaper() {{
  local words=
  case ${{COMP_WORDS[1]}}:$3:$2 in
{}  esac
  [ "$COMP_CWORD" = 1 ] && words='{}--help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _leaper leaper
)sh",
                     cases, names);
}

}  // namespace leaper::cli
