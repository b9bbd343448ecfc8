#include "draw/instructions.hpp"

#include <set>

#include "leaper/formats.hpp"
#include "leaper/verify.hpp"

#include "draw/captions.hpp"
#include "support/catch.hpp"

namespace leaper::draw {
namespace {

std::vector<Instruction> instructions_of(std::string_view piece) {
  return instructions_for({.board = Board({8, 8}), .piece = Piece(piece)});
}

TEST_CASE("a piece's moves are put in words") {
  const auto words = [](std::string_view piece) { return instructions_of(piece).at(1).text; };
  CHECK(words("king") == "A move goes one cell up, down, left or right, or one cell diagonally.");
  CHECK(
      words("(0,3)") ==
      "A move goes exactly 3 cells up, down, left or right. It jumps over whatever lies between.");
  CHECK(words("elephant") ==
        "A move goes exactly 2 cells diagonally. It begins with one diagonal step, and a dark cell "
        "there blocks it.");
  CHECK(words("bishop").starts_with("A move goes any distance diagonally. A long move passes"));
}

TEST_CASE("a piece's diagram has a dot for each move, less those that its thief blocks") {
  const auto dots = [](std::string_view piece) {
    return instructions_of(piece).at(1).diagram.value().dots.size();
  };
  CHECK(dots("knight") == 8);
  CHECK(dots("horse") == 6);
  CHECK(dots("giraffe") == 8);
  CHECK(dots("rook") == 12);
}

TEST_CASE("the solved example is a true solution by the puzzle's own piece") {
  for (const Kind kind :
       {Kind::hidoku, Kind::numbrix, Kind::knight, Kind::ali_baba, Kind::zip, Kind::rikudo}) {
    INFO(to_string(kind));
    Puzzle puzzle{.board = Board({8, 8})};
    apply_kind(kind, puzzle);
    const Scene example = instructions_for(puzzle).front().diagram.value();
    CHECK(kind_of(example.puzzle) == kind);
    CHECK_FALSE(solution_fault(example.puzzle, example.path).has_value());
  }
}

TEST_CASE("every feature of a board has its rule, and no other has") {
  const auto headings = [](std::string_view json) {
    std::vector<std::string> all;
    for (const Instruction& rule : instructions_for(read_puzzle(json))) all.push_back(rule.heading);
    return joined(all, ", ");
  };
  CHECK(headings(R"({"size":"4x4"})") == "The aim, King’s path");
  CHECK(headings(R"({"grid":["1 # . .",". >r1c4 . 2"],"piece":"wazir","wrap":"both","closed":true,
                     "waypoints":true,"walls":[["r1c3","r2c3"]],"links":[["r1c3","r1c4"]]})") ==
        "Waypoints, Square path, Dark cells, Joined edges, Jump arrows, Walls, Diamonds, Loops");
}

TEST_CASE("pieces that move differently are printed under different names") {
  std::set<std::string> names;
  std::set<std::vector<Leap>> pieces;
  for (const std::string_view name : piece_names()) {
    names.insert(instructions_of(name).at(1).heading);
    pieces.insert(Piece(name).leaps());
  }
  CHECK(names.size() == pieces.size());
}

}  // namespace
}  // namespace leaper::draw
