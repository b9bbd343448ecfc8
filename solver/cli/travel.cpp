#include "cli/travel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "cli/grid_text.hpp"
#include "cli/terminal.hpp"
#include "formats/strings.hpp"

namespace leaper::cli {

Notation apply_ends(const Arguments& arguments, Puzzle& puzzle) {
  Notation notation = Notation::row_column;
  for (const auto& [flag, end] : {std::pair("to", &puzzle.to), std::pair("from", &puzzle.from)}) {
    const std::optional<std::string> name = arguments.text(flag);
    if (!name) continue;
    try {
      const NamedCell named = parse_cell(*name, puzzle.board.size());
      *end = named.cell;
      notation = named.notation;
    } catch (const Error& error) {
      throw Error(fmt::format("--{}: {}", flag, error.what()));
    }
  }
  return notation;
}

std::string headline(Outcome outcome, const std::string& words, const Puzzle& puzzle,
                     const std::string& reason) {
  return fmt::format("{} ({}){}{}\n",
                     styled(outcome == Outcome::found ? Style::good : Style::bad, words),
                     rules_text(puzzle), reason.empty() ? "" : ": ", reason);
}

std::vector<std::string> number_rows(const Board& board, const std::vector<int>& numbers,
                                     bool aligned) {
  const int largest = std::max(*std::max_element(numbers.begin(), numbers.end()), 0);
  const bool staggered = aligned && board.shape == Shape::hex;
  // An odd width and a space make half a hex cell whole characters.
  const std::size_t width = aligned ? std::to_string(largest).size() | (staggered ? 1 : 0) : 0;
  std::vector<std::string> rows(board.rows());
  for (int row = 0; row < board.rows(); ++row) {
    std::string& line = rows[row];
    if (staggered && row % 2 == 1) line.append((width + 1) / 2, ' ');
    for (int col = 0; col < board.cols(); ++col) {
      const int number = numbers[board.size().index({row, col})];
      const std::string token = number >= 0                  ? std::to_string(number)
                                : board.is_open({row, col})  ? "."
                                : board.is_thief({row, col}) ? "#"
                                                             : ">";
      line.append(width - std::min(width, token.size()) + (col > 0 ? 1 : 0), ' ') += token;
    }
  }
  return rows;
}

std::string number_grid_text(const Board& board, const std::vector<int>& numbers) {
  return join(number_rows(board, numbers, true), "\n") + '\n';
}

}  // namespace leaper::cli
