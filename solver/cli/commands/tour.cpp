#include "leaper/tour.hpp"

#include <memory>

#include <fmt/core.h>

#include "cli/batch.hpp"
#include "cli/grid_text.hpp"
#include "cli/picture_output.hpp"
#include "cli/travel.hpp"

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

std::string text_of(const PathResult& tour, const Puzzle& puzzle, Notation notation,
                    bool with_moves) {
  if (tour.outcome == Outcome::none) return headline(tour.outcome, "no tour", puzzle, tour.reason);
  if (tour.outcome == Outcome::unknown) {
    return headline(tour.outcome, "unknown: stopped before a tour or a proof", puzzle);
  }
  const Size size = puzzle.board.size();
  const std::string words =
      fmt::format("a tour from {} to {}", cell_name(tour.path.front(), notation, size),
                  cell_name(tour.path.back(), notation, size));
  return headline(tour.outcome, words, puzzle) + numbered_text(puzzle, tour.path) +
         (with_moves ? '\n' + moves_text(puzzle, tour.path, notation) : "");
}

void add_fields(const PathResult& tour, Record& record) {
  if (tour.outcome != Outcome::unknown) record.set("path", tour.path);
  if (tour.outcome == Outcome::none) record.set("reason", tour.reason);
}

Exit run_tour(const Arguments& arguments) {
  const bool with_moves = arguments.has("path");
  PictureOutput pictures(arguments, draw::PathKind::tour);
  const Exit exit = run_batch(arguments, {Purpose::tour, chessboard}, [&](Task& task) {
    const Puzzle& puzzle = task.puzzle;
    const Notation notation = apply_ends(arguments, task.puzzle);
    const auto tour = std::make_shared<const PathResult>(find_tour(puzzle, task.limits));
    return Answer{
        .status = std::string(to_string(tour->outcome)),
        .fields = [tour](Record& record) { add_fields(*tour, record); },
        .text = [=, &puzzle] { return text_of(*tour, puzzle, notation, with_moves); },
        .afterwards = tour->path.empty() ? nullptr : pictures.later(puzzle, tour->path),
    };
  });
  pictures.finish();
  return exit;
}

const Registration tour_command({
    .name = "tour",
    .group = Group::travel,
    .summary = "visit every cell once, or prove that it cannot be done",
    .operands = "[FILE...]",
    .examples = {"leaper tour --from e4", "leaper tour --size 10x10 --piece zebra --closed"},
    .options = {from_option,
                to_option,
                {"path", "", "list the moves too, with each arrow taken"},
                picture_option},
    .run = run_tour,
});

}  // namespace
}  // namespace leaper::cli
