#include "cli/pair_marks.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace leaper::cli {

PairMarks::PairMarks(const Puzzle& puzzle, int pitch) : board_(puzzle.board), pitch_(pitch) {
  add("links", puzzle.links, "◆", "◆");
  add("walls", board_.walls, "┃", "━");
}

std::string_view PairMarks::after(Cell cell) const {
  const auto mark = after_.find(cell);
  return mark == after_.end() ? " " : mark->second;
}

std::string PairMarks::below(int row) const {
  if (below_.empty() || row + 1 == board_.rows()) return "";
  std::string line;
  if (const auto marks = below_.find(row); marks != below_.end()) {
    int next = 0;
    for (const auto& [column, mark] : marks->second) {
      line.append(column - next, ' ') += mark;
      next = column + 1;
    }
  }
  return line + '\n';
}

void PairMarks::add(std::string_view key, const std::set<CellPair>& pairs, std::string_view beside,
                    std::string_view between) {
  std::string apart;
  for (const CellPair& pair : pairs) {
    const auto [first, second] = std::minmax(pair.first, pair.second);
    if (first.row == second.row && first.col + 1 == second.col) {
      after_[first] = beside;
    } else if (first.row + 1 == second.row && std::abs(centre(first) - centre(second)) < pitch_) {
      below_[first.row][(centre(first) + centre(second)) / 2] = between;
    } else {
      apart += fmt::format(" {}-{}", to_string(first), to_string(second));
    }
  }
  if (!apart.empty()) others_ += fmt::format("{}:{}\n", key, apart);
}

int PairMarks::centre(Cell cell) const {
  const bool shifted = board_.shape == Shape::hex && cell.row % 2 == 1;
  return cell.col * pitch_ + (shifted ? pitch_ / 2 : 0) + (pitch_ - 1) / 2;
}

}  // namespace leaper::cli
