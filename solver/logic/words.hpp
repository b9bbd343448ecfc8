#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/puzzle.hpp"

#include "logic/notes.hpp"

namespace leaper::logic {

/// Names things as the player sees them, and remembers each cell named: a step rests on those.
/// Lists come out sorted, since the order of nodes would give the solution away.
class Words {
 public:
  /// `notes` has no deduction on it yet. Its network, and `clues`, must outlive this.
  Words(const Notes& notes, const Clues& clues)
      : network_(notes.network()), clues_(clues), plain_(notes) {}

  /// What the grid shows without the player's marks, so that a step can say where it needs them.
  const Notes& plain() const { return plain_; }
  /// Keeps plain() up to date.
  void follow(std::span<const Fact> facts);

  /// "r3c4".
  std::string cell(int node);
  /// "r3c4, r3c5 and r4c4", where `last` is "and".
  std::string cells(const std::vector<int>& nodes, std::string_view last = "and");
  /// The cells that `ways` lead to, each by its number if it has one: "12 and r3c5".
  std::string far_ends(const Notes& notes, const std::vector<int>& ways,
                       std::string_view last = "and");
  /// "12" for a filled cell, and "r3c4" for an empty one.
  std::string spot(const Notes& notes, int node);
  /// "12". If it is written on the sheet, the step rests on its cell.
  std::string number(const Notes& notes, int number);
  /// "3, 5 to 8 or 12".
  std::string numbers(const std::vector<int>& numbers, std::string_view last = "or") const;
  /// "from 12 to 17", "after 40" or "before 5".
  std::string span(const Notes& notes, const Stretch& stretch);
  /// "waypoint 3".
  std::string waypoint(int rank);
  /// Whether counting up in the network is counting up for the player, for +1, or down, for -1.
  bool is_upward(int direction) const { return (direction > 0) != network_.reversed; }

  /// The cells named since the last call, in reading order.
  std::vector<Cell> take_cells();
  void name_too(const std::vector<Cell>& cells) { named_.insert(cells.begin(), cells.end()); }

 private:
  const Network& network_;
  const Clues& clues_;
  Notes plain_;
  std::set<Cell> named_;
};

}  // namespace leaper::logic
