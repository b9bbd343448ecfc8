#include "cli/command.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper::cli {
namespace {

constexpr Option json_flag{"json", "", "print one JSON object a line"};
constexpr Option output_flag{"output,o", "OUT",
                             "draw it in this file, whose ending gives the --format"};
constexpr Option help_flag{"help,h", "", "show this help"};

std::vector<Subcommand>& registry() {
  static std::vector<Subcommand> all;
  return all;
}

std::string advice_on_option(std::string_view name, const Subcommand& command) {
  if (name == "o" || name == "output") return "to save what is printed, use > FILE";
  std::vector<std::string_view> owners;
  for (const Subcommand& other : subcommands()) {
    for (const Option& option : own_flags(other)) {
      if (option.is_named(name)) owners.push_back(other.row.name);
    }
  }
  if (!owners.empty()) {
    return fmt::format("it is for {}, not {}", fmt::join(owners, ", "), command.row.name);
  }
  std::vector<std::string_view> names;
  for (const Option& option : all_flags(command)) names.push_back(option.long_name());
  const std::optional<std::string_view> meant = likely_word(name, names);
  return meant ? fmt::format("did you mean --{}?", *meant)
               : fmt::format("see leaper {} --help", command.row.name);
}

}  // namespace

Registration::Registration(Subcommand command) {
  const auto is_format = [](const Option& option) { return option.name == "format"; };
  if (std::ranges::any_of(api::own_options(command.row), is_format))
    command.flags.push_back(output_flag);
  const auto later = std::find_if(registry().begin(), registry().end(), [&](const auto& other) {
    return std::tie(command.group, command.row.name) < std::tie(other.group, other.row.name);
  });
  registry().insert(later, std::move(command));
}

const std::vector<Subcommand>& subcommands() {
  return registry();
}

const Subcommand& find_subcommand(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Subcommand& command : subcommands()) {
    if (command.row.name == name) return command;
    names.push_back(command.row.name);
  }
  api::refuse_command(name, names);
}

Arguments parse_arguments(const Subcommand& command, const std::vector<std::string>& words) {
  try {
    Arguments arguments(words, all_flags(command));
    for (const Option& flag : command.flags) arguments.reserve(flag.long_name());
    return arguments;
  } catch (const UnknownOption& unknown) {
    throw Error(fmt::format("{}; {}", unknown.what(), advice_on_option(unknown.name, command)));
  }
}

const std::vector<Option>& common_flags() {
  static const std::vector<Option> flags = [] {
    std::vector<Option> all{json_flag};
    for (const Option& option : api::common_options()) all.push_back(option);
    all.push_back(help_flag);
    return all;
  }();
  return flags;
}

std::vector<Option> own_flags(const Subcommand& command) {
  std::vector<Option> flags = api::own_options(command.row);
  for (const Option& flag : command.flags) {
    std::erase_if(flags, [&](const Option& option) { return option.name == flag.name; });
    flags.push_back(flag);
  }
  return flags;
}

std::vector<Option> all_flags(const Subcommand& command) {
  std::vector<Option> flags = own_flags(command);
  if (command.row.reads_boards)
    flags.insert(flags.end(), api::board_options().begin(), api::board_options().end());
  flags.insert(flags.end(), common_flags().begin(), common_flags().end());
  return flags;
}

}  // namespace leaper::cli
