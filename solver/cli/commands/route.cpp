#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/endless_board.hpp"
#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/headline.hpp"
#include "cli/picture_output.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

std::string route_text(const Answer& answer) {
  const Puzzle& puzzle = answer.puzzle;
  std::string text;
  if (answer.path && answer.path->empty()) {
    text = headline(Style::bad, "-1, no route", puzzle, answer.text("reason"));
  } else if (answer.path) {
    text = headline(Style::good, counted(answer.path->size() - 1, "move"), puzzle) +
           moves_text(puzzle, *answer.path, answer.notation);
  }
  if (const std::string routes = answer.text("routes"); !routes.empty()) {
    text += fmt::format("{} shortest route{}\n", routes, routes == "1" ? "" : "s");
  }
  if (answer.distances && puzzle.from) {
    const std::string start = cell_name(*puzzle.from, answer.notation, puzzle.board.size());
    text += headline(Style::good, "moves from " + start, puzzle) +
            number_grid_text(puzzle.board, *answer.distances);
  }
  if (answer.status != "unknown") return text;
  return text + headline(Style::bad, "unknown: stopped before the end", puzzle);
}

std::string endless_route_text(const Answer& answer) {
  return styled(Style::good, counted(answer["moves"], "move")) + " (knight, infinite)\n";
}

Exit run_route(const Arguments& arguments) {
  if (api::is_endless(arguments)) return print_answers(arguments, {.text = endless_route_text});
  PictureOutput pictures(arguments, draw::PathKind::route);
  const auto draw = [&](const Answer& answer) -> std::function<void()> {
    if (!arguments.has("output") || (!answer.path && !answer.distances)) return nullptr;
    return pictures.later(draw::Scene{.puzzle = answer.puzzle,
                                      .path = answer.path.value_or(Path()),
                                      .kind = draw::PathKind::route,
                                      .notation = answer.notation,
                                      .distances = answer.distances.value_or(std::vector<int>())});
  };
  return pictures.finish(print_answers(arguments, {.text = route_text, .afterwards = draw}));
}

const Registration route_command({
    .row = api::route_command(),
    .group = Group::travel,
    .operands = "[FILE...]",
    .examples = {"leaper route --from A8 --to B7",
                 "leaper route --size 10x9 --piece horse --from 0,0 --to 9,8 --count-routes",
                 "leaper route --size infinite --from 0,0 --to 1000000000000,7"},
    .flags = {picture_option},
    .run = run_route,
});

}  // namespace
}  // namespace leaper::cli
