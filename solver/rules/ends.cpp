#include "rules/ends.hpp"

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

std::optional<std::string> misplaced_end(const Puzzle& puzzle) {
  if (auto reason = blocked_end(puzzle)) return reason;
  if (!puzzle.from || puzzle.from != puzzle.to || puzzle.board.open_count() == 1) return {};
  return "a tour visits each cell once, so it cannot end on its start; a closed tour ends one move "
         "away";
}

}  // namespace leaper
