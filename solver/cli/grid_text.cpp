#include "cli/grid_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "api/answer.hpp"
#include "cli/pair_marks.hpp"
#include "cli/terminal.hpp"
#include "rules/labels.hpp"
#include "rules/path_moves.hpp"
#include "rules/words.hpp"
#include "support/graphemes.hpp"

namespace leaper::cli {
namespace {

// What one cell shows. Without colour, the characters on either side carry the style.
struct Token {
  std::string text;
  Style style = Style::plain;
  char before = ' ';
  char after = ' ';
};

/// "o" if it is odd, "e" if it is even, and "?" if it has a list.
std::string blank_text(Cell cell, const Puzzle& puzzle) {
  const auto allowed = puzzle.allowed.find(cell);
  if (allowed == puzzle.allowed.end()) return ".";
  if (allowed->second == NumberSet::odd()) return "o";
  return allowed->second == NumberSet::even() ? "e" : "?";
}

/// The lists and rays that `numbers` has not used up, as a puzzle's file has them.
std::string open_restrictions(const Puzzle& puzzle, const Clues& numbers) {
  std::string lists;
  for (const auto& [cell, allowed] : puzzle.allowed) {
    if (numbers.contains(cell) || puzzle.clues.contains(cell) || blank_text(cell, puzzle) != "?")
      continue;
    lists += fmt::format(" {}={}", to_string(cell), allowed.text());
  }
  std::map<int, Ray> open = puzzle.rays;
  for (const auto& written : numbers) open.erase(written.second);
  std::string rays;
  for (const auto& [number, ray] : open) {
    rays += fmt::format(" {}={}:{}", number, to_string(ray.start), to_string(ray.direction));
  }
  return (lists.empty() ? "" : "allowed:" + lists + '\n') +
         (rays.empty() ? "" : "rays:" + rays + '\n');
}

Token token_at(Cell cell, const Puzzle& puzzle, const Clues& numbers, bool marked) {
  if (puzzle.board.is_thief(cell)) return {"#", Style::faint};
  if (puzzle.board.arrows.contains(cell)) return {">", Style::faint};
  const auto clue = puzzle.clues.find(cell);
  const auto number = numbers.find(cell);
  Token token{blank_text(cell, puzzle), Style::faint};
  if (clue != puzzle.clues.end()) token = {std::to_string(clue->second), Style::good, '[', ']'};
  if (number != numbers.end()) token.text = std::to_string(number->second);
  if (number != numbers.end() && clue == puzzle.clues.end()) token.style = Style::plain;
  return marked ? Token{token.text, Style::marked, '*', '*'} : token;
}

std::string padded(const Token& token, std::size_t width) {
  const std::string padding(width - token.text.size(), ' ');
  if (use_colour()) return fmt::format("{} {} ", padding, styled(token.style, token.text));
  return fmt::format("{}{}{}{}", padding, token.before, token.text, token.after);
}

/// A cell's label and a space, filled out to `width` columns.
std::string label_at(Cell cell, const Puzzle& puzzle, std::size_t width) {
  const auto label = puzzle.labels.find(cell);
  const std::string shown = label == puzzle.labels.end() ? "" : shown_label(label->second);
  return shown + std::string(width - columns_of(shown), ' ');
}

std::size_t label_width(const Puzzle& puzzle) {
  int widest = -1;
  for (const auto& [cell, label] : puzzle.labels)
    widest = std::max(widest, columns_of(shown_label(label)));
  return widest + 1;
}

std::string_view signpost_at(Cell cell, const Board& board) {
  // In the order of Direction.
  constexpr std::array signs{"  ", "↑ ", "↗ ", "→ ", "↘ ", "↓ ", "↙ ", "← ", "↖ "};
  return signs.at(static_cast<std::size_t>(board.directions[board.size().index(cell)]));
}

std::string edges_crossed(Cell unwrapped, Size size) {
  const std::string upright = unwrapped.row < 0            ? "top"
                              : unwrapped.row >= size.rows ? "bottom"
                                                           : "";
  const std::string sideways = unwrapped.col < 0            ? "left"
                               : unwrapped.col >= size.cols ? "right"
                                                            : "";
  if (upright.empty() || sideways.empty()) return upright + sideways + " edge";
  return fmt::format("{} and {} edges", upright, sideways);
}

std::string move_remarks(const Board& board, const Move& move, Notation notation) {
  std::string remarks;
  if (!board.size().contains(move.unwrapped)) {
    remarks = "over the " + edges_crossed(move.unwrapped, board.size());
  }
  for (Cell at = move.landing; board.arrows.contains(at); at = board.arrows.at(at)) {
    remarks += fmt::format("{}by the arrow at {}", remarks.empty() ? "" : ", ",
                           cell_name(at, notation, board.size()));
  }
  return remarks.empty() ? "" : "  " + remarks;
}

}  // namespace

std::string grid_text(const Puzzle& puzzle, const Clues& numbers, const std::set<Cell>& marked) {
  const Board& board = puzzle.board;
  int largest = 0;
  for (const Clues* written : {&puzzle.clues, &numbers}) {
    for (const auto& entry : *written) largest = std::max(largest, entry.second);
  }
  std::size_t width = std::to_string(largest).size();
  const bool spaced = !board.walls.empty() || !puzzle.links.empty();
  const std::size_t for_labels = label_width(puzzle);
  const std::size_t trimmings =
      2 + for_labels + (spaced ? 1 : 0) + (board.directions.empty() ? 0 : 2);
  // So that half a cell is whole characters.
  if (board.shape == Shape::hex) width += (width + trimmings) % 2;
  const PairMarks marks(puzzle, static_cast<int>(width + trimmings));

  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    if (board.shape == Shape::hex && row % 2 == 1) text.append((width + trimmings) / 2, ' ');
    for (int col = 0; col < board.cols(); ++col) {
      const Cell cell{row, col};
      text += padded(token_at(cell, puzzle, numbers, marked.contains(cell)), width);
      if (for_labels > 0) text += label_at(cell, puzzle, for_labels);
      if (!board.directions.empty()) text += signpost_at(cell, board);
      if (spaced) text += marks.after(cell);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n' + marks.below(row);
  }
  return text + marks.others() + open_restrictions(puzzle, numbers);
}

std::string grid_text(const Puzzle& puzzle, const Path& path, const std::set<Cell>& marked) {
  Clues numbers;
  for (int index = 0; index < std::ssize(path); ++index) numbers[path[index]] = index + 1;
  return grid_text(puzzle, numbers, marked);
}

std::string number_grid_text(const Board& board, const std::vector<int>& numbers) {
  const int largest = std::max(*std::max_element(numbers.begin(), numbers.end()), 0);
  const bool staggered = board.shape == Shape::hex;
  // An odd width and a space make half a hex cell whole characters.
  const std::size_t width = std::to_string(largest).size() | (staggered ? 1 : 0);
  std::string text;
  text.reserve((width + 1) * (numbers.size() + board.rows()));
  for (int row = 0; row < board.rows(); ++row) {
    if (staggered && row % 2 == 1) text.append((width + 1) / 2, ' ');
    text.append(api::number_row(board, numbers, row, width)) += '\n';
  }
  return text;
}

std::string moves_text(const Puzzle& puzzle, const Path& path, Notation notation) {
  const Board& board = puzzle.board;
  const PathMoves moves(puzzle, path);
  const std::int64_t count = std::ssize(path) - (puzzle.closed ? 0 : 1);
  const std::size_t width = std::to_string(count).size();
  std::string text;
  for (std::int64_t time = 1; time <= count; ++time) {
    const Cell from = path[time - 1];
    const Cell to = path[time % path.size()];
    const std::optional<Move> move = moves.at(time);
    const std::string rest = move ? fmt::format("-> {}{}", cell_name(to, notation, board.size()),
                                                move_remarks(board, *move, notation))
                                  : "waits";
    text +=
        fmt::format("{:{}}. {} {}\n", time, width, cell_name(from, notation, board.size()), rest);
  }
  return text;
}

}  // namespace leaper::cli
