#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "api/json_fields.hpp"
#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/walkthrough_text.hpp"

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
  return fmt::format("{}\n{}\nFor the next hint, add: --joins '{}'\n",
                     walkthrough_text(steps, shown), grid_text(shown, Clues{}),
                     fmt::join(drawn, " "));
}

std::string hint_text(const Answer& answer, const Arguments& arguments) {
  if (answer.status == "solved") return details_text(answer);
  if (!answer.has("steps")) return headline(answer);
  if (answer.status == "hint" && answer.puzzle.waypoints && !arguments.has("progress")) {
    return line_hint_text(answer, arguments.texts("joins"));
  }
  std::string text = walkthrough_text(answer["steps"], answer.puzzle) + details_text(answer);
  Clues entries = answer["entries"].get<Givens>().clues;
  std::set<Cell> marked;
  for (const Json& mistake : answer["mistakes"]) marked.insert(mistake["cell"].get<Cell>());
  for (const Json& step : answer["steps"]) {
    if (!step.contains("cell")) continue;
    const Cell cell = step["cell"];
    entries[cell] = step["number"];
    marked.insert(cell);
  }
  return text + '\n' + grid_text(answer.puzzle, entries, marked);
}

const Registration hint_command({
    .row = api::hint_command(),
    .group = Group::solve,
    .operands = "FILE",
    .examples = {"leaper hint puzzles/ali-baba.txt",
                 "leaper hint puzzle.txt --progress my-grid.txt"},
    .text = hint_text,
});

}  // namespace
}  // namespace leaper::cli
