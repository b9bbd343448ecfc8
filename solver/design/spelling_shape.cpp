// A shape is a rectangle, nearly square, with a few cells cut out: mostly its corners, and in
// whole orbits of a symmetry. Many are drawn, and the best looking that has a tour is taken.

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/tour.hpp"

#include "design/spelling.hpp"
#include "design/sub_budget.hpp"
#include "design/symmetry.hpp"
#include "rules/default_piece.hpp"
#include "rules/words.hpp"
#include "support/random.hpp"

namespace leaper::designing {
namespace {

constexpr int most_oblong = 3;
constexpr int most_cut_cells = 60;
constexpr int cuts_for_each_symmetry = 24;
constexpr int most_shapes_searched = 500;

struct Outline {
  /// The lower, the better it looks.
  int flaws = 0;
  int rows = 0;
  int cols = 0;
  std::set<Cell> cut;

  auto operator<=>(const Outline&) const = default;
};

/// How much longer its edge is than the rectangle's. A stepped corner adds nothing, a notch 2 and a
/// hole 4.
int raggedness(Size size, const std::set<Cell>& cut) {
  int added = 0;
  for (const auto [row, col] : cut) {
    for (const Cell beside :
         {Cell{row - 1, col}, Cell{row + 1, col}, Cell{row, col - 1}, Cell{row, col + 1}}) {
      added += !size.contains(beside) ? -1 : cut.contains(beside) ? 0 : 1;
    }
  }
  return std::abs(added);
}

/// Up to `count` cells, in orbits from the outside in, but for `noise`.
std::set<Cell> cut_from(Size size, const std::vector<Orbit>& orbits, int count, int noise,
                        Random& random) {
  std::vector<std::pair<int, int>> order;
  for (const Orbit& orbit : orbits) {
    const int down = 2 * orbit.front().row - size.rows + 1;
    const int across = 2 * orbit.front().col - size.cols + 1;
    order.emplace_back(random.below(1 + noise) - down * down - across * across, order.size());
  }
  std::ranges::sort(order);
  std::set<Cell> cut;
  for (const auto& [depth, index] : order) {
    const Orbit& orbit = orbits[index];
    if (std::ssize(cut) + std::ssize(orbit) <= count) cut.insert(orbit.begin(), orbit.end());
  }
  return cut;
}

void add_outlines(Size size, int count, Shape shape, std::set<Outline>& outlines) {
  using enum Symmetry;
  Random random(size.cells());
  for (const auto& [symmetry, flaws] :
       {std::pair(full, 0), std::pair(mirror, 8), std::pair(half_turn, 10), std::pair(none, 30)}) {
    if (shape == Shape::hex && symmetry != none) continue;  // Its rectangle has no mirror.
    const std::vector<Orbit> orbits = open_orbits(Board(size), symmetry);
    for (int turn = 0; turn < cuts_for_each_symmetry; ++turn) {
      const int noise = turn * turn * (size.rows + size.cols) / 8;
      std::set<Cell> cut = cut_from(size, orbits, count, noise, random);
      if (std::ssize(cut) < count) continue;
      outlines.insert({flaws + count + 3 * std::abs(size.rows - size.cols) + raggedness(size, cut),
                       size.rows, size.cols, std::move(cut)});
    }
  }
}

std::set<Outline> outlines_of(int cells, Shape shape) {
  const int most_cut = std::min(8 + cells / 2, most_cut_cells);
  std::set<Outline> outlines;
  for (int rows = 1; rows * (rows - most_oblong) <= cells + most_cut; ++rows) {
    for (int cols = std::max(1, rows - most_oblong); cols <= rows + most_oblong; ++cols) {
      const int count = rows * cols - cells;
      if (count >= 0 && count <= most_cut) add_outlines({rows, cols}, count, shape, outlines);
    }
  }
  return outlines;
}

}  // namespace

std::optional<Board> shape_for(int cells, Puzzle rules, const Limits& limits) {
  const Limits alone = on_one_thread(limits);
  Meter meter(alone);
  const Shape shape = rules.board.shape;
  const Wrap wrap = rules.board.wrap;
  rules.piece = numbered_piece(rules);
  rules.waypoints = false;
  int searched = 0;
  for (const Outline& outline : outlines_of(cells, shape)) {
    Board& board = rules.board = Board({outline.rows, outline.cols});
    board.shape = shape;
    board.wrap = wrap;
    if (shape == Shape::hex && board.wraps_vertically() && outline.rows % 2 == 1) continue;
    for (const Cell cell : outline.cut) board.set_thief(cell);
    const std::uint64_t work = 20'000 + 200 * cells;
    Limits brief = alone;
    brief.work = std::min(brief.work, work);
    const Outcome outcome = find_tour(rules, brief).outcome;
    if (outcome == Outcome::found) return std::move(board);
    if (!meter.spend(outcome == Outcome::unknown ? work : cells)) return std::nullopt;
    if (++searched == most_shapes_searched) break;
  }
  throw Error(fmt::format("no compact shape of {} was found on which the {} has a {}tour{}",
                          counted(cells, "cell"), rules.piece->name(),
                          rules.closed ? "closed " : "",
                          rules.closed ? "; try an open one" : "; give a board or another piece"));
}

}  // namespace leaper::designing
