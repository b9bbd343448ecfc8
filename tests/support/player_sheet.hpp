#pragma once

#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "leaper/puzzle.hpp"

namespace leaper::test {

/// Something that a player writes. Cells are indices in reading order, and numbers count from 1.
struct Pencilling {
  enum class Kind { place, strike, join, lead, cut };

  /// Puts the cells of a join or a cut in order.
  Pencilling(Kind of, int first, int second);

  Kind kind;
  int cell;
  /// A number, or the other cell.
  int other;

  auto operator<=>(const Pencilling&) const = default;
};

using Pencillings = std::set<Pencilling>;

/// The words of docs/techniques.md, worked out from scratch in the plainest way.
class PlayerSheet {
 public:
  /// A way to make a move: cells that must come later, and one that must come earlier, or -1.
  struct Manner {
    std::vector<int> later;
    int earlier = -1;
  };

  /// Has the clues and the links. `puzzle` must outlive this and its copies.
  explicit PlayerSheet(const Puzzle& puzzle);

  const Puzzle& puzzle() const { return *puzzle_; }
  int size() const { return static_cast<int>(board_->cells.size()); }
  int index_of(Cell cell) const;
  Cell cell(int index) const { return board_->cells[index]; }
  bool is_closed() const { return puzzle_->closed && size() > 2; }
  /// The number above, for +1, or below; 0 past an end.
  int beside(int number, int side) const;
  /// The cells with a move to or from this one.
  const std::vector<int>& around(int cell) const { return board_->around[cell]; }
  const std::vector<Manner>& manners(int from, int to) const {
    return board_->manners[at(from, to)];
  }
  bool allows(int cell, int number) const { return board_->allowed[at(cell, number - 1)]; }
  /// Its rank among the waypoints, or -1.
  int waypoint(int cell) const { return board_->ranks[cell]; }
  int waypoint_count() const { return puzzle_->waypoints ? puzzle_->clues.size() : 0; }

  /// Then call settle().
  void write(const Pencilling& mark);
  /// Works out the ways and, if `with_reach`, where each number can go.
  void settle(bool with_reach = true);

  /// 0 if the cell is empty, and -1 if the number is missing.
  int number_in(int cell) const { return numbers_[cell]; }
  int cell_of(int number) const { return number == 0 ? -1 : cells_[number]; }
  bool is_open(int from, int to) const { return open_[at(from, to)]; }
  bool is_joined(int a, int b) const { return joined_[at(a, b)]; }
  /// The cells that a cell can lead to, for +1; come from, for -1; or either, for 0.
  std::vector<int> ways(int cell, int side) const;
  std::vector<int> joins(int cell) const;
  /// Whether `number` can move on in this manner, as far as the written numbers show.
  bool permits(const Manner& manner, int number) const;
  bool can_move(int from, int to, int number) const;
  bool reaches(int number, int cell) const { return reach_[at(cell, number - 1)]; }
  std::vector<int> numbers_at(int cell) const;
  std::vector<int> places_of(int number) const;
  /// The run of missing numbers that has this one.
  std::set<int> stretch_of(int number) const;
  /// Whether a cell can hold the first number, for -1, or the last.
  bool may_end(int cell, int side) const;
  /// The cells of the line from a cell that has at most one join.
  std::vector<int> line_from(int cell) const;
  /// The rank of the first waypoint on the line from a cell; -1 if it has none, or two joins.
  int nearest_waypoint(int cell) const;
  bool skips_waypoints(int rank, int other_rank) const;

  bool knows(const Pencilling& mark) const;
  bool is_contradictory() const;

 private:
  struct Geometry {
    Path cells;
    std::vector<std::vector<int>> around;
    std::vector<std::vector<Manner>> manners;
    std::vector<bool> allowed;
    std::vector<int> ranks;
  };

  int at(int row, int column) const { return row * size() + column; }
  bool is_barred(int from, int to) const;
  bool has_room(int cell, int number) const;
  bool has_faulty_line() const;

  const Puzzle* puzzle_;
  std::shared_ptr<Geometry> board_;
  std::vector<int> numbers_;
  std::vector<int> cells_;
  std::vector<char> open_;
  std::vector<char> joined_;
  std::vector<char> reach_;
  bool has_clash_ = false;
};

/// All that a technique shows about a cell of a settled sheet, whether or not it is new.
Pencillings findings(std::string_view technique, const PlayerSheet& sheet, int cell);

}  // namespace leaper::test
