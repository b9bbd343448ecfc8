#include "cli/command.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

std::vector<Command>& registry() {
  static std::vector<Command> all;
  return all;
}

std::string advice_on_option(std::string_view name, const Command& command) {
  if (name == "o" || name == "output") return "to save what is printed, use > FILE";
  std::vector<std::string> owners;
  for (const Command& other : commands()) {
    for (const Option& option : other.options) {
      if (option.is_named(name)) owners.emplace_back(other.name);
    }
  }
  if (!owners.empty()) return fmt::format("it is for {}, not {}", join(owners, ", "), command.name);
  std::vector<std::string_view> names;
  for (const Option& option : all_options(command)) names.push_back(option.long_name());
  const std::optional<std::string_view> meant = likely_word(name, names);
  return meant ? fmt::format("did you mean --{}?", *meant)
               : fmt::format("see leaper {} --help", command.name);
}

}  // namespace

Registration::Registration(Command command) {
  const auto later = std::find_if(registry().begin(), registry().end(), [&](const Command& other) {
    return std::tie(command.group, command.name) < std::tie(other.group, other.name);
  });
  registry().insert(later, std::move(command));
}

const std::vector<Command>& commands() {
  return registry();
}

const Command& find_command(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const std::optional<std::string_view> meant = likely_word(name, names);
  throw Error(fmt::format("unknown command {}; {}", in_quotes(name),
                          meant ? fmt::format("did you mean '{}'?", *meant)
                                : "use one of " + join({names.begin(), names.end()}, ", ")));
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  try {
    return {words, all_options(command)};
  } catch (const UnknownOption& unknown) {
    throw Error(fmt::format("{}; {}", unknown.what(), advice_on_option(unknown.name, command)));
  }
}

const std::vector<Option>& board_options() {
  static const std::vector<Option> options{
      {"kind", "hidoku|numbrix|knight|ali-baba|zip|rikudo|signpost", "set the rules in one word"},
      {"piece", "PIECE", "a name (king, knight, horse), Betza atoms (nNF) or leaps ((0,3)(2,2))"},
      {"wrap", "none|horizontal|vertical|both", "which edges join"},
      {"closed", "", "the last cell must be one move from the first"},
      {"size", "ROWSxCOLUMNS", "a blank board in place of a file, or the size of a pasted grid"},
      {"arrows", "jump|blocked", "blocked reads every arrow as a thief"},
      {"blank", "MARKER", "what marks a blank cell in a pasted grid"},
      {"hole", "MARKER", "what marks a hole in a pasted grid"},
  };
  return options;
}

const std::vector<Option>& common_options() {
  static const std::vector<Option> options{
      {"json", "", "print one JSON object a line"},
      {"timeout", "SECONDS", "give up on a puzzle after this long, with \"unknown\""},
      {"threads", "N", "how many threads to use (default: one a processor)"},
      {"help,h", "", "show this help"},
  };
  return options;
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = command.options;
  const auto add = [&](const auto& more) {
    options.insert(options.end(), more.begin(), more.end());
  };
  if (command.reads_board) add(board_options());
  add(common_options());
  return options;
}

}  // namespace leaper::cli
