#include "draw/mark_layer.hpp"

#include <algorithm>

#include "draw/geometry.hpp"
#include "draw/label_layer.hpp"
#include "draw/number_marks.hpp"

namespace leaper::draw {
namespace {

/// How far from a cell's centre a line stops, to leave room for the number.
constexpr double clearance = 0.31;

/// A line that bows, so that it misses the numbers on the straight way. It leans towards `middle`,
/// so that it stays on the board.
Polyline bow(Point from, Point to, Point middle) {
  const Segment straight{from, to};
  const double depth = std::min(0.5, (to - from).length() * 0.15);
  Point aside = straight.heading().turned() * depth;
  if ((from + aside - middle).length() > (from - aside - middle).length()) aside = aside * -1;
  const Point end = to - (to - straight.middle() - aside * 2).unit() * clearance;
  return bowed({from, end}, aside);
}

class Marker {
 public:
  Marker(Surface& canvas, const Board& board)
      : canvas_(canvas), geometry_(board), moves_(board, Piece("wazir")) {}

  void arrow(Cell tail, Cell head) {
    const Point start = geometry_.centre(tail);
    Polyline line = bow(start, geometry_.centre(head), geometry_.bounds().centre());
    const Point tip = line.back();
    line.pop_back();
    const Polyline point = arrowhead(tip, Segment{line.back(), tip}.heading(), 0.26);
    canvas_.stroke({line, point}, {palette::paper, 0.09});
    canvas_.stroke({line}, {palette::arrow, 0.045});
    canvas_.fill({point}, palette::arrow);
    canvas_.disc(start, 0.13, palette::arrow);
    canvas_.ring(start, 0.27, {palette::arrow, 0.045});
  }

  void wall(CellPair cells) {
    for (const Segment& side : sides_or_tie(cells)) {
      canvas_.stroke({{side.from, side.to}}, {palette::ink, 0.14});
    }
  }

  void link(CellPair cells) {
    for (const Segment& side : sides_or_tie(cells)) {
      const auto diamond = [&](double radius) -> Polyline {
        const Point along = side.heading() * radius;
        const Point at = side.middle();
        return {at + along * 0.7, at + along.turned(), at - along * 0.7, at - along.turned()};
      };
      canvas_.fill({diamond(0.22)}, palette::paper);
      canvas_.fill({diamond(0.18)}, palette::ink);
    }
  }

  void direction(Cell cell, Direction direction) {
    const Leap& ride = ride_towards(direction);
    const Point heading = Point{1.0 * ride.cols, 1.0 * ride.rows}.unit();
    const Point at = geometry_.centre(cell) + Point{0.2, 0.2};
    canvas_.stroke({{at - heading * 0.18, at + heading * 0.04}}, {palette::ink, 0.06});
    canvas_.fill({arrowhead(at + heading * 0.23, heading, 0.25)}, palette::ink);
  }

  /// A strip with a square for each tick of the pattern, dark while the cell is a thief.
  void blinking(Cell cell, const std::string& pattern) {
    const Point centre = geometry_.centre(cell);
    const Box strip{centre.x - 0.38, centre.y + 0.28, 0.76, 0.14};
    const double tick = strip.width / static_cast<double>(pattern.size());
    Box square{strip.x, strip.y, tick, strip.height};
    for (const char state : pattern) {
      Polyline outline = square.outline();
      canvas_.fill({outline}, state == '1' ? palette::thief : palette::paper);
      outline.push_back(outline.front());
      canvas_.stroke({outline}, {palette::grid, 0.015});
      square.x += tick;
    }
  }

 private:
  /// Where to mark a pair of cells: on the sides that they share, which at a joined edge shows
  /// twice. Cells that share none are tied by a dotted line, and marked across its middle.
  std::vector<Segment> sides_or_tie(CellPair cells) {
    std::vector<Segment> sides;
    for (const auto& [cell, other] :
         {std::pair(cells.first, cells.second), std::pair(cells.second, cells.first)}) {
      for (const Cell next : geometry_.touching(cell)) {
        if (moves_.step(next, 0, 0) != other || next == cells.first) continue;
        sides.push_back(geometry_.side_between(cell, next));
      }
    }
    if (!sides.empty()) return sides;
    const Segment tie{geometry_.centre(cells.first), geometry_.centre(cells.second)};
    const Point gap = tie.heading() * clearance;
    canvas_.stroke({{tie.from + gap, tie.to - gap}}, {palette::ink, 0.03, 0.1});
    // A cell's centre may lie at the middle of a long tie, so its mark keeps near one end.
    const Point at = tie.from + tie.heading() * std::min((tie.to - tie.from).length() / 2, 0.7);
    const Point across = tie.heading().turned() * 0.15;
    return {{at - across, at + across}};
  }

  Surface& canvas_;
  Geometry geometry_;
  Moves moves_;
};

}  // namespace

void draw_marks(Surface& canvas, const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  draw_number_marks(canvas, puzzle);
  draw_labels(canvas, puzzle);
  Marker marker(canvas, board);
  for (const auto& [cell, pattern] : board.blinking) marker.blinking(cell, pattern);
  for (const CellPair& wall : board.walls) marker.wall(wall);
  for (const CellPair& link : puzzle.links) marker.link(link);
  for (std::int64_t index = 0; index < std::ssize(board.directions); ++index) {
    const Cell cell = board.size().cell(index);
    if (board.directions[index] != Direction::none && board.is_open(cell))
      marker.direction(cell, board.directions[index]);
  }
  for (const auto& [tail, head] : board.arrows) marker.arrow(tail, head);
}

}  // namespace leaper::draw
