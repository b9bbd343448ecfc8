#include "draw/number_marks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <boost/algorithm/string/replace.hpp>

#include "draw/geometry.hpp"
#include "formats/strings.hpp"
#include "rules/rule_words.hpp"

namespace leaper::draw {
namespace {

constexpr Pen parity_pen{palette::parity, 0.06};
constexpr double small_size = 0.2;

struct RayLabel {
  int number = 0;
  /// Where it stands: a cell off the board, or else the ray's start.
  Cell cell;
  Point heading;
};

/// A ray that crosses the whole board has its number outside, in the first free place behind it.
std::vector<RayLabel> ray_labels(const Puzzle& puzzle) {
  std::vector<RayLabel> labels;
  std::set<Cell> taken;
  for (const auto& [number, ray] : puzzle.rays) {
    const Leap& step = ride_towards(ray.direction);
    const auto behind = [&](Cell cell) { return Cell{cell.row - step.rows, cell.col - step.cols}; };
    Cell cell = behind(ray.start);
    if (puzzle.board.size().contains(cell)) {
      cell = ray.start;
    } else {
      while (!taken.insert(cell).second) cell = behind(cell);
    }
    labels.push_back({number, cell, {1.0 * step.cols, 1.0 * step.rows}});
  }
  return labels;
}

void draw_pointer(Surface& surface, Point tip, Point heading, double length) {
  surface.stroke({{tip - heading * length, tip - heading * (length / 2)}},
                 {palette::ink, length / 7});
  surface.fill({arrowhead(tip, heading, length * 0.62)}, palette::ink);
}

void draw_outer_ray(Surface& surface, const Puzzle& puzzle, const RayLabel& label) {
  const std::string digits = std::to_string(label.number);
  // Joined edges have marks of their own, close to the board.
  const double back = puzzle.board.wrap == Wrap::none ? 0 : 0.14;
  const Point centre = Geometry(puzzle.board).centre(label.cell) - label.heading * back;
  const double size = std::min(ray_number_size, 0.85 / static_cast<double>(digits.size()));
  surface.label(digits, centre - label.heading * 0.1, {Face::sans_bold, size});
  draw_pointer(surface, centre + label.heading * 0.42, label.heading.unit(), 0.24);
}

/// Side by side along the top of their cell.
void draw_inner_rays(Surface& surface, Point centre, const std::vector<RayLabel>& labels) {
  const double width = 0.92 / std::max<double>(2, std::ssize(labels));
  Point at = centre + Point{-0.46, -0.34};
  for (const RayLabel& label : labels) {
    const std::string digits = std::to_string(label.number);
    const double size = width * std::min(0.48, 1.0 / static_cast<double>(digits.size()));
    surface.label(digits, at + Point{0.3 * width, 0}, {Face::sans_bold, size});
    const Point heading = label.heading.unit();
    draw_pointer(surface, at + Point{0.8 * width, 0} + heading * (0.2 * width), heading,
                 0.4 * width);
    at.x += width;
  }
}

/// At the foot of its cell. A long list takes more lines and smaller type, and is never cut.
void draw_list(Surface& surface, Point foot, double width, const NumberSet& numbers) {
  const auto length = static_cast<double>(numbers.text().size());
  const auto line_length = static_cast<std::size_t>(std::max(11.0, std::sqrt(6 * length)));
  std::vector<std::string> lines(1);
  std::size_t longest = 0;
  for (const std::string_view range : split_fields(numbers.text(), ',')) {
    std::string& last = lines.back();
    if (!last.empty()) last += ',';
    if (!last.empty() && last.size() + range.size() > line_length) lines.emplace_back();
    longest = std::max(longest, lines.back().append(range).size());
  }
  const double size = std::min(small_size, 1.9 * width / static_cast<double>(longest));
  Point at = foot - Point{0, size * (static_cast<double>(lines.size()) - 0.5)};
  for (const std::string& line : lines) {
    surface.label(boost::replace_all_copy(line, "-", "–"), at, {Face::sans, size});
    at.y += size;
  }
}

void draw_allowed(Surface& surface, Point centre, bool hex, const NumberSet& numbers) {
  if (!is_parity(numbers)) {
    draw_list(surface, centre + Point{0, hex ? 0.42 : 0.47}, hex ? 0.6 : 0.9, numbers);
  } else if (numbers == NumberSet::odd()) {
    surface.ring(centre, 0.39, parity_pen);
  } else {
    const double half = hex ? 0.32 : 0.36;
    Polyline square = Box{centre.x, centre.y}.grown(half, half).outline();
    square.push_back(square.front());
    surface.stroke({square}, parity_pen);
  }
}

}  // namespace

Box bounds_of(const Puzzle& puzzle) {
  const Geometry geometry(puzzle.board);
  // The same margin on opposite sides keeps the board in the middle.
  const Box board = geometry.bounds();
  Point margin;
  for (const RayLabel& label : ray_labels(puzzle)) {
    const Point apart = geometry.centre(label.cell) - board.centre();
    margin.x = std::max(margin.x, std::abs(apart.x) + 0.5 - board.width / 2);
    margin.y = std::max(margin.y, std::abs(apart.y) + 0.5 - board.height / 2);
  }
  return board.grown(margin.x, margin.y);
}

void draw_number_marks(Surface& surface, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.board);
  for (const auto& [cell, numbers] : puzzle.allowed) {
    draw_allowed(surface, geometry.centre(cell), puzzle.board.shape == Shape::hex, numbers);
  }
  std::map<Cell, std::vector<RayLabel>> inner;
  for (const RayLabel& label : ray_labels(puzzle)) {
    if (puzzle.board.size().contains(label.cell)) {
      inner[label.cell].push_back(label);
    } else {
      draw_outer_ray(surface, puzzle, label);
    }
  }
  for (const auto& [cell, labels] : inner) {
    // Black would not show on a thief.
    const Point centre = geometry.centre(cell);
    if (puzzle.board.is_thief(cell)) {
      surface.fill({Box{centre.x - 0.47, centre.y - 0.47, 0.94, 0.26}.outline()}, palette::paper);
    }
    draw_inner_rays(surface, centre, labels);
  }
}

}  // namespace leaper::draw
