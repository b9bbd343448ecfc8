#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "api/givens.hpp"
#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/headline.hpp"
#include "cli/steps.hpp"

namespace leaper::cli {
namespace {

/// A player who only draws a line is told how it goes on, and not of places along it. `drawn` is
/// what they gave as --joins.
std::string line_hint_text(const Answer& answer, std::vector<std::string> drawn) {
  Json steps = Json::array();
  Puzzle shown = answer.puzzle;
  for (const Json& step : answer["steps"]) {
    steps.push_back(step);
    if (step.contains("joins")) break;
  }
  std::erase(drawn, "");
  for (const Json& pair : steps.back().value("joins", Json::array())) {
    shown.links.emplace(pair[0].get<Cell>(), pair[1].get<Cell>());
    drawn.push_back(pair[0].get<std::string>() + '-' + pair[1].get<std::string>());
  }
  return fmt::format("{}\n{}\nFor the next hint, add: --joins '{}'\n", steps_text(steps, shown),
                     grid_text(shown, Clues{}), fmt::join(drawn, " "));
}

std::string hint_text(const Answer& answer, const Arguments& arguments) {
  if (answer.status == "solved") return "The grid is full, and correct.\n";
  if (!answer.has("steps")) return verdict_text(answer);
  if (answer.status == "hint" && answer.puzzle.waypoints && !arguments.has("progress")) {
    return line_hint_text(answer, arguments.texts("joins"));
  }
  std::string text = steps_text(answer["steps"], answer.puzzle);
  Clues entries = answer["entries"].get<Givens>().clues;
  std::set<Cell> marked;
  for (const Json& mistake : answer["mistakes"]) {
    const Cell cell = mistake["cell"];
    text += fmt::format("{} in {} is {}.\n", mistake["number"].get<int>(), to_string(cell),
                        styled(Style::bad, "wrong"));
    marked.insert(cell);
  }
  for (const auto& [field, mark] :
       {std::pair("wrong_joins", "join"), std::pair("wrong_cuts", "cut")}) {
    if (!answer.has(field)) continue;
    for (const Json& pair : answer[field]) {
      text += fmt::format("The {} between {} and {} is {}.\n", mark, pair[0].get<std::string>(),
                          pair[1].get<std::string>(), styled(Style::bad, "wrong"));
    }
  }
  for (const Json& step : answer["steps"]) {
    if (!step.contains("cell")) continue;
    const Cell cell = step["cell"];
    entries[cell] = step["number"];
    marked.insert(cell);
  }
  return text + '\n' + grid_text(answer.puzzle, entries, marked);
}

Exit run_hint(const Arguments& arguments) {
  return print_answers(
      arguments, {.text = [&](const Answer& answer) { return hint_text(answer, arguments); }});
}

const Registration hint_command({
    .row = api::hint_command(),
    .group = Group::solve,
    .operands = "FILE",
    .examples = {"leaper hint puzzles/ali-baba.txt",
                 "leaper hint puzzle.txt --progress my-grid.txt"},
    .run = run_hint,
});

}  // namespace
}  // namespace leaper::cli
