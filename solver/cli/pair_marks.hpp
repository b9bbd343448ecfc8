#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "leaper/puzzle.hpp"

namespace leaper::cli {

/// Where the walls and links of a puzzle stand in its grid as text.
class PairMarks {
 public:
  /// Each cell takes `pitch` columns, the last of them for a mark. A hex row starts half that in.
  PairMarks(const Puzzle& puzzle, int pitch);

  /// What stands between the cell and the next in its row.
  std::string_view after(Cell cell) const;
  /// The line between the row and the next, or nothing if no two rows have a mark between them.
  std::string below(int row) const;
  /// A line each for the walls and the links whose cells do not touch.
  const std::string& others() const { return others_; }

 private:
  void add(std::string_view key, const std::set<CellPair>& pairs, std::string_view beside,
           std::string_view between);
  int centre(Cell cell) const;

  const Board& board_;
  int pitch_;
  std::map<Cell, std::string_view> after_;
  /// By row, then by column of text.
  std::map<int, std::map<int, std::string_view>> below_;
  std::string others_;
};

}  // namespace leaper::cli
