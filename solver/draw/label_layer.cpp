#include "draw/label_layer.hpp"

#include <algorithm>

#include "draw/geometry.hpp"
#include "draw/text_widths.hpp"

namespace leaper::draw {
namespace {

/// Labels share one size, but a long one does not bring the others below this.
constexpr double smallest_shared_size = 0.3;

/// A direction takes the lower right of each cell.
bool shares_cells(const Puzzle& puzzle) {
  return !puzzle.board.directions.empty();
}

double fitting_size(const Puzzle& puzzle, const std::string& label) {
  const double size = std::min(0.48, 0.84 / std::max(1.0, text_width(label, {})));
  return shares_cells(puzzle) ? 0.6 * size : size;
}

}  // namespace

double smallest_label(const Puzzle& puzzle) {
  double size = 1;
  for (const auto& entry : puzzle.labels) size = std::min(size, fitting_size(puzzle, entry.second));
  return size;
}

void draw_labels(Surface& surface, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.board);
  const double shared = std::max(smallest_label(puzzle), smallest_shared_size);
  const Point offset = shares_cells(puzzle) ? Point{-0.22, 0.2} : Point{0, 0.07};
  for (const auto& [cell, label] : puzzle.labels) {
    surface.label(label, geometry.centre(cell) + offset,
                  {Face::sans, std::min(shared, fitting_size(puzzle, label))});
  }
}

}  // namespace leaper::draw
