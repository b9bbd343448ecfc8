// The rules stated a second time, as a test of one move rather than a list of moves, so that a
// mistake in the move graph or in a search cannot pass unseen.

#include "leaper/verify.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "rules/default_piece.hpp"
#include "rules/labels.hpp"
#include "rules/words.hpp"
#include "support/graphemes.hpp"

namespace leaper {
namespace {

using Fault = std::optional<std::string>;

/// An offset on a hex board is in rows and half cells, so that it is the same from every row.
struct Offset {
  int down = 0;
  int right = 0;
};

Offset compass_offset(Direction direction) {
  const std::string_view way = to_string(direction);
  const auto has = [&](char letter) { return way.find(letter) == way.npos ? 0 : 1; };
  return {has('S') - has('N'), has('E') - has('W')};
}

/// Judges single moves.
class MoveChecker {
 public:
  MoveChecker(const Board& board, const Piece& piece) : board_(board), piece_(piece) {
    if (board.shape == Shape::hex || !board.directions.empty()) return;
    if (!board.walls.empty() || !board.blinking.empty()) return;
    for (const Leap& leap : piece.leaps()) {
      if (!leap.lame && !leap.hops && is_near(leap.rows, leap.cols)) {
        always_legal_[leap.rows + near][leap.cols + near] = true;
      }
    }
  }

  /// From now on the cell is part of the trail.
  void mark_visited(Cell cell) {
    visited_.resize(board_.size().cells());
    visited_[board_.size().index(cell)] = true;
  }

  /// Both cells are open.
  bool allows(Cell from, Cell to, std::int64_t time) const {
    const int rows = to.row - from.row;
    const int cols = to.col - from.col;
    if (is_near(rows, cols) && always_legal_[rows + near][cols + near]) return true;
    if (from == to || !is_free(to, time)) return false;
    if (!board_.directions.empty()) {
      const Offset way = compass_offset(board_.directions[board_.size().index(from)]);
      return reaches({.rides = true}, way, {}, from, to, time);
    }
    return std::any_of(piece_.leaps().begin(), piece_.leaps().end(), [&](const Leap& leap) {
      if (board_.shape == Shape::hex) return reaches_on_hex(leap, from, to, time);
      return reaches(leap, {leap.rows, leap.cols}, {leap.rows / 2, leap.cols / 2}, from, to, time);
    });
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

  bool is_visited(Cell cell) const {
    return !visited_.empty() && visited_[board_.size().index(cell)];
  }

  Cell shifted(Cell cell, Offset offset) const {
    const auto joined = [](int at, int size) { return at < 0 ? size - 1 - ~at % size : at % size; };
    const int row = cell.row + offset.down;
    if (board_.shape == Shape::hex) {
      offset.right = (offset.right + cell.row % 2 - std::abs(row % 2)) / 2;
    }
    cell = {row, cell.col + offset.right};
    if (board_.wraps_vertically()) cell.row = joined(cell.row, board_.rows());
    if (board_.wraps_horizontally()) cell.col = joined(cell.col, board_.cols());
    return cell;
  }

  /// Whether a leap of this sort, made along `step` with its first step at `leg`, can end on `to`.
  bool reaches(const Leap& sort, Offset step, Offset leg, Cell from, Cell to,
               std::int64_t time) const {
    if (sort.lame || sort.hops) {
      const Cell first = shifted(from, leg);
      if (!board_.size().contains(first)) return false;
      const bool occupied = !is_free(first, time) || is_visited(first);
      if (sort.lame ? occupied : !occupied) return false;
    }
    Cell here = from;
    for (int steps = 1;; ++steps) {
      const Cell next = shifted(here, step);
      if (next == from || !is_free(next, time) || board_.walls.contains({here, next})) return false;
      Cell end = next;
      while (board_.arrows.contains(end)) end = board_.arrows.at(end);
      if (end == to) return true;
      if (!sort.rides || steps == sort.range || is_visited(next)) return false;
      here = next;
    }
  }

  /// Lays the leap out eastwards, bending up or down, and turns it round the hexagon.
  bool reaches_on_hex(const Leap& leap, Cell from, Cell to, std::int64_t time) const {
    if (leap.rows < 0 || leap.rows > leap.cols) return false;
    const auto turned = [](Offset by) {
      return Offset{(by.down + by.right) / 2, (by.right - 3 * by.down) / 2};
    };
    for (const int bend : {-1, 1}) {
      Offset step{bend * leap.rows, 2 * leap.cols + leap.rows};
      Offset leg{bend * (leap.rows / 2), 2 * (leap.cols / 2) + leap.rows / 2};
      for (int turns = 0; turns < 6; ++turns) {
        if (reaches(leap, step, leg, from, to, time)) return true;
        step = turned(step);
        leg = turned(leg);
      }
    }
    return false;
  }

  const Board& board_;
  const Piece& piece_;
  std::vector<bool> visited_;  // Empty if there is no trail.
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

Fault move_fault(const Puzzle& puzzle, const Piece& piece, const Path& path) {
  MoveChecker checker(puzzle.board, piece);
  const std::size_t moves = path.size() - (puzzle.closed ? 0 : 1);
  for (std::size_t i = 0; i < moves; ++i) {
    const Cell from = path[i];
    const Cell to = i + 1 < path.size() ? path[i + 1] : path.front();
    if (puzzle.trail) checker.mark_visited(from);
    if (checker.allows(from, to, 0)) continue;
    const bool blocked = puzzle.trail && MoveChecker(puzzle.board, piece).allows(from, to, 0);
    return illegal_move(from, to) + (blocked ? ": the trail is in the way" : "");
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

Fault allowed_fault(const Puzzle& puzzle, const Path& path) {
  if (puzzle.allowed.empty()) return std::nullopt;
  for (int number = 1; number <= std::ssize(path); ++number) {
    const auto allowed = puzzle.allowed.find(path[number - 1]);
    if (allowed != puzzle.allowed.end() && !allowed->second.contains(number)) {
      return fmt::format("{} is not allowed on {}", number, to_string(allowed->first));
    }
  }
  return std::nullopt;
}

Fault ray_fault(const Puzzle& puzzle, const Path& path) {
  for (const auto& [number, ray] : puzzle.rays) {
    const Offset way = compass_offset(ray.direction);
    Cell cell = ray.start;
    while (puzzle.board.size().contains(cell) && cell != path[number - 1]) {
      cell = {cell.row + way.down, cell.col + way.right};
    }
    if (cell != path[number - 1]) {
      return fmt::format("{} is off its ray, {}", number, to_string(ray));
    }
  }
  return std::nullopt;
}

Fault text_fault(const Puzzle& puzzle, const Path& path) {
  if (Fault fault = wrong_text_length(puzzle)) return fault;
  for (std::size_t at = 0; at < puzzle.spells.size(); ++at) {
    const auto label = puzzle.labels.find(path[at]);
    const bool has_label = label != puzzle.labels.end();
    if (has_label && caseless(label->second) == caseless(puzzle.spells[at])) continue;
    return fmt::format("{} needs {}, but {} has {}", at + 1, in_quotes(puzzle.spells[at]),
                       to_string(path[at]), has_label ? in_quotes(label->second) : "no label");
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
  if (Fault fault = move_fault(puzzle, piece, path)) return fault;
  if (Fault fault = end_fault(puzzle, path)) return fault;
  if (Fault fault = (puzzle.waypoints ? waypoint_fault : clue_fault)(puzzle.clues, path)) {
    return fault;
  }
  if (Fault fault = allowed_fault(puzzle, path)) return fault;
  if (Fault fault = ray_fault(puzzle, path)) return fault;
  if (Fault fault = text_fault(puzzle, path)) return fault;
  return link_fault(puzzle, path);
}

}  // namespace

Fault solution_fault(const Puzzle& puzzle, const Path& path) {
  return numbering_fault(puzzle, numbered_piece(puzzle), path);
}

Fault tour_fault(const Puzzle& puzzle, const Path& path) {
  return numbering_fault(puzzle, travelling_piece(puzzle), path);
}

Fault route_fault(const Puzzle& puzzle, const Path& path) {
  if (path.empty()) return "it has no cells";
  const MoveChecker checker(puzzle.board, travelling_piece(puzzle));
  for (std::int64_t time = 0; time < std::ssize(path); ++time) {
    const Cell cell = path[time];
    if (!puzzle.board.is_open(cell) || !checker.is_free(cell, time)) {
      return fmt::format("{} is not free at time {}", to_string(cell), time);
    }
    if (time == 0 || (puzzle.wait && path[time - 1] == cell)) continue;
    if (!checker.allows(path[time - 1], cell, time)) return illegal_move(path[time - 1], cell);
  }
  return end_fault(puzzle, path);
}

}  // namespace leaper
