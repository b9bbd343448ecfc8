#include <algorithm>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/puzzle.hpp"

#include "rules/clue_faults.hpp"
#include "rules/labels.hpp"

namespace leaper {
namespace {

void require_on_board(const Board& board, Cell cell, std::string_view what) {
  if (board.size().contains(cell)) return;
  throw Error(
      fmt::format("{} {} is off the {} board", what, to_string(cell), to_string(board.size())));
}

void require_open(const Board& board, Cell cell, std::string_view what) {
  require_on_board(board, cell, what);
  if (board.is_open(cell)) return;
  throw Error(fmt::format("{} {} is on {}", what, to_string(cell),
                          board.is_thief(cell) ? "a thief" : "an arrow"),
              cell);
}

void validate_arrows(const Board& board) {
  for (const auto& [tail, head] : board.arrows) {
    require_on_board(board, tail, "the arrow at");
    const auto refuse = [cell = tail](const std::string& fault) {
      throw Error(fmt::format("the arrow at {} {}", to_string(cell), fault), cell);
    };
    if (board.is_thief(tail)) refuse("is on a thief");
    if (!board.size().contains(head)) refuse("points off the board, at " + to_string(head));
    if (board.is_thief(head)) refuse("points at the thief on " + to_string(head));
  }
  std::map<Cell, Cell> first_reached_from;
  for (const auto& arrow : board.arrows) {
    const Cell tail = arrow.first;
    Cell at = tail;
    while (board.arrows.contains(at) && first_reached_from.emplace(at, tail).second) {
      at = board.arrows.at(at);
    }
    if (board.arrows.contains(at) && first_reached_from.at(at) == tail) {
      throw Error(fmt::format("the arrow at {} leads round in a loop", to_string(at)), at);
    }
  }
}

void validate_shape(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  if (!board.directions.empty() && std::ssize(board.directions) != board.size().cells()) {
    throw Error(fmt::format("the directions must cover the {} grid", to_string(board.size())));
  }
  if (board.shape != Shape::hex) return;
  if (puzzle.piece && puzzle.piece->name().find('[') != std::string::npos) {
    throw Error("a leap in one direction, [r,c], needs square cells, not hex");
  }
  if (!puzzle.rays.empty()) throw Error("rays need square cells, not hex");
  if (!board.directions.empty()) throw Error("compass directions need square cells, not hex");
  if (board.wraps_vertically() && board.rows() % 2 != 0) {
    throw Error("the top and bottom of a hex board fit together only with an even number of rows");
  }
}

void validate_pairs(const Puzzle& puzzle) {
  for (const CellPair& wall : puzzle.board.walls) {
    require_on_board(puzzle.board, wall.first, "the wall at");
    require_on_board(puzzle.board, wall.second, "the wall at");
    if (wall.first == wall.second) {
      throw Error("a wall needs two cells, not twice " + to_string(wall.first));
    }
  }
  for (const CellPair& link : puzzle.links) {
    require_open(puzzle.board, link.first, "the link at");
    require_open(puzzle.board, link.second, "the link at");
    if (link.first == link.second) {
      throw Error("a link needs two cells, not twice " + to_string(link.first));
    }
  }
}

void validate_candidates(const Puzzle& puzzle) {
  for (const auto& [cell, numbers] : puzzle.allowed) {
    require_open(puzzle.board, cell, "the set of allowed numbers at");
  }
  for (const auto& [number, ray] : puzzle.rays) {
    const std::string what = fmt::format("the ray of {}", number);
    require_on_board(puzzle.board, ray.start, what + " from");
    if (ray.direction == Direction::none) throw Error(what + " needs a direction", ray.start);
    if (number < 1) throw Error(what + " is for no number: numbers start at 1", ray.start);
    if (number > puzzle.board.open_count()) {
      throw Error(fmt::format("{} is for too large a number: the board has {} open cells", what,
                              puzzle.board.open_count()),
                  ray.start);
    }
  }
}

void validate_route(const Puzzle& puzzle) {
  if (puzzle.from) require_on_board(puzzle.board, *puzzle.from, "the start");
  if (puzzle.to) require_on_board(puzzle.board, *puzzle.to, "the target");
  for (const auto& [cell, pattern] : puzzle.board.blinking) {
    require_on_board(puzzle.board, cell, "the blinking cell");
    if (pattern.empty() || pattern.find_first_not_of("01") != std::string::npos) {
      throw Error(fmt::format("the blinking pattern of {} must be 0s and 1s", to_string(cell)));
    }
  }
}

}  // namespace

std::optional<Error> mistyped_clue(const Puzzle& puzzle) {
  // Almost always the clues are few and in range, and a bit each shows that none repeats.
  std::vector<bool> seen(std::min<std::int64_t>(puzzle.board.open_count(), max_numbered_cells) + 1);
  const auto is_fresh = [&](const auto& clue) {
    const auto [cell, number] = clue;
    if (!puzzle.board.is_open(cell) || number < 1 || number >= std::ssize(seen)) return false;
    return !seen[number] && (seen[number] = true);
  };
  if (std::all_of(puzzle.clues.begin(), puzzle.clues.end(), is_fresh)) return std::nullopt;

  std::optional<Error> first;
  std::map<int, Cell> cell_of;
  const std::int64_t last = puzzle.board.open_count();
  for (const auto& [cell, number] : puzzle.clues) {
    require_open(puzzle.board, cell, "the clue at");
    const auto fault = [at = cell, clue = number](const std::string& what) {
      return Error(fmt::format("clue {} at {} {}", clue, to_string(at), what), at);
    };
    if (number < 1) throw fault("is too small: numbers start at 1");
    if (first) continue;
    if (number > last && !puzzle.waypoints) {
      first = fault(fmt::format("is too large: the board has {} open cells", last));
    } else if (const auto [earlier, fresh] = cell_of.emplace(number, cell); !fresh) {
      first = fault("repeats the one at " + to_string(earlier->second));
    }
  }
  return first;
}

std::optional<Error> validate_but_for_slips(const Puzzle& puzzle) {
  if (puzzle.board.size().cells() == 0) throw Error("the puzzle has no grid");
  validate_shape(puzzle);
  validate_arrows(puzzle.board);
  std::optional<Error> slip = mistyped_clue(puzzle);
  validate_pairs(puzzle);
  validate_candidates(puzzle);
  validate_labels(puzzle);
  validate_route(puzzle);
  return slip;
}

void validate(const Puzzle& puzzle) {
  if (const std::optional<Error> slip = validate_but_for_slips(puzzle)) throw Error(*slip);
}

}  // namespace leaper
