#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/puzzle.hpp"

#include "logic/notes.hpp"
#include "rules/moves.hpp"

namespace leaper::logic {

/// Names things as the player sees them, and remembers each cell named: a step rests on those.
/// Lists come out in reading order, since the order of nodes would give the solution away.
class Naming {
 public:
  /// Both must outlive this.
  Naming(const Puzzle& given, const SolvedPuzzle& puzzle);

  /// The puzzle as its file has it.
  const Puzzle& given() const { return given_; }

  /// "r3c4".
  std::string cell(int node);
  /// "r3c4, r3c5 and r4c4", where `last` is "and".
  std::string cells(const std::vector<int>& nodes, std::string_view last = "and");
  /// "12" for a filled cell, "waypoint 3" for a waypoint, and otherwise "r3c4".
  std::string spot(const Notes& notes, int node);
  /// The spots that `ways` lead to, each with its remark(): "12 and r3c5 (across the edge)".
  std::string far_ends(const Notes& notes, const std::vector<int>& ways,
                       std::string_view last = "and");
  /// "waypoint 3, nor to r2c4, on the line from waypoint 5": ends of lines that have a waypoint.
  /// They count as excluded.
  std::string line_ends(const Notes& notes, const std::vector<int>& nodes);
  /// "12", or between waypoints "the line's 12th cell". If it is written on the sheet, the step
  /// rests on its cell.
  std::string number(const Notes& notes, int number);
  /// "3, 5 to 8 or 12".
  std::string numbers(const std::vector<int>& numbers, std::string_view last = "or") const;
  /// "12th".
  std::string ordinal(int number) const;
  /// "12 goes in r3c4", or between waypoints "r3c4 is the line's 12th cell".
  std::string placing(const Notes& notes, const Fact& fact);
  /// "from 12 to 17", "after 40" or "before 5".
  std::string span(const Notes& notes, const Stretch& stretch);
  /// "waypoint 3".
  std::string waypoint(int rank);
  /// Whether counting up in the puzzle's own order is counting up for the player, for +1, or down,
  /// for -1.
  bool is_upward(int direction) const { return (direction > 0) != puzzle_.reversed; }

  /// " (by the arrow in r3c4)" or " (across the edge)" if these moves need that, and else nothing.
  /// A way that is no move stands for the move back.
  std::string remark(const std::vector<int>& ways);
  /// What a player must mind in tracing the routes of a stretch, beyond the piece's plain moves:
  /// " (counting moves across the edge, and keeping to the rays)".
  std::string route_remark(const Notes& notes, const Stretch& stretch);

  /// A leap between a node and an empty cell that a thief on its leg stops.
  struct Hobble {
    int other;
    Cell leg;
  };
  /// Those that leave the node, for +1, or enter it, for -1.
  std::vector<Hobble> hobbles(const Notes& notes, int node, int direction) const;

  void rest_on(Cell cell) { named_.insert(cell); }
  void exclude(int node) { excluded_.insert(puzzle_.cells[node]); }
  /// The cells that were named, or excluded, since the last call. None is in both.
  std::pair<Path, Path> take_cells();
  /// `none` for a thief or an arrow.
  int node_at(Cell cell) const;
  std::vector<int> in_reading_order(std::vector<int> nodes) const;

 protected:
  const SolvedPuzzle& puzzle() const { return puzzle_; }

 private:
  std::vector<std::string> detours(const std::vector<int>& ways);

  const Puzzle& given_;
  const SolvedPuzzle& puzzle_;
  Moves moves_;
  std::map<Cell, int> nodes_;
  std::vector<BlockedLeap> blocked_leaps_;
  std::set<Cell> named_;
  std::set<Cell> excluded_;
};

}  // namespace leaper::logic
