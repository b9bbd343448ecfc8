#include "formats/reading.hpp"
#include "formats/styles.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace leaper;
using namespace leaper::testing;

namespace {

/// Numbers a random board at random, which is all that a reader can tell from a real puzzle, and
/// keeps about a third as clues. Most, like most published puzzles, give the first and the last.
Puzzle random_grid(Random& random, int least_side, int greatest_side) {
  const int rows = random.between(least_side, greatest_side);
  Puzzle puzzle;
  puzzle.board = Board({rows, random.one_in(2) ? rows : random.between(least_side, greatest_side)});
  const bool holes = random.one_in(2);
  for (const Cell cell : puzzle.board.open_cells()) {
    puzzle.board.set_thief(cell, holes && random.one_in(6));
  }
  puzzle.solution = puzzle.board.open_cells();
  random.shuffle(puzzle.solution);
  const bool ends = !random.one_in(3);
  const int last = static_cast<int>(puzzle.solution.size());
  for (int number = 1; number <= last; ++number) {
    if (random.one_in(3) || (ends && (number == 1 || number == last))) {
      puzzle.clues[puzzle.solution[number - 1]] = number;
    }
  }
  return puzzle;
}

std::string random_text(Random& random) {
  static const std::vector<std::string> pieces{
      "Fog",    " ", "\n",      "\r\n",   "\t",          "//",  "===",   "=1+1", "\"", "'",
      ",",      ";", ":",       "\\",     "#",           "[",   "{",     "1 2",  "é",  "\u00A0",
      "\uFEFF", "🐴", "\x1B[2J", "\u009B", "piece: rook", "```", "3x3:i", {'\0'}};
  std::string text;
  for (int count = random.below(4); count > 0; --count) text += random.pick(pieces);
  return text;
}

void add_rules(Puzzle& puzzle, Random& random) {
  Board& board = puzzle.board;
  board.wrap = static_cast<Wrap>(random.below(4));
  puzzle.closed = random.one_in(3);
  puzzle.waypoints = random.one_in(4);
  puzzle.trail = random.one_in(4);
  puzzle.wait = random.one_in(4);
  if (random.one_in(4) && !board.wraps_vertically()) {
    board.shape = Shape::hex;
  } else if (random.one_in(4)) {
    board.directions.resize(board.size().cells());
    for (Direction& way : board.directions) way = static_cast<Direction>(random.below(9));
  } else if (!random.one_in(4)) {
    puzzle.piece = Piece(random.pick(std::vector{"king", "horse", "(0,3)(2,2)", "nDWW"}));
  }
  const Path& open = puzzle.solution;
  for (int count = open.size() > 1 ? random.below(16) : 0; count > 0; --count) {
    const int first = random.below(std::ssize(open) - 1);
    (random.one_in(2) ? board.walls : puzzle.links).emplace(open[first], open[first + 1]);
    if (random.one_in(4)) board.blinking[open[first]] = random.one_in(2) ? "011" : "10";
    if (random.one_in(3)) {
      puzzle.allowed.emplace(open[first], random.pick(std::vector{"odd", "3", "2,7-9,12-40/4"}));
    }
    if (random.one_in(3) && board.shape == Shape::square) {
      puzzle.rays[first + 1] = {random.pick(open), static_cast<Direction>(random.between(1, 8))};
    }
    if (random.one_in(8)) (random.one_in(2) ? puzzle.from : puzzle.to) = open[first];
  }
}

/// Every part of a puzzle, on boards down to a single cell.
Puzzle random_puzzle(Random& random) {
  Puzzle puzzle = random_grid(random, 1, 6);
  const Cell corner{0, 0};
  if (puzzle.board.is_thief(corner) && !puzzle.solution.empty()) {
    puzzle.board.set_thief(corner, false);
    puzzle.board.arrows[corner] = random.pick(puzzle.solution);
  }
  if (random.one_in(4)) {  // Clues that look like labels.
    puzzle.clues.clear();
    for (const Cell cell : puzzle.board.open_cells()) {
      if (cell.row == 0) puzzle.clues.emplace(cell, puzzle.clues.size() + 1);
    }
  }
  if (random.one_in(2)) add_rules(puzzle, random);
  if (random.one_in(2)) puzzle.solution.clear();
  if (random.one_in(2)) return puzzle;
  for (std::string* text :
       {&puzzle.id, &puzzle.title, &puzzle.author, &puzzle.source, &puzzle.grade}) {
    *text = random_text(random);
  }
  puzzle.seed = random.next();
  return puzzle;
}

}  // namespace

TEST_CASE("random grids in random mixes of styles read back the same") {
  constexpr int cases = 5000;
  int refused = 0;
  for (int seed = 0; seed < cases; ++seed) {
    Random random(seed);
    Puzzle puzzle = random_grid(random, 4, 10);
    if (random.one_in(5)) {  // Only such clues can stand with nothing between them.
      std::erase_if(puzzle.clues, [](const auto& clue) { return clue.second > 9; });
      puzzle.clues[puzzle.solution.front()] = 1;
    }
    Stylist stylist(random);
    const std::string text = stylist.write(puzzle);
    const std::string read = reading(text, stylist.options);
    INFO("seed " << seed << "\n" << text);
    if (stylist.may_be_ambiguous() && has(read, "say which")) {
      ++refused;
    } else {
      CHECK(read == grid_of(puzzle));
    }
  }
  CHECK(refused < cases / 20);
}

TEST_CASE("a round trip through text, JSON or CSV loses nothing") {
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    const Puzzle puzzle = random_puzzle(random);
    for (const Format format : {Format::text, Format::json, Format::csv}) {
      const std::string text = write_puzzle(puzzle, format);
      const std::vector<Entry> read = entries(text);
      INFO("seed " << seed << "\n" << text << read[0].error);
      CHECK((read.size() == 1 && read[0].puzzle == puzzle && read[0].notes.empty()));
    }
  }
}
