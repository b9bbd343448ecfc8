#include <nlohmann/json.hpp>

#include "api/travel.hpp"
#include "cli/answers.hpp"
#include "cli/grid_text.hpp"

namespace leaper::cli {
namespace {

/// One of many routes, on a line.
std::string listed_text(const Puzzle& puzzle, const Path& path, const Arguments& arguments) {
  const Size size = puzzle.board.size();
  const Notation notation = api::notation_of(arguments, size);
  std::string text;
  for (const Cell cell : path) text += cell_name(cell, notation, size) + ' ';
  text.back() = '\n';
  return text;
}

std::string route_text(const Answer& answer, const Arguments& arguments) {
  std::string text;
  for (const Json& names : answer.has("paths") ? answer["paths"] : Json::array()) {
    Path path;
    for (const Json& name : names) {
      path.push_back(parse_cell(name.get<std::string>(), answer.puzzle.board.size()).cell);
    }
    text += listed_text(answer.puzzle, path, arguments);
  }
  text += headline(answer);
  const bool has_path = answer.path && !answer.path->empty() && !answer.has("paths");
  if (has_path) text += moves_text(answer.puzzle, *answer.path, answer.notation);
  text += details_text(answer);
  if (!answer.distances) return text;
  return text + (has_path ? "\n" : "") + number_grid_text(answer.puzzle.board, *answer.distances);
}

const Registration route_command({
    .row = api::route_command(),
    .group = Group::travel,
    .operands = "[FILE...]",
    .examples = {"leaper route --from A8 --to B7",
                 "leaper route --size 10x9 --piece horse --from 0,0 --to 9,8 --count-routes",
                 "leaper route --size infinite --from 0,0 --to 1000000000000,7"},
    .text = route_text,
    .solution_text = listed_text,
});

}  // namespace
}  // namespace leaper::cli
