#include <fmt/format.h>

#include "cli/answers.hpp"
#include "cli/grid_text.hpp"
#include "cli/headline.hpp"
#include "cli/picture_output.hpp"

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

std::string tour_text(const Answer& answer, bool with_moves) {
  const Puzzle& puzzle = answer.puzzle;
  if (!answer.path)
    return headline(Style::bad, "unknown: stopped before a tour or a proof", puzzle);
  if (answer.status == "none")
    return headline(Style::bad, "no tour", puzzle, answer.text("reason"));
  const Path& path = *answer.path;
  const Size size = puzzle.board.size();
  const std::string words =
      fmt::format("a tour from {} to {}", cell_name(path.front(), answer.notation, size),
                  cell_name(path.back(), answer.notation, size));
  return headline(Style::good, words, puzzle) + numbered_text(puzzle, path) +
         (with_moves ? '\n' + moves_text(puzzle, path, answer.notation) : "");
}

Exit run_tour(const Arguments& arguments) {
  const bool with_moves = arguments.has("path");
  const auto text = [&](const Answer& answer) { return tour_text(answer, with_moves); };
  PictureOutput pictures(arguments, draw::PathKind::tour);
  const auto draw = [&](const Answer& answer) {
    return answer.status == "found" ? pictures.later(answer.puzzle, answer.path.value()) : nullptr;
  };
  return pictures.finish(print_answers(arguments, {.text = text, .afterwards = draw}));
}

const Registration tour_command({
    .row = api::tour_command(),
    .group = Group::travel,
    .operands = "[FILE...]",
    .examples = {"leaper tour --from e4", "leaper tour --size 10x10 --piece zebra --closed"},
    .flags = {{"path", "", "list the moves too, with each arrow taken"}, picture_option},
    .run = run_tour,
});

}  // namespace
}  // namespace leaper::cli
