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

/// Moves cells about a board's centre. Columns are measured in half cells, since every other row
/// of a hex board is shifted; its centre is that of its open cells, as its outline is drawn with
/// thieves and seldom fills the grid.
class Frame {
 public:
  explicit Frame(const Board& board)
      : is_hex_(board.shape == Shape::hex),
        row_sum_(board.rows() - 1),
        x_sum_(2 * (board.cols() - 1)) {
    const std::vector<Cell> cells = board.open_cells();
    if (!is_hex_ || cells.empty()) return;
    const auto [left, right] = std::minmax_element(
        cells.begin(), cells.end(), [this](Cell a, Cell b) { return x_of(a) < x_of(b); });
    row_sum_ = cells.front().row + cells.back().row;
    x_sum_ = x_of(*left) + x_of(*right);
  }

  /// Nothing if the image falls between two cells.
  std::optional<Cell> image(Cell cell, Motion motion) const {
    if (motion.transposes) std::swap(cell.row, cell.col);
    const int row = motion.flips_rows ? row_sum_ - cell.row : cell.row;
    const int x = (motion.flips_cols ? x_sum_ - x_of(cell) : x_of(cell)) - x_of({row, 0});
    return x % 2 == 0 ? std::optional(Cell{row, x / 2}) : std::nullopt;
  }

 private:
  int x_of(Cell cell) const { return 2 * cell.col + (is_hex_ ? cell.row & 1 : 0); }

  bool is_hex_;
  int row_sum_;
  int x_sum_;
};

}  // namespace

std::string_view to_string(Symmetry symmetry) {
  return symmetry_names.at(static_cast<std::size_t>(symmetry));
}

Symmetry parse_symmetry(std::string_view word) {
  return static_cast<Symmetry>(choose_word("symmetry", word, symmetry_names));
}

std::vector<designing::Orbit> designing::open_orbits(const Board& board, Symmetry symmetry) {
  const bool is_square = board.shape == Shape::square && board.rows() == board.cols();
  if (symmetry == Symmetry::quarter_turn && !is_square) {
    throw Error("quarter-turn symmetry needs a square board of square cells");
  }
  const Frame frame(board);
  const std::vector<Motion> group = motions(symmetry, is_square);
  std::vector<Orbit> orbits;
  for (const Cell cell : board.open_cells()) {
    std::set<Cell> images;
    for (const Motion motion : group) {
      const std::optional<Cell> image = frame.image(cell, motion);
      if (!image) {
        throw Error(fmt::format("the outline of this hex board has no {} symmetry; a hexagon has",
                                to_string(symmetry)));
      }
      images.insert(*image);
    }
    const auto is_open = [&](Cell image) { return board.is_open(image); };
    if (*images.begin() == cell && std::all_of(images.begin(), images.end(), is_open)) {
      orbits.emplace_back(images.begin(), images.end());
    }
  }
  return orbits;
}

}  // namespace leaper
