#include <algorithm>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/verify.hpp"

#include "graph/move_graph.hpp"
#include "rules/default_piece.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

// The cells that can be reached in one move from `from`, by name.
std::string moves_from(std::string_view text, Cell from) {
  const Puzzle puzzle = read_puzzle(text);
  const MoveGraph graph(puzzle.board, numbered_piece(puzzle));
  std::string names;
  for (const int node : graph.successors(graph.node(from))) {
    names += (names.empty() ? "" : " ") + to_string(graph.cell(node));
  }
  return names;
}

TEST_CASE("a piece is the same by name, in Betza's letters and as leaps") {
  CHECK(Piece("knight") == Piece("N"));
  CHECK(Piece("Knight") == Piece("(1,2)"));
  CHECK(Piece("king") == Piece("WF"));
  CHECK(Piece("K") == Piece("(0,1)(1,1)"));
  CHECK(Piece("xiangqi-horse") == Piece("nN"));
  CHECK(Piece("alibaba") == Piece("DA"));
  CHECK(Piece("queen") == Piece("WWFF"));
  CHECK(Piece("giraffe") == Piece("(4,1)"));
  CHECK(Piece("horse") != Piece("knight"));
  CHECK(Piece("nightrider") != Piece("knight"));
  for (const std::string_view name : piece_names()) CHECK(Piece(Piece(name).name()) == Piece(name));
}

TEST_CASE("a piece that cannot be understood is refused") {
  for (const char* bad : {"", "J", "NL", "nW", "n", "(0,0)", "(1,2", "(1,-2)", "fN", "knigth"}) {
    INFO(bad);
    CHECK_THROWS_AS(Piece(bad), Error);
  }
}

TEST_CASE("a thief is flown over, blocks a leg and stops a rider") {
  const std::string grid = R"("grid":[". . . .","# . . .",". . . .",". . . ."]})";
  CHECK(moves_from(R"({"piece":"knight",)" + grid, {0, 0}) == "r2c3 r3c2");
  CHECK(moves_from(R"({"piece":"horse",)" + grid, {0, 0}) == "r2c3");
  CHECK(moves_from(R"({"piece":"horse",)" + grid, {2, 1}) == "r1c1 r1c3 r2c4 r4c4");
  CHECK(moves_from(R"({"piece":"dabbaba",)" + grid, {0, 0}) == "r1c3 r3c1");
  CHECK(moves_from(R"({"piece":"rook",)" + grid, {3, 0}) == "r3c1 r4c2 r4c3 r4c4");
}

TEST_CASE("rows and columns wrap separately, and so does a leg") {
  const auto wazir = [](const std::string& wrap) {
    return moves_from(R"({"piece":"wazir","size":"3x3","wrap":")" + wrap + "\"}", {0, 0});
  };
  CHECK(wazir("none") == "r1c2 r2c1");
  CHECK(wazir("horizontal") == "r1c2 r1c3 r2c1");
  CHECK(wazir("vertical") == "r1c2 r2c1 r3c1");
  CHECK(wazir("both") == "r1c2 r1c3 r2c1 r3c1");
  CHECK(moves_from(R"({"piece":"horse","wrap":"horizontal","grid":[". . . . #",". . . . ."]})",
                   {0, 0}) == "r2c3");
}

TEST_CASE("arrows carry a move on, and never back to where it began") {
  CHECK(moves_from(R"({"piece":"wazir","grid":[". >r1c3 >r1c5 . ."]})", {0, 0}) == "r1c5");
  CHECK(moves_from(R"({"piece":"wazir","grid":[". >r1c1 ."]})", {0, 0}).empty());
  CHECK(moves_from(R"({"piece":"rook","grid":[". >r1c4 . ."]})", {0, 0}) == "r1c3 r1c4");
}

TEST_CASE("hex rows lean, walls part and directions ride") {
  const std::string hex = R"({"shape":"hex","size":"4x3"})";
  CHECK(moves_from(hex, {1, 1}) == "r1c2 r1c3 r2c1 r2c3 r3c2 r3c3");
  CHECK(moves_from(hex, {2, 1}) == "r2c1 r2c2 r3c1 r3c3 r4c1 r4c2");
  CHECK(moves_from(R"({"piece":"wazir","size":"2x2","walls":[["r1c1","r1c2"]]})", {0, 0}) ==
        "r2c1");
  CHECK(moves_from(R"({"size":"1x4","directions":["E W . ."]})", {0, 0}) == "r1c2 r1c3 r1c4");
}

TEST_CASE("a puzzle that contradicts itself is refused with the cause") {
  const auto refusal = [](const char* text, const char* cause) {
    CHECK_THROWS_WITH(read_puzzle(text), ContainsSubstring(cause));
  };
  refusal(R"({"grid":["1 . 1"]})", "repeats");
  refusal(R"({"grid":["4 . ."]})", "too large");
  refusal(R"({"grid":[">r1c2 >r1c1 ."]})", "loop");
  refusal(R"({"grid":[">r1c2 # ."]})", "thief");
  refusal(R"({"shape":"hex","piece":"W[1,2]","size":"3x3"})", "square cells");
  refusal(R"({"shape":"hex","wrap":"both","size":"3x3"})", "even number of rows");
}

TEST_CASE("the verifier names each kind of fault") {
  const auto fault = [](const std::string& keys, const Path& path) {
    return solution_fault(read_puzzle(R"({"piece":"wazir",)" + keys + "}"), path).value_or("none");
  };
  const Path snake{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}};
  const std::string blank = R"("size":"2x3")";
  CHECK(fault(blank + R"(,"closed":true)", snake) == "none");
  CHECK_THAT(fault(blank, {{0, 0}}), ContainsSubstring("1 cells, not 6"));
  CHECK_THAT(fault(R"("size":"1x3")", {{0, 0}, {0, 1}, {0, 0}}), ContainsSubstring("twice"));
  CHECK_THAT(fault(R"("size":"1x3")", {{0, 0}, {0, 2}, {0, 1}}), ContainsSubstring("not a move"));
  CHECK_THAT(fault(R"("size":"1x3","closed":true)", {{0, 0}, {0, 1}, {0, 2}}),
             ContainsSubstring("r1c3 to r1c1"));
  CHECK_THAT(fault(R"("grid":[". . .",". 2 ."])", snake), ContainsSubstring("clue 2"));
  CHECK_THAT(fault(blank + R"(,"links":[["r1c2","r2c2"]])", snake), ContainsSubstring("link"));
  CHECK_THAT(fault(R"("waypoints":true,"grid":["1 3 2","4 . ."])", snake),
             ContainsSubstring("out of order"));
}

TEST_CASE("the move graph and the verifier agree on every pair of cells") {
  for (int seed = 0; seed < 1000; ++seed) {
    INFO("seed " << seed);
    Random random(seed);
    Puzzle puzzle = test::random_puzzle(random, 20, {.fairy_pieces = true});
    puzzle.piece = numbered_piece(puzzle);
    const MoveGraph graph(puzzle.board, *puzzle.piece);
    int differences = 0;
    for (int from = 0; from < graph.size(); ++from) {
      for (int to = 0; to < graph.size(); ++to) {
        const bool legal = !route_fault(puzzle, {graph.cell(from), graph.cell(to)});
        differences += legal == graph.has_move(from, to) ? 0 : 1;
      }
    }
    REQUIRE(differences == 0);
  }
}

}  // namespace
}  // namespace leaper
