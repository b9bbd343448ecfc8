#include "draw/route_layer.hpp"

#include <algorithm>
#include <map>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "draw/geometry.hpp"
#include "draw/number_marks.hpp"

namespace leaper::draw {
namespace {

/// The width of a digit, as a share of its font's size.
constexpr double digit_width = 0.56;
constexpr double stop_radius = 0.29;

/// The names of a board's rows and columns.
class Coordinates {
 public:
  explicit Coordinates(const Scene& scene)
      : board_(scene.puzzle.board),
        notation_(scene.notation),
        font_{Face::sans,
              std::clamp(std::max(board_.rows(), board_.cols()) / 70.0,
                         scene.kind == PathKind::route ? 0.3 : coordinate_size, 4.0),
              palette::caption} {}

  /// What they take on either side of the board, and above and below it.
  Point margin() const {
    return {std::max(width_of(row_name(0)), width_of(row_name(board_.rows() - 1))) + font_.size / 2,
            1.3 * font_.size};
  }

  /// Chess has its files below the board.
  void draw(Surface& surface, const Box& board) const {
    const Geometry geometry(board_);
    const double gap = 0.4 * font_.size;
    for (int row = 0; row < board_.rows(); ++row) {
      if (!is_named(row_number(row), 1.3 * font_.size)) continue;
      const std::string name = row_name(row);
      surface.label(name, {board.x - gap - width_of(name) / 2, geometry.centre({row, 0}).y}, font_);
    }
    const int beside = is_chess() ? board_.rows() - 1 : 0;
    const double level = is_chess() ? board.bottom() + 1.6 * gap : board.y - 1.6 * gap;
    const double room = width_of(column_name(board_.cols() - 1)) + gap;
    for (int col = 0; col < board_.cols(); ++col) {
      if (!is_named(col + first(), room)) continue;
      surface.label(column_name(col), {geometry.centre({beside, col}).x, level}, font_);
    }
  }

 private:
  bool is_chess() const {
    return notation_ == Notation::chess || notation_ == Notation::chess_upper;
  }
  int first() const { return notation_ == Notation::indices ? 0 : 1; }
  int row_number(int row) const { return is_chess() ? board_.rows() - row : row + first(); }
  double width_of(const std::string& name) const {
    return static_cast<double>(name.size()) * digit_width * font_.size;
  }

  /// Where a name needs more `room` than a cell, only every 5th, 10th, 50th and so on is written.
  static bool is_named(int number, double room) {
    int step = 1;
    for (int factor = 5; step < room; factor = 7 - factor) step *= factor;
    return number % step == 0;
  }

  std::string row_name(int row) const {
    return fmt::format("{}{}", notation_ == Notation::row_column ? "r" : "", row_number(row));
  }

  std::string column_name(int col) const {
    if (!is_chess()) {
      return fmt::format("{}{}", notation_ == Notation::row_column ? "c" : "", col + first());
    }
    std::string name = cell_name({board_.rows() - 1, col}, notation_, board_.size());
    name.pop_back();  // The rank, which is 1.
    return name;
  }

  const Board& board_;
  Notation notation_;
  Font font_;
};

Colour blend(Colour from, Colour to, double share) {
  Colour blended = 0;
  for (const int shift : {0, 8, 16}) {
    const double channel = std::lerp(from >> shift & 0xff, to >> shift & 0xff, share);
    blended |= static_cast<Colour>(channel) << shift;
  }
  return blended;
}

/// The times at which the route stands on one cell.
struct Stop {
  /// "3", or "3-5" for a wait, or "1,6" for a return.
  std::string times;
  bool waits = false;
};

std::map<Cell, Stop> stops_of(const Path& path) {
  std::map<Cell, Stop> stops;
  for (std::size_t first = 0, last = 0; first < path.size(); first = ++last) {
    while (last + 1 < path.size() && path[last + 1] == path[first]) ++last;
    Stop& stop = stops[path[first]];
    stop.times += fmt::format("{}{}", stop.times.empty() ? "" : ",", first);
    if (last > first) stop.times += fmt::format("-{}", last);
    stop.waits = stop.waits || last > first;
  }
  return stops;
}

/// A disc with the times in it. A wait is hollow.
void draw_stop(Surface& surface, Point at, const Stop& stop) {
  const auto length = static_cast<double>(stop.times.size());
  const double size = std::min(0.38, 0.9 / length);
  surface.disc(at, stop_radius + 0.03, palette::answer);
  if (stop.waits) surface.disc(at, stop_radius - 0.02, palette::paper);
  surface.label(boost::replace_all_copy(stop.times, "-", "–"), at,
                {Face::sans_bold, size, stop.waits ? palette::answer : palette::paper});
}

}  // namespace

Box with_coordinates(const Box& bounds, const Scene& scene) {
  const Point margin = Coordinates(scene).margin();
  return bounds.grown(margin.x, margin.y);
}

void draw_coordinates(Surface& surface, const Scene& scene) {
  Coordinates(scene).draw(surface, bounds_of(scene.puzzle));
}

void shade_distances(Surface& surface, const Scene& scene) {
  const Board& board = scene.puzzle.board;
  const Geometry geometry(board);
  std::map<int, std::vector<Polyline>> rings;
  for (std::int64_t index = 0; index < std::ssize(scene.distances); ++index) {
    const int distance = scene.distances[index];
    if (distance >= 0) rings[distance].push_back(geometry.corners(board.size().cell(index)));
  }
  for (const auto& [distance, cells] : rings) {
    const double share = distance / std::max(1.0, 1.0 * rings.rbegin()->first);
    surface.fill(cells, blend(palette::nearest, palette::farthest, share));
  }
}

void draw_route_labels(Surface& surface, const Scene& scene) {
  const Puzzle& puzzle = scene.puzzle;
  if (!has_numbers(scene)) return;
  const Geometry geometry(puzzle.board);
  const NumberPlace place = number_place(puzzle);
  const std::map<Cell, Stop> stops = stops_of(scene.path);
  for (std::int64_t index = 0; index < std::ssize(scene.distances); ++index) {
    const Cell cell = puzzle.board.size().cell(index);
    if (scene.distances[index] < 0 || stops.contains(cell)) continue;
    const std::string digits = std::to_string(scene.distances[index]);
    surface.label(digits, geometry.centre(cell) + place.offset,
                  {Face::sans, std::min(0.42, 1.2 / static_cast<double>(digits.size()))});
  }
  for (const auto& [cell, stop] : stops) {
    draw_stop(surface, geometry.centre(cell) + place.offset, stop);
  }
}

}  // namespace leaper::draw
