#include "draw/grid_layer.hpp"

#include <array>
#include <map>

#include "draw/geometry.hpp"

namespace leaper::draw {
namespace {

/// Beyond 120x120 the lines between cells would be a grey haze.
constexpr int most_ruled_cells = 14'400;

/// Sides of cells, those that continue each other made one line: files stay small and dashes even.
class Sides {
 public:
  /// Sides must come in reading order.
  void add(Segment side) {
    if (key(side.to, {}) < key(side.from, {})) std::swap(side.from, side.to);
    const Point heading = side.heading();
    const auto earlier = open_ends_.extract(key(side.from, heading));
    const std::size_t line = earlier ? earlier.mapped() : lines_.size();
    if (!earlier) lines_.push_back({side.from, side.to});
    lines_[line].back() = side.to;
    open_ends_[key(side.to, heading)] = line;
  }

  const std::vector<Polyline>& lines() const { return lines_; }

 private:
  using Key = std::array<long, 4>;

  static Key key(Point point, Point heading) {
    const auto rounded = [](double value) { return std::lround(value * 8); };
    return {rounded(point.x), rounded(point.y), rounded(heading.x), rounded(heading.y)};
  }

  std::vector<Polyline> lines_;
  std::map<Key, std::size_t> open_ends_;
};

/// For each cell, whether it is a thief that other thieves connect to the world outside.
std::vector<bool> outer_thieves(const Board& board, const Geometry& geometry) {
  const Size size = board.size();
  std::vector<bool> outer(size.cells());
  std::vector<Cell> reached;
  const auto reach = [&](Cell cell) {
    if (!size.contains(cell) || !board.is_thief(cell) || outer[size.index(cell)]) return;
    outer[size.index(cell)] = true;
    reached.push_back(cell);
  };
  for (int row = 0; row < size.rows; ++row) {
    for (const int col : {0, size.cols - 1}) reach({row, col});
  }
  for (int col = 0; col < size.cols; ++col) {
    for (const int row : {0, size.rows - 1}) reach({row, col});
  }
  while (!reached.empty()) {
    const Cell cell = reached.back();
    reached.pop_back();
    for (const Cell next : geometry.touching(cell)) reach(next);
  }
  return outer;
}

/// A small arrowhead outside `side`, pointing away from `inside`.
Polyline chevron(Segment side, Point inside) {
  const Point out = (side.middle() - inside).unit();
  const Point base = side.middle() + out * 0.13;
  return {base + out.turned() * 0.1, base + out * 0.1, base - out.turned() * 0.1};
}

struct GridLines {
  std::vector<Polyline> thieves;
  Sides inner;
  Sides outline;
  Sides joined;
  std::vector<Polyline> chevrons;
};

GridLines trace_grid(const Board& board, bool trimmed) {
  const Size size = board.size();
  const Geometry geometry(board);
  const Moves moves(board, Piece("wazir"));
  const std::vector<bool> hidden =
      trimmed ? outer_thieves(board, geometry) : std::vector<bool>(size.cells());
  const auto is_shown = [&](Cell cell) { return size.contains(cell) && !hidden[size.index(cell)]; };
  GridLines grid;
  for (std::int64_t index = 0; index < size.cells(); ++index) {
    const Cell cell = size.cell(index);
    if (!is_shown(cell)) continue;
    if (board.is_thief(cell)) grid.thieves.push_back(geometry.corners(cell));
    for (const Cell next : geometry.touching(cell)) {
      const Segment side = geometry.side_between(cell, next);
      if (is_shown(next)) {
        if (cell < next && size.cells() <= most_ruled_cells) grid.inner.add(side);
      } else if (!size.contains(next) && moves.step(next, 0, 0)) {
        grid.joined.add(side);
        grid.chevrons.push_back(chevron(side, geometry.centre(cell)));
      } else {
        grid.outline.add(side);
      }
    }
  }
  return grid;
}

}  // namespace

void draw_grid(Surface& canvas, const Board& board, GridStyle style) {
  const GridLines grid = trace_grid(board, style.trimmed && board.wrap == Wrap::none);
  const double edge = style.faint ? 0.1 : 0.06;
  canvas.fill(grid.thieves, style.faint ? palette::faint_thief : palette::thief);
  canvas.stroke(grid.inner.lines(),
                style.faint ? Pen{palette::clue_cell, 0.05} : Pen{palette::grid, 0.02});
  canvas.stroke(grid.joined.lines(), {palette::ink, edge * 0.7, 0.25});
  canvas.stroke(grid.chevrons, {palette::caption, 0.03});
  canvas.stroke(grid.outline.lines(), {palette::ink, edge});
}

}  // namespace leaper::draw
