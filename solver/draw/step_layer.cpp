#include "draw/step_layer.hpp"

#include <set>

#include "draw/geometry.hpp"
#include "rules/default_piece.hpp"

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

/// Two lines, if the move between the cells wraps.
std::vector<Segment> lines_between(const Puzzle& puzzle, const CellPair& pair) {
  const Geometry geometry(puzzle.board);
  if (puzzle.board.wrap != Wrap::none) {
    const Moves moves(puzzle.board, numbered_piece(puzzle));
    for (const auto& [from, to] : {std::pair(pair.first, pair.second), {pair.second, pair.first}}) {
      if (const auto move = moves.between(from, to)) return geometry.lines_of(from, *move);
    }
  }
  return {{geometry.centre(pair.first), geometry.centre(pair.second)}};
}

}  // namespace

void draw_joins(Surface& surface, const Scene& scene) {
  for (const Step& step : scene.steps) {
    for (const CellPair& join : step.joins) {
      for (const Segment& line : lines_between(scene.puzzle, join)) {
        surface.stroke({{line.from, line.to}}, {palette::thin_path, 0.12});
      }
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
    surface.stroke({frame}, {palette::arrow, 0.14});
  }
  const NumberPlace place = number_place(puzzle, scene.large_numbers);
  for (const Step& step : scene.steps) {
    for (const CellPair& cut : step.cuts) {
      const Point at = lines_between(puzzle, cut).front().middle();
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
