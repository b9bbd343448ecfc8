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
constexpr Option help_flag{"help,h", "", "show this help"};

std::vector<Subcommand>& registry() {
  static std::vector<Subcommand> all;
  return all;
}

std::string advice_on_option(std::string_view name, const Subcommand& command) {
  if (name == "o" || name == "output") return "to save what is printed, use > FILE";
  std::vector<std::string_view> owners;
  for (const Subcommand& other : subcommands()) {
    for (const Option& option : other.row.options) {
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
  std::vector<Option>& options = command.row.options;
  options.insert(options.end(), command.flags.begin(), command.flags.end());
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
    return {command.row, words, all_flags(command)};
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

std::vector<Option> all_flags(const Subcommand& command) {
  std::vector<Option> flags = api::all_options(command.row);
  flags.insert(flags.end(), {json_flag, help_flag});
  return flags;
}

}  // namespace leaper::cli
