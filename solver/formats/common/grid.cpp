#include "formats/common/grid.hpp"

#include <array>

#include <fmt/format.h>

#include "leaper/formats.hpp"

#include "formats/cell_names.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

/// A row a string, with `token_at(cell)` for each cell.
template <typename TokenAt>
std::vector<std::string> rows_of(Size size, const TokenAt& token_at) {
  std::vector<std::string> rows(size.rows);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      if (col > 0) rows[row] += ' ';
      rows[row] += token_at(Cell{row, col});
    }
  }
  return rows;
}

/// `number` is 0 for a cell that has none.
std::string cell_token(const Board& board, Cell cell, int number) {
  if (number != 0) return std::to_string(number);
  if (board.is_thief(cell)) return "#";
  const auto arrow = board.arrows.find(cell);
  return arrow == board.arrows.end() ? "." : '>' + to_string(arrow->second);
}

}  // namespace

void Grid::put(Cell cell, std::string_view token) {
  if (token == ".") return;
  if (clues.size() + board.arrows.size() > max_listed_cells) {
    throw Error(
        fmt::format("the grid is past the limit of {} numbers and arrows", max_listed_cells));
  }
  if (token == "#") {
    board.set_thief(cell);
  } else if (const auto number = to_number(token)) {
    clues.emplace_hint(clues.end(), cell, *number);
  } else if (is_digits(token)) {
    throw Error(fmt::format("clue {} at {} is too large", in_quotes(token), to_string(cell)));
  } else if (token.starts_with('>')) {
    try {
      board.arrows[cell] = parse_cell(token.substr(1), board.size()).cell;
    } catch (const Error& error) {
      throw Error(fmt::format("the arrow at {}: {}", to_string(cell), error.what()));
    }
  } else {
    throw Error(
        fmt::format("{} at {} is not a cell; write . for a blank, a number, # for a thief "
                    "or >r1c2 for an arrow",
                    in_quotes(token), to_string(cell)));
  }
}

void require_width(LineNumber line, std::size_t cells, std::size_t expected,
                   std::string_view advice) {
  if (cells == expected) return;
  throw LineError(
      line, fmt::format("ragged rows: this row has {}, but {} {} expected{}",
                        counted(cells, "cell"), expected, expected == 1 ? "is" : "are", advice));
}

Error wrong_size(Size stated, Size found) {
  return Error(fmt::format("the size is given as {}, but the grid is {}", to_string(stated),
                           to_string(found)));
}

Grid read_plain_grid(const TextLines& rows) {
  if (rows.empty()) throw Error("the grid has no rows");
  const std::size_t width = split_words(rows.front().text).size();
  Grid grid{Board({static_cast<int>(rows.size()), static_cast<int>(width)})};
  for (int row = 0; row < grid.board.rows(); ++row) {
    const std::vector<std::string_view> tokens = split_words(rows[row].text);
    require_width(rows[row].number, tokens.size(), width);
    grid.lines.push_back(rows[row].number);
    at_line(rows[row].number, [&] {
      for (int col = 0; col < grid.board.cols(); ++col) grid.put({row, col}, tokens[col]);
    });
  }
  return grid;
}

Direction read_direction(std::string_view token) {
  // In the order of Direction.
  constexpr auto signs =
      std::to_array<std::string_view>({"#", "↑", "↗", "→", "↘", "↓", "↙", "←", "↖"});
  const auto sign = std::find(signs.begin(), signs.end(), token);
  if (sign != signs.end()) return static_cast<Direction>(sign - signs.begin());
  return parse_direction(token);
}

std::vector<Direction> read_directions(const TextLines& rows, Size size) {
  if (std::ssize(rows) != size.rows) {
    throw Error(
        fmt::format("the directions have {} rows, but the grid has {}", rows.size(), size.rows));
  }
  std::vector<Direction> directions;
  for (const Line& row : rows) {
    const std::vector<std::string_view> tokens = split_words(row.text, " \t,;|");
    require_width(row.number, tokens.size(), size.cols);
    at_line(row.number, [&] {
      for (const std::string_view token : tokens) directions.push_back(read_direction(token));
    });
  }
  return directions;
}

Grid grid_of_labels(const TextLines& rows) {
  TextLines plain;
  for (const Line& row : rows) {
    std::string& text = plain.emplace_back(Line{"", row.number}).text;
    for (const std::string_view word : split_words(row.text)) text += word == "#" ? "# " : ". ";
  }
  return read_plain_grid(plain);
}

std::map<Cell, std::string> read_labels(const TextLines& rows, Size size) {
  if (std::ssize(rows) != size.rows) {
    throw Error(
        fmt::format("the labels have {} rows, but the grid has {}", rows.size(), size.rows));
  }
  std::map<Cell, std::string> labels;
  for (int row = 0; row < size.rows; ++row) {
    const std::vector<std::string_view> words = split_words(rows[row].text);
    require_width(rows[row].number, words.size(), size.cols);
    for (int col = 0; col < size.cols; ++col) {
      if (words[col] != "." && words[col] != "#") labels.emplace(Cell{row, col}, words[col]);
    }
  }
  return labels;
}

std::vector<std::string> label_rows(const Board& board, const std::map<Cell, std::string>& labels) {
  return rows_of(board.size(), [&](Cell cell) -> std::string {
    const auto label = labels.find(cell);
    return label != labels.end() ? label->second : board.is_thief(cell) ? "#" : ".";
  });
}

std::vector<std::string> clue_rows(const Board& board, const Clues& clues) {
  return rows_of(board.size(), [&](Cell cell) {
    const auto clue = clues.find(cell);
    return cell_token(board, cell, clue == clues.end() ? 0 : clue->second);
  });
}

std::vector<std::string> direction_rows(const Board& board) {
  return rows_of(board.size(), [&](Cell cell) {
    return to_string(board.directions.at(board.size().index(cell)));
  });
}

std::vector<std::string> grid_rows(const Board& board, const Path& path) {
  const Size size = board.size();
  std::vector<int> numbers(size.cells());
  int number = 0;
  for (const Cell cell : path) {
    if (!size.contains(cell)) {
      throw Error(fmt::format("{} is off the {} board", to_string(cell), to_string(size)));
    }
    numbers[size.index(cell)] = ++number;
  }
  return rows_of(size,
                 [&](Cell cell) { return cell_token(board, cell, numbers[size.index(cell)]); });
}

}  // namespace leaper
