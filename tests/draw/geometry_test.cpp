#include "draw/geometry.hpp"

#include <algorithm>

#include "leaper/formats.hpp"

#include "rules/default_piece.hpp"
#include "support/catch.hpp"

namespace leaper::draw {
namespace {

bool same(Point a, Point b) {
  return (a - b).length() < 1e-9;
}

bool inside(Point point, const Box& box) {
  return point.x >= box.x && point.x <= box.right() && point.y >= box.y && point.y <= box.bottom();
}

TEST_CASE("a move that wraps leaves by one edge and enters by the other") {
  const Puzzle puzzle = read_puzzle(R"({"size":"3x4","piece":"wazir","wrap":"horizontal"})");
  const Move move = Moves(puzzle.board, *puzzle.piece).between({1, 3}, {1, 0}).value();
  const std::vector<Segment> lines = Geometry(puzzle.board).lines_of({1, 3}, move);
  REQUIRE(lines.size() == 2);
  CHECK(same(lines[0].from, {3.5, 1.5}));
  CHECK(lines[0].to.x > 4);
  CHECK(lines[1].from.x < 0);
  CHECK(same(lines[1].to, {0.5, 1.5}));
}

TEST_CASE("every move's lines join its ends and stay in the picture") {
  const char* json = GENERATE(R"({"size":"5x7","piece":"nightrider","wrap":"both"})",
                              R"({"size":"4x4","piece":"queen","wrap":"both"})",
                              R"({"size":"2x3","piece":"giraffe","wrap":"both"})",
                              R"({"size":"4x5","shape":"hex","wrap":"both"})",
                              R"({"grid":[". >r2c3 .",". . ."],"wrap":"vertical"})");
  INFO(json);
  const Puzzle puzzle = read_puzzle(json);
  const Geometry geometry(puzzle.board);
  const Moves moves(puzzle.board, numbered_piece(puzzle));
  for (const Cell from : puzzle.board.open_cells()) {
    moves.for_each(from, 0, [&](const Move& move) {
      const std::vector<Segment> lines = geometry.lines_of(from, move);
      REQUIRE(same(lines.front().from, geometry.centre(from)));
      REQUIRE(same(lines.back().to, geometry.centre(move.landing)));
      REQUIRE(std::all_of(lines.begin(), lines.end(), [&](const Segment& line) {
        return inside(line.from, geometry.bounds()) && inside(line.to, geometry.bounds());
      }));
    });
  }
}

TEST_CASE("hexagons touch exactly where the rules allow a move") {
  const Puzzle puzzle = read_puzzle(R"({"size":"4x4","shape":"hex"})");
  const Geometry geometry(puzzle.board);
  for (const Cell cell : {Cell{1, 1}, Cell{2, 2}}) {
    Path moved;
    Moves(puzzle.board, numbered_piece(puzzle)).for_each(cell, 0, [&](const Move& move) {
      moved.push_back(move.to);
    });
    CHECK(geometry.touching(cell) == moved);
    const Polyline corners = geometry.corners(cell);
    for (const Cell next : moved) {
      const Segment side = geometry.side_between(cell, next);
      CHECK(std::count_if(corners.begin(), corners.end(), [&](Point corner) {
              return same(corner, side.from) || same(corner, side.to);
            }) == 2);
    }
  }
}

}  // namespace
}  // namespace leaper::draw
