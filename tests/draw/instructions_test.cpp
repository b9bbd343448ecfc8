#include "draw/instructions.hpp"

#include <set>

#include "leaper/formats.hpp"
#include "leaper/verify.hpp"

#include "draw/number_marks.hpp"
#include "rules/words.hpp"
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

TEST_CASE("ranges, hoppers, one-way leaps, trails and hex pieces are put in words") {
  const auto words = [](std::string_view piece, bool trail = false, Board board = Board({8, 8})) {
    return move_rules({.board = std::move(board), .piece = Piece(piece), .trail = trail});
  };
  CHECK(words("B3").starts_with("A move goes up to 3 cells diagonally. A long move"));
  CHECK_THAT(words("N2"), ContainsSubstring("to the side, up to 2 times in a straight line"));
  CHECK(words("jA") ==
        "A move goes exactly 2 cells diagonally over an obstacle. It begins with one diagonal "
        "step, and a dark cell must be there.");
  CHECK(words("[-1,2][0,-1]").starts_with("A move goes 1 cell up and 2 right, or 1 cell left."));
  CHECK(words("[0,1][0,-1][1,0][-1,0]") == words("wazir"));
  CHECK(words("rook", true)
            .ends_with("passes over higher numbers, but a dark cell or a lower number in its way "
                       "stops it."));
  CHECK(words("knight", true) == words("knight"));
  CHECK(words("wazir", false, hexagon(3)) == "A move goes to any of the six cells that touch.");
  CHECK_THAT(words("knight", false, hexagon(3)), ContainsSubstring("1 more after a turn of 60°"));
  CHECK(words("WnA", false, hexagon(3))
            .ends_with("begins with one diagonal step, and a dark cell there blocks it."));
}

TEST_CASE("a hex piece's diagram holds all its moves") {
  for (const char* piece : {"knight", "kirin", "camel"}) {
    const Puzzle puzzle{.board = hexagon(4), .piece = Piece(piece)};
    CHECK(moves_diagram(puzzle).value().dots.size() == 12);
    CHECK(printed_name(puzzle) == "Honeycomb " + std::string(piece) + "’s path");
  }
}

TEST_CASE("the bounds make room for rays that share a place outside the board") {
  const auto height = [](std::string_view rays) {
    return bounds_of(read_puzzle(R"({"size":"4x4","rays":)" + std::string(rays) + "}")).height;
  };
  CHECK(height(R"({"3":"r2c2 S"})") < 4.2);
  CHECK(std::abs(height(R"({"3":"r1c2 S"})") - 6) < 0.01);
  CHECK(std::abs(height(R"({"3":"r1c2 S","4":"r1c3 SE"})") - 8) < 0.01);
}

TEST_CASE("a piece's diagram has a dot for each move, less those that its thief blocks") {
  const auto dots = [](std::string_view piece) {
    return instructions_of(piece).at(1).diagram.value().dots.size();
  };
  CHECK(dots("knight") == 8);
  CHECK(dots("horse") == 6);
  CHECK(dots("giraffe") == 8);
  CHECK(dots("rook") == 12);
  CHECK(dots("R4") == 16);
  CHECK(dots("WjD") == 4);
  CHECK(dots("[-3,-1]") == 1);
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
  CHECK(headings(R"({"size":"4x4","piece":"queen","trail":true,"rays":{"3":"r1c2 S"},
                     "allowed":{"r1c1":"odd","r2c2":"2,5"}})") ==
        "The aim, Queen’s trail, Trails, Odd and even, Lists, Edge clues");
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
