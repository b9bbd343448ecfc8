#include "cli/answers.hpp"
#include "cli/grid_text.hpp"

namespace leaper::cli {
namespace {

std::string route_text(const Answer& answer, const Arguments& /*arguments*/) {
  std::string text = headline(answer);
  const bool has_path = answer.path && !answer.path->empty();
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
});

}  // namespace
}  // namespace leaper::cli
