#include "route/ends.hpp"

#include "leaper/error.hpp"

namespace leaper {

Cell start_of(const Puzzle& puzzle) {
  if (!puzzle.from) throw Error("a route needs a start: give 'from'");
  return *puzzle.from;
}

Cell target_of(const Puzzle& puzzle) {
  if (!puzzle.to) throw Error("a route needs a target: give 'to'");
  return *puzzle.to;
}

std::optional<std::string> blocked_end(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const auto what = [&](Cell cell) { return board.is_thief(cell) ? "a thief" : "an arrow"; };
  if (puzzle.from && !board.is_open(*puzzle.from)) {
    return std::string("the start is ") + what(*puzzle.from);
  }
  if (puzzle.to && !board.is_open(*puzzle.to)) {
    return std::string("the target is ") + what(*puzzle.to);
  }
  return std::nullopt;
}

}  // namespace leaper
