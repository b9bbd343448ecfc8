// The rules stated a second time, as a test of one move rather than a list of moves, so that a
// mistake in the move graph or in a search cannot pass unseen.

#include "leaper/verify.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <vector>

#include <fmt/core.h>

#include "rules/default_piece.hpp"

namespace leaper {
namespace {

using Fault = std::optional<std::string>;

class Referee {
 public:
  Referee(const Board& board, const Piece& piece) : board_(board), piece_(piece) {
    if (board.shape == Shape::hex || !board.directions.empty()) return;
    if (!board.walls.empty() || !board.blinking.empty()) return;
    for (const Leap& leap : piece.leaps()) {
      if (!leap.lame && is_near(leap.rows, leap.cols)) {
        always_legal_[leap.rows + near][leap.cols + near] = true;
      }
    }
  }

  /// Both cells are open.
  bool allows(Cell from, Cell to, std::int64_t time) const {
    const int rows = to.row - from.row;
    const int cols = to.col - from.col;
    if (is_near(rows, cols) && always_legal_[rows + near][cols + near]) return true;
    if (from == to || !is_free(to, time)) return false;
    if (board_.shape == Shape::hex) return allows_hex_step(from, to, time);
    if (!board_.directions.empty()) return allows_pointing(from, to, time);
    return std::any_of(piece_.leaps().begin(), piece_.leaps().end(),
                       [&](const Leap& leap) { return reaches(leap, from, to, time); });
  }

  bool is_free(Cell cell, std::int64_t time) const {
    if (!board_.size().contains(cell) || board_.is_thief(cell)) return false;
    const auto blinking = board_.blinking.find(cell);
    return blinking == board_.blinking.end() ||
           blinking->second[time % blinking->second.size()] == '0';
  }

 private:
  static constexpr int near = 3;

  static bool is_near(int rows, int cols) {
    return std::abs(rows) <= near && std::abs(cols) <= near;
  }

  Cell shifted(Cell cell, int rows, int cols) const {
    const auto joined = [](int at, int size) { return at < 0 ? size - 1 - ~at % size : at % size; };
    cell = {cell.row + rows, cell.col + cols};
    if (board_.wraps_vertically()) cell.row = joined(cell.row, board_.rows());
    if (board_.wraps_horizontally()) cell.col = joined(cell.col, board_.cols());
    return cell;
  }

  bool reaches(const Leap& leap, Cell from, Cell to, std::int64_t time) const {
    if (leap.lame && !is_free(shifted(from, leap.rows / 2, leap.cols / 2), time)) return false;
    for (Cell here = from;;) {
      const Cell next = shifted(here, leap.rows, leap.cols);
      if (next == from || !is_free(next, time) || board_.walls.contains({here, next})) return false;
      Cell end = next;
      while (board_.arrows.contains(end)) end = board_.arrows.at(end);
      if (end == to) return true;
      if (!leap.rides) return false;
      here = next;
    }
  }

  bool allows_hex_step(Cell from, Cell to, std::int64_t time) const {
    const int overhang = from.row % 2 == 0 ? -1 : 1;
    for (int rows = -1; rows <= 1; ++rows) {
      for (const int cols : rows == 0 ? std::array{-1, 1} : std::array{0, overhang}) {
        if (reaches({rows, cols}, from, to, time)) return true;
      }
    }
    return false;
  }

  bool allows_pointing(Cell from, Cell to, std::int64_t time) const {
    const std::string_view way = to_string(board_.directions[board_.size().index(from)]);
    const auto has = [&](char letter) { return way.find(letter) == way.npos ? 0 : 1; };
    return reaches({has('S') - has('N'), has('E') - has('W'), false, true}, from, to, time);
  }

  const Board& board_;
  const Piece& piece_;
  // Short leaps that nothing can block, so that a tour of millions of cells is verified quickly.
  std::array<std::array<bool, 2 * near + 1>, 2 * near + 1> always_legal_{};
};

std::string illegal_move(Cell from, Cell to) {
  return fmt::format("{} to {} is not a move", to_string(from), to_string(to));
}

Fault cover_fault(const Board& board, const Path& path) {
  if (path.empty() || std::ssize(path) != board.open_count()) {
    return fmt::format("it has {} cells, not {}", path.size(), board.open_count());
  }
  std::vector<bool> seen(board.size().cells());
  for (const Cell cell : path) {
    if (!board.is_open(cell)) return to_string(cell) + " is not an open cell";
    auto visited = seen[board.size().index(cell)];
    if (visited) return to_string(cell) + " is visited twice";
    visited = true;
  }
  return std::nullopt;
}

Fault clue_fault(const Clues& clues, const Path& path) {
  for (const auto& [cell, number] : clues) {
    if (number < 1 || number > std::ssize(path) || path[number - 1] != cell) {
      return fmt::format("clue {} is not on {}", number, to_string(cell));
    }
  }
  return std::nullopt;
}

Fault waypoint_fault(const Clues& clues, const Path& path) {
  if (!clues.contains(path.front()) || !clues.contains(path.back())) {
    return "it does not start and end on waypoints";
  }
  int latest = 0;
  for (const Cell cell : path) {
    const auto clue = clues.find(cell);
    if (clue == clues.end()) continue;
    if (clue->second < latest) return fmt::format("waypoint {} is out of order", clue->second);
    latest = clue->second;
  }
  return std::nullopt;
}

Fault link_fault(const Puzzle& puzzle, const Path& path) {
  std::set<CellPair> unused = puzzle.links;
  for (std::size_t i = 1; i < path.size() && !unused.empty(); ++i) {
    unused.erase({path[i - 1], path[i]});
  }
  if (puzzle.closed) unused.erase({path.back(), path.front()});
  if (unused.empty()) return std::nullopt;
  return fmt::format("the link {}-{} is not used", to_string(unused.begin()->first),
                     to_string(unused.begin()->second));
}

Fault end_fault(const Puzzle& puzzle, const Path& path) {
  if (puzzle.from && path.front() != puzzle.from) return "it starts on the wrong cell";
  if (puzzle.to && path.back() != puzzle.to) return "it ends on the wrong cell";
  return std::nullopt;
}

Fault numbering_fault(const Puzzle& puzzle, const Piece& piece, const Path& path) {
  if (Fault fault = cover_fault(puzzle.board, path)) return fault;
  const Referee referee(puzzle.board, piece);
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!referee.allows(path[i - 1], path[i], 0)) return illegal_move(path[i - 1], path[i]);
  }
  if (puzzle.closed && !referee.allows(path.back(), path.front(), 0)) {
    return illegal_move(path.back(), path.front());
  }
  if (Fault fault = (puzzle.waypoints ? waypoint_fault : clue_fault)(puzzle.clues, path)) {
    return fault;
  }
  return link_fault(puzzle, path);
}

}  // namespace

Fault solution_fault(const Puzzle& puzzle, const Path& path) {
  return numbering_fault(puzzle, numbered_piece(puzzle), path);
}

Fault tour_fault(const Puzzle& puzzle, const Path& path) {
  if (Fault fault = numbering_fault(puzzle, travelling_piece(puzzle), path)) return fault;
  return end_fault(puzzle, path);
}

Fault route_fault(const Puzzle& puzzle, const Path& path) {
  if (path.empty()) return "it has no cells";
  const Referee referee(puzzle.board, travelling_piece(puzzle));
  for (std::int64_t time = 0; time < std::ssize(path); ++time) {
    const Cell cell = path[time];
    if (!puzzle.board.is_open(cell) || !referee.is_free(cell, time)) {
      return fmt::format("{} is not free at time {}", to_string(cell), time);
    }
    if (time == 0 || (puzzle.wait && path[time - 1] == cell)) continue;
    if (!referee.allows(path[time - 1], cell, time)) return illegal_move(path[time - 1], cell);
  }
  return end_fault(puzzle, path);
}

}  // namespace leaper
