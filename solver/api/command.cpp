#include "api/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "rules/words.hpp"

namespace leaper::api {

const std::vector<Command>& commands() {
  static const std::vector<Command> table{
      book_command(),   catalogue_command(), check_command(), convert_command(), count_command(),
      design_command(), draw_command(),      grade_command(), hint_command(),    repair_command(),
      route_command(),  solve_command(),     tour_command(),  verify_command()};
  return table;
}

const Command& find_command(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  refuse_command(name, names);
}

void refuse_command(std::string_view name, std::span<const std::string_view> known) {
  const std::optional<std::string_view> meant = likely_word(name, known);
  throw Error(fmt::format("unknown command {}; {}", in_quotes(name),
                          meant ? fmt::format("did you mean '{}'?", *meant)
                                : fmt::format("use one of {}", fmt::join(known, ", "))));
}

const std::vector<Option>& board_options() {
  static const std::vector<Option> options{
      {"kind", "hidoku|numbrix|knight|ali-baba|zip|rikudo|signpost", "set the rules in one word"},
      {"piece", "PIECE", "a name (king, knight, horse), Betza atoms (nNF) or leaps ((0,3)(2,2))"},
      {"wrap", "none|horizontal|vertical|both", "which edges join"},
      {"closed", "", "the last cell must be one move from the first",
       "a tour or a numbered puzzle"},
      {"trail", "", "visited cells are obstacles: they stop riders, block legs and carry hoppers"},
      {"size", "ROWSxCOLUMNS", "a blank board, or the size of a pasted grid; also hexagon-SIDE"},
      {"arrows", "jump|blocked", "blocked reads every arrow as a thief", "a grid to read"},
      {"blank", "MARKER", "what marks a blank cell in a pasted grid", "a grid to read"},
      {"hole", "MARKER", "what marks a hole in a pasted grid", "a grid to read"},
  };
  return options;
}

const std::vector<Option>& common_options() {
  static const std::vector<Option> options{
      {"timeout", "SECONDS", "give up on a puzzle after this long, with \"unknown\""},
      {"threads", "N", "how many threads to use (default: one a processor)"},
      {"stats", "", "say what the search did: its decisions, its conflicts and so on"},
  };
  return options;
}

std::vector<Option> own_options(const Command& command) {
  std::vector<Option> options = command.options;
  for (const Option& option : picture_options(command.draws)) options.push_back(option);
  return options;
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = own_options(command);
  if (command.reads_boards)
    options.insert(options.end(), board_options().begin(), board_options().end());
  options.insert(options.end(), common_options().begin(), common_options().end());
  return options;
}

bool run(const Command& command, const Request& request, const Frontend& frontend) {
  Batch batch(request, frontend, command.draws);
  batch.limits();  // A bad timeout or number of threads is one error, not one a puzzle.
  command.handler(request, batch);
  batch.end();
  return batch.finished();
}

}  // namespace leaper::api
