#include "draw/scene.hpp"

#include <algorithm>
#include <map>

#include "draw/geometry.hpp"
#include "draw/grid_layer.hpp"
#include "draw/label_layer.hpp"
#include "draw/mark_layer.hpp"
#include "draw/number_marks.hpp"
#include "draw/route_layer.hpp"
#include "draw/step_layer.hpp"
#include "rules/path_moves.hpp"

namespace leaper::draw {
namespace {

/// Beyond 20x20 a tour is looked at for its pattern, which numbers would hide.
constexpr int most_numbered_tour_cells = 400;
/// Beyond 40x40 a route's cells are too small to hold its numbers.
constexpr int most_numbered_route_cells = 1600;
constexpr double hop_height = 0.4;
constexpr double bead_radius = 0.35;
constexpr double plain_disc_radius = 0.33;

/// A number that shares its cell with a label or a direction has less room.
double disc_radius(const Puzzle& puzzle) {
  if (!puzzle.labels.empty()) return 0.16;
  return puzzle.board.directions.empty() ? plain_disc_radius : 0.25;
}

double waypoint_size(const Puzzle& puzzle, int number) {
  const auto digits = static_cast<double>(std::to_string(number).size());
  return disc_radius(puzzle) * std::min(1.2, 2.8 / digits);
}

bool has_coordinates(const Scene& scene) {
  return scene.coordinates || scene.kind == PathKind::route;
}

bool has_ribbon(const Scene& scene) {
  return has_numbers(scene) && scene.kind != PathKind::route && moves_by_steps(scene.puzzle);
}

/// Between waypoints a ribbon is the whole answer, and numbers on it would clash with theirs.
bool numbers_its_path(const Scene& scene) {
  const bool plain_line = scene.puzzle.waypoints && scene.line && has_ribbon(scene);
  return has_numbers(scene) && scene.kind != PathKind::route && !plain_line;
}

/// Between waypoints, numbers are small, so as not to be taken for them.
double answer_size(const Scene& scene) {
  return number_place(scene.puzzle, scene.large_numbers).size * (scene.puzzle.waypoints ? 0.6 : 1);
}

/// Draws the parts of a scene that lie on top of the bare board.
class Painter {
 public:
  Painter(Canvas& canvas, const Scene& scene)
      : canvas_(canvas),
        scene_(scene),
        puzzle_(scene.puzzle),
        geometry_(puzzle_.board),
        place_(number_place(puzzle_, scene.large_numbers)),
        numbered_(has_numbers(scene)),
        ribbon_(has_ribbon(scene)) {}

  /// Beside a ribbon, the shade would be a second tint much like it.
  void shade_clues() {
    if (puzzle_.waypoints || (ribbon_ && has_line())) return;
    std::vector<Polyline> cells;
    for (const auto& clue : puzzle_.clues) cells.push_back(geometry_.corners(clue.first));
    canvas_.fill(cells, palette::clue_cell);
  }

  /// A ribbon is wide and pale, and lies under the grid. Any other line crosses cells that it does
  /// not visit, so it is thin and lies on top.
  void draw_ribbon() {
    if (!ribbon_ || !has_line()) return;
    draw_line({palette::wide_path, puzzle_.waypoints ? 0.4 : 0.24});
    if (puzzle_.waypoints) return;
    // It swells to hold each number. Stubs between numbers would read as minus and times signs.
    for (const Cell cell : scene_.path) {
      canvas_.disc(geometry_.centre(cell), bead_radius, palette::wide_path);
    }
  }

  void draw_thin_line() {
    if (ribbon_) return;
    if (scene_.kind == PathKind::route) {
      const double width = numbered_ ? 0.06 : 0.25 * mark_scale();
      if (!numbered_) draw_line({palette::paper, 2 * width});
      draw_line({palette::answer, width});
    } else {
      draw_line(numbered_ ? Pen{palette::thin_path, 0.03} : Pen{palette::answer, 0.13});
      clear_labels();
    }
  }

  void write_numbers() {
    std::map<Cell, int> answers;
    if (numbers_its_path(scene_)) {
      for (const Cell cell : scene_.path) answers.emplace(cell, answers.size() + 1);
    }
    if (scene_.distances.empty()) answers.insert(puzzle_.clues.begin(), puzzle_.clues.end());
    // In reading order, which is the order that text copied from a PDF then has.
    for (const auto& [cell, number] : answers) {
      if (!puzzle_.clues.contains(cell)) {
        write_answer(cell, number);
      } else if (puzzle_.waypoints) {
        write_waypoint(cell, puzzle_.clues.at(cell));
      } else {
        write(cell, number, {Face::sans_bold, place_.size}, palette::clue_cell);
        if (number == 1 || number == puzzle_.board.open_count()) ring_end(cell);
      }
    }
  }

  void draw_dots() {
    for (const Cell cell : scene_.dots) canvas_.disc(geometry_.centre(cell), 0.2, palette::answer);
  }

  /// A ring for the start of a route or a tour, and a square for its end.
  void mark_ends() {
    const Path& path = scene_.path;
    const bool of_path = !path.empty() && (scene_.kind != PathKind::solution);
    const std::optional<Cell> from = of_path ? path.front() : puzzle_.from;
    const std::optional<Cell> to = of_path ? path.back() : puzzle_.to;
    const double scale = mark_scale();
    const Pen pen{palette::arrow, (numbered_ ? 0.06 : 0.16) * scale};
    if (from) canvas_.ring(geometry_.centre(*from), 0.42 * scale, pen);
    if (!to || (of_path && is_closed())) return;
    const Point end = geometry_.centre(*to);
    Polyline square = Box{end.x, end.y}.grown(0.39 * scale, 0.39 * scale).outline();
    square.push_back(square.front());
    canvas_.stroke({square}, pen);
  }

 private:
  /// On a large board a route and the marks on its ends grow, so that they can be found.
  double mark_scale() const {
    const int side = std::max(puzzle_.board.rows(), puzzle_.board.cols());
    return numbered_ ? 1 : std::max(1.0, side / 50.0);
  }
  bool is_closed() const { return puzzle_.closed && scene_.kind != PathKind::route; }
  bool has_line() const { return scene_.line && !scene_.path.empty(); }

  void draw_line(const Pen& pen) {
    if (!has_line()) return;
    const Path& path = scene_.path;
    const PathMoves moves(puzzle_, path);
    std::vector<Polyline> lines;
    for (std::size_t i = 1; i < path.size() + (is_closed() ? 1 : 0); ++i) {
      const auto move = moves.at(static_cast<std::int64_t>(i));
      if (!move) continue;  // The piece waited.
      // A straight line through the numbers that it flies over would seem to visit them.
      const int steps = geometry_.steps_between(path[i - 1], move->unwrapped);
      for (const Segment& line : geometry_.lines_of(path[i - 1], *move)) {
        if (numbered_ && steps > 1 && move->unwrapped == move->landing) {
          lines.push_back(bowed(line, line.heading().turned() * hop_height));
          continue;
        }
        if (lines.empty() || (lines.back().back() - line.from).length() > 0)
          lines.push_back({line.from});
        lines.back().push_back(line.to);
      }
    }
    canvas_.stroke(lines, pen);
  }

  /// A thin line stops short of a label, as it does of a number.
  void clear_labels() {
    if (!has_line()) return;
    for (const auto& entry : puzzle_.labels) {
      const bool shaded = puzzle_.clues.contains(entry.first) && !puzzle_.waypoints;
      canvas_.disc(geometry_.centre(entry.first), 0.3,
                   shaded ? palette::clue_cell : palette::paper);
    }
  }

  void write_answer(Cell cell, int number) {
    write(cell, number, {Face::sans, answer_size(scene_), palette::answer}, palette::paper);
  }

  void write(Cell cell, int number, const Font& font, Colour ground) {
    const Point at = geometry_.centre(cell) + place_.offset;
    // Thin lines stop short of a number.
    const bool crossed = has_line() ? !ribbon_ : !puzzle_.board.arrows.empty();
    if (crossed) canvas_.disc(at, disc_radius(puzzle_), ground);
    canvas_.label(std::to_string(number), at, font);
  }

  /// The first and the last number, unless the ring would be taken for "odd" or has no room.
  void ring_end(Cell cell) {
    if (!puzzle_.allowed.empty() || disc_radius(puzzle_) < plain_disc_radius) return;
    canvas_.ring(geometry_.centre(cell), 0.41, {palette::ink, 0.03});
  }

  void write_waypoint(Cell cell, int number) {
    const Point at = geometry_.centre(cell) + place_.offset;
    canvas_.disc(at, disc_radius(puzzle_), palette::ink);
    canvas_.label(std::to_string(number), at,
                  {Face::sans_bold, waypoint_size(puzzle_, number), palette::paper});
  }

  Canvas& canvas_;
  const Scene& scene_;
  const Puzzle& puzzle_;
  Geometry geometry_;
  NumberPlace place_;
  bool numbered_;
  bool ribbon_;
};

}  // namespace

bool has_numbers(const Scene& scene) {
  const std::int64_t cells = scene.puzzle.board.size().cells();
  if (scene.kind == PathKind::solution)
    return !scene.path.empty() || !scene.puzzle.clues.empty() || cells <= most_numbered_route_cells;
  return cells <=
         (scene.kind == PathKind::tour ? most_numbered_tour_cells : most_numbered_route_cells);
}

NumberPlace number_place(const Puzzle& puzzle, bool large) {
  const auto digits = static_cast<double>(std::to_string(puzzle.board.open_count()).size());
  const double size = large ? std::min(0.58, 1.35 / digits) : std::min(0.46, 1.2 / digits);
  if (!puzzle.labels.empty()) {
    const bool hex = puzzle.board.shape == Shape::hex;
    return {hex ? Point{0, -0.35} : Point{-0.29, -0.3}, std::min(large ? 0.3 : 0.25, 0.6 / digits)};
  }
  if (!puzzle.board.directions.empty()) return {{-0.14, -0.21}, size * 0.85};
  return {{}, puzzle.board.shape == Shape::hex ? size * 0.92 : size};
}

double smallest_number(const Scene& scene) {
  double size = numbers_its_path(scene) ? answer_size(scene) : 1;
  size = std::min(size, smallest_label(scene.puzzle));
  if (!scene.puzzle.rays.empty()) size = std::min(size, ray_number_size);
  for (const auto& clue : scene.puzzle.clues) {
    if (scene.puzzle.waypoints) size = std::min(size, waypoint_size(scene.puzzle, clue.second));
  }
  return size;
}

Box bounds_of(const Scene& scene) {
  const Box bounds = bounds_of(scene.puzzle);
  return has_coordinates(scene) ? with_coordinates(bounds, scene) : bounds;
}

void draw_scene(Canvas& canvas, const Scene& scene) {
  const Puzzle& puzzle = scene.puzzle;
  const bool is_route = scene.kind == PathKind::route;
  const bool trimmed = !is_route && hides_outer_thieves(puzzle);
  Painter painter(canvas, scene);
  if (is_route) shade_distances(canvas, scene);
  painter.shade_clues();
  painter.draw_ribbon();
  draw_joins(canvas, scene);
  draw_grid(canvas, puzzle.board, {.trimmed = trimmed, .faint = !has_numbers(scene)});
  painter.draw_thin_line();
  draw_marks(canvas, puzzle);
  painter.write_numbers();
  if (has_coordinates(scene)) draw_coordinates(canvas, scene);
  draw_findings(canvas, scene);
  if (is_route) draw_route_labels(canvas, scene);
  painter.draw_dots();
  painter.mark_ends();
}

Box fitted(const Box& bounds, const Box& frame) {
  const double cell = std::min(frame.width / bounds.width, frame.height / bounds.height);
  const double width = bounds.width * cell;
  return {frame.centre().x - width / 2, frame.y, width, bounds.height * cell};
}

void draw_scene(Canvas& canvas, const Scene& scene, const Box& box) {
  canvas.map_onto(bounds_of(scene), box, [&] { draw_scene(canvas, scene); });
}

}  // namespace leaper::draw
