#pragma once

#include "leaper/puzzle.hpp"

#include "draw/canvas.hpp"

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
};

/// Whether numbers are written in the cells, which must then be large enough to hold them.
bool has_numbers(const Scene& scene);

/// Where in its cell a number stands, and how high it is, in cells.
struct NumberPlace {
  Point offset;
  double size = 0;
};
NumberPlace number_place(const Puzzle& puzzle);

/// Draws in the coordinates of Geometry.
void draw_scene(Canvas& canvas, const Scene& scene);

/// The largest box of the board's shape that fits `frame`, at its top and centred.
Box fitted(const Board& board, const Box& frame);

/// Draws the scene to fill `box`, which has the board's shape.
void draw_scene(Canvas& canvas, const Scene& scene, const Box& box);

}  // namespace leaper::draw
