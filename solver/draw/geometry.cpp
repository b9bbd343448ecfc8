#include "draw/geometry.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "rules/default_piece.hpp"

namespace leaper::draw {
namespace {

constexpr double hex_side = std::numbers::inv_sqrt3;
constexpr double hex_row_height = 1.5 * hex_side;
/// How far a move that wraps sticks out of the board.
constexpr double overhang = 0.3;
constexpr double plain_margin = 0.06;
constexpr double joined_margin = overhang + 0.16;
constexpr double rounding = 1e-9;

/// Adds the shares of the way from `from` to `to` at which a multiple of `period` is passed.
void add_crossings(double from, double to, double period, std::vector<double>& shares) {
  const auto first = static_cast<int>(std::ceil(std::min(from, to) / period));
  for (int turn = first; turn * period < std::max(from, to); ++turn) {
    shares.push_back((turn * period - from) / (to - from));
  }
}

}  // namespace

Point Geometry::centre(Cell cell) const {
  if (!is_hex()) return {cell.col + 0.5, cell.row + 0.5};
  return {cell.col + (cell.row % 2 == 0 ? 0.5 : 1), hex_side + cell.row * hex_row_height};
}

Polyline Geometry::corners(Cell cell) const {
  const auto [x, y] = centre(cell);
  if (!is_hex()) return Box{x - 0.5, y - 0.5, 1, 1}.outline();
  const double half = hex_side / 2;
  return {{x, y - hex_side}, {x + 0.5, y - half}, {x + 0.5, y + half},
          {x, y + hex_side}, {x - 0.5, y + half}, {x - 0.5, y - half}};
}

std::vector<Cell> Geometry::touching(Cell cell) const {
  std::vector<Cell> cells;
  for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
    for (int col = cell.col - 1; col <= cell.col + 1; ++col) {
      const Point apart = centre({row, col}) - centre(cell);
      if (std::abs(apart.x * apart.x + apart.y * apart.y - 1) < rounding)
        cells.push_back({row, col});
    }
  }
  return cells;
}

Segment Geometry::side_between(Cell cell, Cell neighbour) const {
  const Segment across{centre(cell), centre(neighbour)};
  const Point half = (across.to - across.from).turned() * (is_hex() ? hex_side / 2 : 0.5);
  return {across.middle() - half, across.middle() + half};
}

Box Geometry::tile() const {
  const double cols = board_.cols();
  const double rows = board_.rows();
  return is_hex() ? Box{0.25, hex_side / 4, cols, rows * hex_row_height} : Box{0, 0, cols, rows};
}

Box Geometry::bounds() const {
  const Box cells = is_hex() ? tile().grown(0.25, hex_side / 4) : tile();
  const double margin = board_.wrap == Wrap::none ? plain_margin : joined_margin;
  return cells.grown(margin, margin);
}

std::vector<Segment> Geometry::lines_of(Cell from, const Move& move) const {
  const Segment whole{centre(from), centre(move.unwrapped)};
  if (move.unwrapped == move.landing) return {whole};

  // Cut the straight move wherever it enters another copy of the board, and bring each piece home.
  const Box home = tile();
  std::vector<double> cuts{0, 1};
  add_crossings(whole.from.x - home.x, whole.to.x - home.x, home.width, cuts);
  add_crossings(whole.from.y - home.y, whole.to.y - home.y, home.height, cuts);
  std::sort(cuts.begin(), cuts.end());
  const double extra = overhang / (whole.to - whole.from).length();
  std::vector<Segment> lines;
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    if (cuts[i] - cuts[i - 1] < rounding) continue;  // Both edges at once, through a corner.
    const Point inside = whole.at((cuts[i - 1] + cuts[i]) / 2) - home.corner();
    const Point shift{std::floor(inside.x / home.width) * home.width,
                      std::floor(inside.y / home.height) * home.height};
    lines.push_back({whole.at(std::max(cuts[i - 1] - extra, 0.0)) - shift,
                     whole.at(std::min(cuts[i] + extra, 1.0)) - shift});
  }
  return lines;
}

int Geometry::steps_between(Cell from, Cell to) const {
  // Along a hex board's slanting axis, every second row is one column further.
  const int drift = is_hex() ? (to.row >> 1) - (from.row >> 1) : 0;
  return std::gcd(to.row - from.row, to.col - from.col - drift);
}

bool moves_by_steps(const Puzzle& puzzle) {
  const std::vector<Leap>& leaps = numbered_piece(puzzle).leaps();
  // Hexagons that lie diagonally do not touch.
  const int most_axes = puzzle.board.shape == Shape::hex ? 1 : 2;
  return puzzle.board.directions.empty() &&
         std::all_of(leaps.begin(), leaps.end(), [&](const Leap& leap) {
           return !leap.rides && leap.rows * leap.rows + leap.cols * leap.cols <= most_axes;
         });
}

bool hides_outer_thieves(const Puzzle& puzzle) {
  const std::vector<Leap>& leaps = numbered_piece(puzzle).leaps();
  const bool hops =
      std::any_of(leaps.begin(), leaps.end(), [](const Leap& leap) { return leap.hops; });
  return moves_by_steps(puzzle) || (puzzle.board.shape == Shape::hex && !hops);
}

}  // namespace leaper::draw
