#pragma once

#include "leaper/grade.hpp"
#include "leaper/puzzle.hpp"

#include "draw/canvas.hpp"
#include "formats/cell_names.hpp"

namespace leaper::draw {

/// A solution numbers every cell, and so does a tour while the numbers can be read. A route counts
/// its moves from 0.
enum class PathKind { solution, tour, route };

/// What a picture shows.
struct Scene {
  /// It must be valid. For a tour or a route its piece must be set.
  Puzzle puzzle;
  /// May be empty.
  Path path;
  PathKind kind = PathKind::solution;
  /// Whether a line joins the path's cells.
  bool line = true;
  /// Cells to mark with a dot, in a diagram of a piece's moves.
  std::vector<Cell> dots;
  /// How a route's rows and columns are labelled.
  Notation notation = Notation::row_column;
  /// With a route: the moves to each cell in reading order, -1 for none. May be empty.
  std::vector<int> distances;
  /// Whether numbers fill their cells, for a board that is printed small.
  bool large_numbers = false;
  /// Whether the rows and the columns are named, as they always are for a route.
  bool coordinates = false;
  /// Deductions to pencil in. The last is the one on show.
  std::vector<Step> steps;
};

/// Whether numbers are written in the cells, which must then be large enough to hold them.
bool has_numbers(const Scene& scene);

/// Where in its cell a number stands, and how high it is, in cells.
struct NumberPlace {
  Point offset;
  double size = 0;
};
NumberPlace number_place(const Puzzle& puzzle, bool large = false);
/// The height of the smallest numbers or labels of a solution, in cells.
double smallest_number(const Scene& scene);

/// All that the scene covers, in the coordinates of Geometry.
Box bounds_of(const Scene& scene);

/// Draws in the coordinates of Geometry.
void draw_scene(Canvas& canvas, const Scene& scene);

/// The largest box of the shape of `bounds` that fits `frame`, at its top and centred.
Box fitted(const Box& bounds, const Box& frame);

/// Draws the scene to fill `box`, which has the shape of its bounds.
void draw_scene(Canvas& canvas, const Scene& scene, const Box& box);

}  // namespace leaper::draw
