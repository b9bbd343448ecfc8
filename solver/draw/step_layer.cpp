#include "draw/step_layer.hpp"

#include <set>

#include "draw/geometry.hpp"

namespace leaper::draw {
namespace {

std::set<Cell> cells_found(const Step& step) {
  std::set<Cell> cells;
  if (step.placement) return {step.placement->cell};
  for (const Placement& struck : step.rules_out) cells.insert(struck.cell);
  for (const auto* pairs : {&step.joins, &step.cuts}) {
    for (const CellPair& pair : *pairs) cells.insert({pair.first, pair.second});
  }
  return cells;
}

Segment segment_of(const Geometry& geometry, const CellPair& pair) {
  return {geometry.centre(pair.first), geometry.centre(pair.second)};
}

}  // namespace

void draw_joins(Surface& surface, const Scene& scene) {
  const Geometry geometry(scene.puzzle.board);
  for (const Step& step : scene.steps) {
    for (const CellPair& join : step.joins) {
      const Segment line = segment_of(geometry, join);
      surface.stroke({{line.from, line.to}}, {palette::thin_path, 0.12});
    }
  }
}

void draw_findings(Surface& surface, const Scene& scene) {
  if (scene.steps.empty()) return;
  const Puzzle& puzzle = scene.puzzle;
  const Geometry geometry(puzzle.board);
  for (const Cell cell : cells_found(scene.steps.back())) {
    Polyline frame = geometry.corners(cell);
    frame.push_back(frame.front());
    surface.stroke({frame}, {palette::arrow, 0.09});
  }
  const NumberPlace place = number_place(puzzle);
  for (const Step& step : scene.steps) {
    for (const CellPair& cut : step.cuts) {
      const Point at = segment_of(geometry, cut).middle();
      const Point arm{0.15, 0.15};
      surface.disc(at, 0.24, palette::paper);
      surface.stroke({{at - arm, at + arm}, {at - arm.turned(), at + arm.turned()}},
                     {palette::arrow, 0.06});
    }
    // Between waypoints a player draws the line, and writes no number.
    if (!step.placement || puzzle.waypoints) continue;
    surface.label(std::to_string(step.placement->number),
                  geometry.centre(step.placement->cell) + place.offset,
                  {Face::sans, place.size, palette::answer});
  }
}

}  // namespace leaper::draw
