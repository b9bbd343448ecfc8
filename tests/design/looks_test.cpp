// How designed puzzles look: few clues, spread evenly, and walls in shapes.

#include <algorithm>

#include "leaper/formats.hpp"

#include "designed.hpp"

namespace leaper {
namespace {

DesignOptions symmetric_zips() {
  DesignOptions options = test::blank(7);
  options.kind = Kind::zip;
  options.grade = Grade::medium;
  options.symmetry = Symmetry::half_turn;
  options.count = 20;
  return options;
}

TEST_CASE("symmetric Zips have few waypoints") {
  const std::vector<Puzzle> puzzles = test::designed(symmetric_zips());
  const auto is_sparse = [](const Puzzle& puzzle) { return puzzle.clues.size() <= 13; };
  CHECK(std::count_if(puzzles.begin(), puzzles.end(), is_sparse) > 10);
}

/// Whether two walls have an end in common: their four cells then fit in a square of four.
bool meet(const CellPair& a, const CellPair& b) {
  const auto [top, bottom] = std::minmax({a.first.row, a.second.row, b.first.row, b.second.row});
  const auto [left, right] = std::minmax({a.first.col, a.second.col, b.first.col, b.second.col});
  return bottom - top == 1 && right - left == 1;
}

TEST_CASE("wall clues are symmetric, stand in shapes, and do the work of waypoints") {
  DesignOptions options = symmetric_zips();
  options.wall_clues = true;
  const auto image = [](Cell cell) { return Cell{6 - cell.row, 6 - cell.col}; };
  for (Puzzle& puzzle : test::designed(options)) {
    INFO(write_puzzle(puzzle));
    const std::set<CellPair>& walls = puzzle.board.walls;
    CHECK((4 <= puzzle.clues.size() && puzzle.clues.size() <= 8));
    CHECK(walls.size() <= 16);
    CHECK(grade(puzzle).grade == Grade::medium);
    for (const auto& clue : puzzle.clues) CHECK(puzzle.clues.contains(image(clue.first)));
    for (const CellPair& wall : walls) {
      CHECK(walls.contains({image(wall.first), image(wall.second)}));
      const auto meets = [&](const CellPair& other) { return meet(wall, other); };
      CHECK(std::any_of(walls.begin(), walls.end(), meets));
    }
    puzzle.board.walls.clear();
    CHECK(check(puzzle).verdict == Verdict::multiple);
  }
}

TEST_CASE("wall clues suit other rules, and keep what is drawn") {
  DesignOptions options{.base = read_puzzle("walls: r1c1-r1c2\nlinks: r3c3-r3c4\nsize: 6x6")};
  options.kind = GENERATE(Kind::numbrix, Kind::hidoku, Kind::zip);
  options.grade = GENERATE(Grade::easy, Grade::hard);
  options.wall_clues = true;
  const Puzzle puzzle = test::designed(options).at(0);
  CHECK(grade(puzzle).grade == options.grade);
  CHECK(puzzle.board.walls.size() > 2);
  CHECK(puzzle.board.walls.contains(*options.base.board.walls.begin()));
  CHECK(puzzle.links == options.base.links);
}

TEST_CASE("clues touch less than half as often as they would by chance") {
  DesignOptions options = test::blank(8, GENERATE("king", "wazir", "knight"));
  options.count = 30;
  double by_chance = 0;
  int touching = 0;
  for (const Puzzle& puzzle : test::designed(options)) {
    const auto count = static_cast<double>(puzzle.clues.size());
    by_chance += 2 * 7 * 8 * count / 64 * (count - 1) / 63;
    for (const auto& [cell, number] : puzzle.clues) {
      touching += puzzle.clues.count({cell.row + 1, cell.col}) +
                  puzzle.clues.count({cell.row, cell.col + 1});
    }
  }
  CHECK(touching < by_chance / 2);
}

}  // namespace
}  // namespace leaper
