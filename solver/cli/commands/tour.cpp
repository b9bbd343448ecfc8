#include "cli/answers.hpp"
#include "cli/grid_text.hpp"

namespace leaper::cli {
namespace {

std::string numbered_text(const Puzzle& puzzle, const Path& path) {
  if (!puzzle.clues.empty()) return grid_text(puzzle, path);
  const Size size = puzzle.board.size();
  std::vector<int> numbers(size.cells(), -1);
  for (int place = 0; place < std::ssize(path); ++place)
    numbers[size.index(path[place])] = place + 1;
  return number_grid_text(puzzle.board, numbers);
}

std::string tour_text(const Answer& answer, const Arguments& arguments) {
  std::string text = headline(answer) + details_text(answer);
  if (!answer.path || answer.path->empty()) return text;
  text += numbered_text(answer.puzzle, *answer.path);
  if (!arguments.has("path")) return text;
  return text + '\n' + moves_text(answer.puzzle, *answer.path, answer.notation);
}

const Registration tour_command({
    .row = api::tour_command(),
    .group = Group::travel,
    .operands = "[FILE...]",
    .examples = {"leaper tour --from e4", "leaper tour --size 10x10 --piece zebra --closed"},
    .flags = {{"path", "", "list the moves too, with each arrow taken"}},
    .text = tour_text,
});

}  // namespace
}  // namespace leaper::cli
