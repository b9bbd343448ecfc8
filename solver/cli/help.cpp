#include "cli/help.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::size_t option_column = 26;

// In the order of Group.
constexpr std::array group_titles{"Numbered puzzles", "Routes, tours and counts", "Making puzzles",
                                  "Files and pictures"};

std::string heading(std::string_view title) {
  return fmt::format("\n{}\n", styled(Style::bold, fmt::format("{}:", title)));
}

// `label`, then `text` in a column of its own, wrapped to the page.
std::string two_columns(std::string_view label, std::string_view text, std::size_t column) {
  std::string lines;
  std::string line(label);
  const auto end_line = [&] { lines += std::exchange(line, "") + '\n'; };
  if (line.size() + 1 >= column) end_line();
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (line.size() > column && line.size() + 1 + word.size() > page_width) end_line();
    line.resize(std::max(line.size() + 1, column), ' ');
    line += word;
  }
  end_line();
  return lines;
}

std::string options_text(std::string_view title, const std::vector<Option>& options) {
  std::string text = options.empty() ? "" : heading(title);
  for (const Option& option : options) {
    text += two_columns("  " + synopsis(option), option.help, option_column);
  }
  return text;
}

}  // namespace

std::string synopsis(const Option& option) {
  const bool has_short_form = option.long_name() != option.name;
  return fmt::format("{}--{}{}{}", has_short_form ? fmt::format("-{}, ", option.name.back()) : "",
                     option.long_name(), option.value.empty() ? "" : " ", option.value);
}

std::string overview_text() {
  std::string text =
      fmt::format("leaper: {}\n\nUsage: leaper COMMAND [FILE...] [OPTIONS]\n", tagline);
  std::optional<Group> group;
  for (const Subcommand& command : subcommands()) {
    if (std::exchange(group, command.group) != command.group) {
      text += heading(group_titles.at(static_cast<std::size_t>(command.group)));
    }
    text += two_columns(fmt::format("  {}", command.row.name), command.row.summary, 12);
  }
  text += heading("Examples");
  text +=
      "  leaper check puzzles/ali-baba.txt\n"
      "  leaper design --size 8x8 --grade medium\n"
      "  leaper route --from A8 --to B7\n";
  text += heading("Exit status") + two_columns("", exit_statuses, 2);
  return text +
         "\nleaper COMMAND --help lists a command's options; leaper --version, the version.\n";
}

std::string help_text(const Subcommand& command) {
  std::string text =
      fmt::format("leaper {0}: {1}\n\nUsage: leaper {0} {2}{3}[OPTIONS]\n", command.row.name,
                  command.row.summary, command.operands, command.operands.empty() ? "" : " ");
  text += heading(command.examples.size() == 1 ? "Example" : "Examples");
  for (const std::string_view example : command.examples) text += fmt::format("  {}\n", example);
  text += options_text("Options", own_flags(command));
  if (command.row.reads_boards)
    text += options_text("The board (these override a file)", api::board_options());
  return text + options_text("Every command", common_flags());
}

}  // namespace leaper::cli
