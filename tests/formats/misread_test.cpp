// Layouts that are easy to mistake for others: each is read rightly, or called what it is.

#include "formats/reading.hpp"
#include "support/catch.hpp"

using namespace leaper;
using namespace leaper::testing;

TEST_CASE("rows of single digits are not the forum encoding") {
  const std::string zip = "000002\n004000\n000000\n000300\n000000\n001000\n";
  const std::string grid =
      ". . . . . 2 / . . 4 . . . / . . . . . . / . . . 3 . . / . . . . . . / . . 1 . . .";
  CHECK(reading(zip) == grid);
  CHECK(reading("6\n" + zip, {.kind = Kind::zip}) == grid);
  CHECK(notes(zip) == "read each digit as a cell");
  CHECK(reading("100\n020\n003\n") == "1 . . / . 2 . / . . 3");
  CHECK(reading("100020003", {.size = Size{3, 3}}) == "1 . . / . 2 . / . . 3");
  CHECK(reading("010000\n000006\n", {.size = Size{2, 3}}) == "1 . . / . . 6");
  CHECK(reading("010010\n000000\n", {.in_progress = true}) == ". 1 . . 1 . / . . . . . .");
  CHECK_THAT(reading("100000\n00000\n000002\n"), ContainsSubstring(":2: ragged"));
}

TEST_CASE(
    "the forum encoding with no sign in it yields to the flags, and says that it was chosen") {
  const std::string text = "000002000\n000000000\n005000000\n";
  CHECK(reading(text) == ". 2 . / . . . / 5 . .");
  CHECK(write_puzzle(read_puzzle(text), Format::forum) == text);
  CHECK(notes(text) == "read a grid of 3x3 in the forum encoding, three characters a cell");
  for (const ReadOptions& options :
       {ReadOptions{.kind = Kind::zip}, ReadOptions{.size = Size{3, 9}},
        ReadOptions{.blanks = {"0"}}}) {
    const Puzzle puzzle = read_puzzle(text, options);
    CHECK(puzzle.board.size() == Size{3, 9});
    CHECK(puzzle.board.wrap == Wrap::none);
  }
  CHECK(read_puzzle("kind: hidoku\n" + text).board.size() == Size{3, 9});
  CHECK(reading("000001\n000000\n", {.kind = Kind::ali_baba}) == ". 1 / . .");
  CHECK(reading("-12-34\n567-89\n", {.blanks = {"-"}}) == ". 1 2 . 3 4 / 5 6 7 . 8 9");
}

TEST_CASE("a finished tour may count from 0") {
  const ReadOptions numbrix{.kind = Kind::numbrix};
  CHECK(reading("0 1 2\n5 4 3\n6 7 8\n", numbrix) == "1 2 3 / 6 5 4 / 7 8 9");
  CHECK_THAT(notes("[[0,1,2],[5,4,3],[6,7,8]]", numbrix), ContainsSubstring("counted from 0"));
  CHECK(reading(R"({"grid":[[0,1,2],[-1,-1,3]]})", numbrix) == "1 2 3 / # # 4");
  CHECK(reading("0 1 2\n5 4 3\n6 7 8\n", {.kind = Kind::zip}) == "1 2 3 / 6 5 4 / 7 8 9");
  // Here the 0 is the one blank of a puzzle.
  CHECK(reading("1 2 3\n6 5 4\n7 8 0\n", numbrix) == "1 2 3 / 6 5 4 / 7 8 .");
  CHECK(reading("1 2 3\n6 0 4\n7 8 9\n", numbrix) == "1 2 3 / 6 . 4 / 7 8 9");
  CHECK(reading("0 1 2\n5 4 3\n6 7 8\n", {.blanks = {"0"}}) == ". 1 2 / 5 4 3 / 6 7 8");
  CHECK(reading("0 1 2\n5 4 3\n6 7 8\n", {.in_progress = true}) == ". 1 2 / 5 4 3 / 6 7 8");
}

TEST_CASE("a pasted hex grid remembers the layout that was assumed") {
  const ReadOptions rikudo{.kind = Kind::rikudo};
  CHECK_THAT(entries("1,?\n?,?\n?,6\n", rikudo)[0].notes_if_none.at(0),
             ContainsSubstring("rows 2, 4, ... half a cell to the right"));
  CHECK(entries("1 .\n . .\n. 6\n", rikudo)[0].notes_if_none.empty());
}

TEST_CASE("a hexagon may be typed without its corners") {
  const std::string rows = "  1 . .\n . . . .\n. . # . .\n . . . .\n  . . 18\n";
  const std::string grid = "# 1 . . # / . . . . # / . . # . . / . . . . # / # . . 18 #";
  CHECK(reading(rows, {.kind = Kind::rikudo}) == grid);
  CHECK(reading("size: hexagon-3\n" + rows) == grid);
  CHECK_THAT(reading(rows), ContainsSubstring("give --size hexagon-3"));
  CHECK(read_puzzle("shape: hex\n 1 .\n. 7 .\n . .\nsolution:\n 1 2\n6 7 3\n 5 4\n")
            .solution.size() == 7);
}

TEST_CASE("a flag may name a letter of a map with no spaces") {
  const std::string map = "4\n....\n.#K.\n..#.\n....\nK is the knight\n";
  CHECK(reading(map, {.blanks = {"K"}}) == ". . . . / . # . . / . . # . / . . . .");
  CHECK(reading(map, {.holes = {"k"}}) == ". . . . / . # # . / . . # . / . . . .");
  CHECK_THAT(reading(map), ContainsSubstring(":3: 'K' is not a number"));
  CHECK(reading("oo@\n@oo\n", {.blanks = {"o"}, .holes = {"@"}}) == ". . # / # . .");
}

TEST_CASE("spaces and the missing ends of rows may be holes") {
  const ReadOptions holes{.holes = {" "}};
  const std::string grid = "1 . # # / . # 10 . / # . . . / # . . 11";
  for (const std::string text :
       {" 1  0\n 0    10  0\n    0  0  0\n    0  0 11\n",
        "1  .\n.     10 .\n   .  .  .\n   .  .  11\n", "1 0\n0 . 10 0\n. 0 0 0\n. 0 0 11\n",
        "1,0\n0,,10,0\n,0,0,0\n,0,0,11\n", "4 4\n 1  0\n 0    10  0\n    0  0  0\n    0  0 11\n"}) {
    INFO(text);
    CHECK(reading(text, holes) == grid);
  }
  CHECK_THAT(reading(" 1  0\n 0    10  0\n    0  0  0\n"), ContainsSubstring("give --hole ' '"));
  CHECK(reading(" 1  .     .\n .  .     6\n", holes) == "1 . # . / . . # 6");
  CHECK(reading(" ..1\n....\n..\n", holes) == "# . . 1 / . . . . / . . # #");
  CHECK(reading("####\n#  #\n# ##\n", {.blanks = {" "}}) == "# # # # / # . . # / # . # #");
  CHECK_THAT(reading("1 . 10\n .  . .\n", holes),
             ContainsSubstring(":2: the cells do not stand in columns"));
  CHECK_THAT(reading("1 .\n\n. .\n. 6\n", holes), ContainsSubstring(":2: this empty line"));
  CHECK_THAT(notes("1 . .\n  . . 6\n"), ContainsSubstring("give --hole ' '"));
}

TEST_CASE("one cell a line is folded to the size, and noted without one") {
  const std::string column = "1\n0\n0\n0\n0\n5\n9\n0\n0\n";
  CHECK(reading(column, {.size = Size{3, 3}}) == "1 . . / . . 5 / 9 . .");
  CHECK(notes(column) == "read one column of 9 cells; for a square, give --size 3x3");
}

TEST_CASE("what is no grid of ours is called what it is") {
  const std::string prose =
      "I made this one on the train today.\nwhereas: the last had two answers\n";
  const std::vector<std::pair<std::string, std::string>> causes{
      {"1 1 1\n2 3 9\n4 4 16\n", ":1: these look like lines of row, column and number"},
      {"0,0,1\n1,2,19\n3,3,16\n", ":1: these look like lines of row, column and number"},
      {"1 6 13 8\n14 9 16 5\n17 2 7 12\n10 15 4\n3 18 11\n", ":4: ragged rows"},
      {"1 2 3\n4 5 6\n7 8 8\n", ":3: clue 8 at r3c3 repeats"},
      {"3,3,9\n1\n0\n0\n0\n0\n5\n9\n0\n0\n", ":2: from here there is one cell a line, 9 in all"},
      {"1 0 0\n0 0\n0 0 0\n0 10\n", ":1: the rows alternate between 3 and 2 cells"},
      {"1 .  ->  1 2\n. 3  ->  4 3\n", "side by side"},
      {"https://example.org/player?W=3x3&L=(1)0(5)4", ":1: this is a link to 'example.org'"},
      {prose + "1 . .\n. . 6\n", ":2: this is a page of prose with a grid in it, on lines 3 to 4"},
      {"peice: king\n" + prose + "1 . .\n. . 6\n",
       ":1: unknown key 'peice'; the nearest is 'piece'"},
      {R"({"game":"zip","nodes":[{"row":1}],"walls":[]})",
       ":1: this JSON is not Leaper's: it has 'game', 'nodes'"},
      {R"({"gird":["1 ."]})", "the nearest is 'grid'"},
      {"piece: knigth\n1 .", "the nearest name is 'knight'"}};
  for (const auto& cause : causes)
    CHECK_THAT(reading(cause.first), ContainsSubstring(cause.second));
}

TEST_CASE("a name is offered only if it is close") {
  CHECK(reading("game: zip\n1 .") == "test.txt:1: unknown key 'game'");
  CHECK(reading(R"({"whereas":1,"size":"2x2"})") == "test.txt:1: unknown key 'whereas'");
  CHECK_THAT(reading("piece: Y\n1 ."), ContainsSubstring("unknown piece 'Y': write a name"));
}
