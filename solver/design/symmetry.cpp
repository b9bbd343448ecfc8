#include "design/symmetry.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper {
namespace {

using namespace std::string_view_literals;

constexpr std::array symmetry_names{"none"sv, "half-turn"sv, "quarter-turn"sv, "mirror"sv,
                                    "full"sv};

/// Transposes, then flips.
struct Motion {
  bool transposes = false;
  bool flips_rows = false;
  bool flips_cols = false;
};

std::vector<Motion> motions(Symmetry symmetry, bool is_square) {
  const Motion stay;
  const Motion half_turn{false, true, true};
  const Motion mirror{false, false, true};
  switch (symmetry) {
    case Symmetry::none:
      return {stay};
    case Symmetry::half_turn:
      return {stay, half_turn};
    case Symmetry::quarter_turn:
      return {stay, half_turn, {true, false, true}, {true, true, false}};
    case Symmetry::mirror:
      return {stay, mirror};
    case Symmetry::full:
      break;
  }
  std::vector<Motion> all{stay, half_turn, mirror, {false, true, false}};
  for (int i = 0; is_square && i < 4; ++i)
    all.push_back({true, all[i].flips_rows, all[i].flips_cols});
  return all;
}

}  // namespace

std::string_view to_string(Symmetry symmetry) {
  return symmetry_names.at(static_cast<std::size_t>(symmetry));
}

Symmetry parse_symmetry(std::string_view word) {
  return static_cast<Symmetry>(choose_word("symmetry", word, symmetry_names));
}

namespace designing {

// A hex board's centre is that of its open cells, as its outline is drawn with thieves and seldom
// fills the grid.
Images::Images(const Board& board, Symmetry symmetry)
    : symmetry_(symmetry),
      is_hex_(board.shape == Shape::hex),
      is_square_(!is_hex_ && board.rows() == board.cols()),
      row_sum_(board.rows() - 1),
      x_sum_(2 * (board.cols() - 1)) {
  if (symmetry == Symmetry::quarter_turn && !is_square_) {
    throw Error("quarter-turn symmetry needs a square board of square cells");
  }
  if (!is_hex_ || board.open_count() == 0) return;
  const std::vector<Cell> cells = board.open_cells();
  const auto [left, right] =
      std::ranges::minmax(cells, {}, [this](Cell cell) { return x_of(cell); });
  row_sum_ = cells.front().row + cells.back().row;
  x_sum_ = x_of(left) + x_of(right);
}

std::vector<Cell> Images::of(Cell cell) const {
  std::vector<Cell> images;
  for (const Motion motion : motions(symmetry_, is_square_)) {
    const Cell from = motion.transposes ? Cell{cell.col, cell.row} : cell;
    const int row = motion.flips_rows ? row_sum_ - from.row : from.row;
    const int x = (motion.flips_cols ? x_sum_ - x_of(from) : x_of(from)) - x_of({row, 0});
    if (x % 2 != 0) {
      throw Error(fmt::format("the outline of this hex board has no {} symmetry; a hexagon has",
                              to_string(symmetry_)));
    }
    images.push_back({row, x / 2});
  }
  return images;
}

std::vector<Orbit> open_orbits(const Board& board, Symmetry symmetry) {
  const Images images(board, symmetry);
  std::vector<Orbit> orbits;
  for (const Cell cell : board.open_cells()) {
    Orbit orbit = images.of(cell);
    std::ranges::sort(orbit);
    orbit.erase(std::unique(orbit.begin(), orbit.end()), orbit.end());
    const auto is_open = [&](Cell image) { return board.is_open(image); };
    if (orbit.front() == cell && std::ranges::all_of(orbit, is_open))
      orbits.push_back(std::move(orbit));
  }
  return orbits;
}

}  // namespace designing
}  // namespace leaper
