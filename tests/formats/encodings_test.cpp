// The formats of other programs: the forum's, Tatham's game IDs, and obstacle maps.

#include <fstream>

#include "leaper/error.hpp"
#include "leaper/solve.hpp"

#include "formats/reading.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace leaper;
using namespace leaper::testing;
using namespace std::string_literals;

namespace {

const ReadOptions for_route{.purpose = Purpose::route};

Board random_map(Size size) {
  Random random(1);
  Board board(size);
  for (const Cell cell : board.open_cells()) board.set_thief(cell, random.one_in(5));
  return board;
}

/// `symbols` are those of a free cell and of a thief.
std::string map_text(const Board& board, std::string_view symbols, std::string_view separator) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      text.append(col > 0 ? separator : "").push_back(symbols[board.is_thief({row, col}) ? 1 : 0]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

TEST_CASE("the forum encoding has thieves, arrows both ways and its own rules") {
  const std::string text = "-01+04000\n-99005000\n000-05000\n";
  const Puzzle puzzle = read_puzzle(text);
  CHECK(grid_of(puzzle) == "1 >r2c3 . / # 5 . / . >r1c3 .");
  CHECK(kind_of(puzzle) == Kind::ali_baba);
  CHECK(write_puzzle(puzzle, Format::forum) == text);
  CHECK(write_puzzle(puzzle, Format::moves) == "[0,-1,-1,-1,4,-1]\n");
  CHECK_THAT(notes(text), ContainsSubstring("--arrows blocked"));
  CHECK(reading(text, {.block_arrows = true}) == "1 # . / # 5 . / . # .");
  for (const std::string same :
       {"-01+04000-99005000000-05000", "-01 +04 000\n-99 005 000\n000 -05 000",
        "Ali Baba 2\n[code]\n  -01+04000\r\n  -99005000\r\n\r\n  000-05000\n[/code]"}) {
    CHECK(reading(same) == grid_of(puzzle));
  }
}

TEST_CASE("a backward arrow that would end on no open cell is a clue") {
  CHECK(reading("-99-03-02\n000000000\n") == "# 3 2 / . . .");
  CHECK_THAT(notes("-99-03-02\n000000000\n"), ContainsSubstring("read -03, -02 as clues"));
}

TEST_CASE("faults in the forum encoding are refused") {
  CHECK_THAT(reading("-01000000\n00000000\n"),
             ContainsSubstring(":2: the forum encoding has three"));
  CHECK_THAT(reading("-01000000\n000000\n"), ContainsSubstring(":2: ragged"));
  CHECK_THAT(reading("-01000000\n0000o0000\n"), ContainsSubstring(":2: '0o0'"));
  CHECK_THAT(reading("-01+01\n000000\n"), ContainsSubstring(":1: '+01'"));
  CHECK_THAT(reading("-01+09\n000000\n"), ContainsSubstring("off the board"));
  CHECK_THAT(reading("-01+02\n000-99\n"), ContainsSubstring("thief"));
}

TEST_CASE("the forum's notations refuse what they cannot hold") {
  for (const std::string text :
       {"1 .\n. .", "kind: ali-baba\nclosed: true\n1 .\n. .", "kind: ali-baba\n1 >r1c1\n. .",
        "kind: ali-baba\nwalls: r1c1-r1c2\n1 .\n. .", "kind: ali-baba\ntrail: true\n1 .\n. .",
        "kind: ali-baba\nallowed: r1c2=odd\n1 .\n. .",
        "kind: ali-baba\nrays: 2=r1c1:E\n1 .\n. ."}) {
    CHECK_THROWS_WITH(write_puzzle(read_puzzle(text), Format::forum),
                      ContainsSubstring("cannot hold"));
  }
  CHECK_THROWS_WITH(write_puzzle(read_puzzle("kind: zip\n1 .\n. 2"), Format::moves),
                    ContainsSubstring("waypoints"));
}

TEST_CASE("an Ascent game ID gives its width first, and its mode") {
  CHECK(reading("3x2:1_2aAa5") == "1 2 . / # . 5");
  CHECK(kind_of(read_puzzle("3x2dh:1d6")) == Kind::hidoku);
  CHECK(kind_of(read_puzzle("3x2mOEdtS:1d6")) == Kind::numbrix);
  CHECK(reading("https://example.org/js/ascent.html#3x2mR%3A1d6\n2x1:1a\n") ==
        "1 . . / . . 6 & 1 .");
  CHECK(read_puzzle("7x4:1za").board.open_count() == 28);
}

TEST_CASE("Ascent's hex boards keep their neighbours") {
  // Stored as a square, the centre's neighbours are all the others but NW and SE.
  const Puzzle puzzle = read_puzzle("3x3mH:A1_2_6_7_3_5_4A");
  CHECK(puzzle.board.shape == Shape::hex);
  CHECK(grid_of(puzzle) == "# 1 2 / 6 7 3 / # 5 4");
}

TEST_CASE("each number round an Ascent board of mode E points inwards") {
  const Puzzle puzzle = read_puzzle("3x3mE:1_2B3_4cBa9aBc5_6B7_8");
  CHECK(grid_of(puzzle) == ". . . / . 9 . / . . .");
  CHECK(puzzle.rays == read_puzzle("size: 3x3\nrays: 1=r1c1:SE 2=r1c1:S 3=r1c3:SW 4=r1c1:E "
                                   "5=r3c3:W 6=r3c1:NE 7=r3c3:N 8=r3c3:NW")
                           .rays);
}

TEST_CASE("the IDs that Ascent itself made, of every mode, have one solution each") {
  std::ifstream file(LEAPER_SOURCE_DIR "/tests/formats/ascent-ids.txt");
  PuzzleReader reader(file, "ids");
  int count = 0;
  for (; const auto entry = reader.next(); ++count) {
    INFO(entry->place << entry->error);
    CHECK(check(entry->puzzle.value()).verdict == Verdict::unique);
  }
  CHECK(count == 28);
}

TEST_CASE("a save file's puzzle has the parameters of the game in play") {
  CHECK(reading("SAVEFILE:1:x\nGAME    :6:Ascent\nPARAMS  :5:2x3mR\nCPARAMS :5:3x2mO\nDESC    "
                ":3:1d6\n") == "1 . . / . . 6");
}

TEST_CASE("a Signpost game ID has a direction in every cell but the last") {
  const Puzzle puzzle = read_puzzle("2x2c:1cfc4a");
  CHECK(write_puzzle(puzzle, Format::json) ==
        R"({"grid":["1 .",". 4"],"directions":["E SW","E ."]})"
        "\n");
  CHECK(read_puzzle("2x2:1cfc4a") == puzzle);
  CHECK(read_puzzle("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :8:Signpost\n"
                    "PARAMS  :4:2x2c\nDESC    :6:1cfc4a\nMOVE    :8:L0,0-1,0\n") == puzzle);
}

TEST_CASE("faults in a game ID are refused") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"3x2mE:1d6", "describes 6 cells, but its board has 20"},
      {"1x1mE:CAaaAB", "has a blank"},
      {"2x1mE:1_1_CbE", "'rays' has '1' twice"},
      {"3x2mQ:1d6", "unknown Ascent mode"},
      {"3x2:1c6", "describes 5 cells"},
      {"3x2:1e6", "describes 7 cells"},
      {"2x2c:1cfi4a", "a to h"},
      {"6x6#12345", "random seed"},
      {"9999x9999:a", "limit"},
      {"SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :3:2x2\nDESC    :1:d\n",
       ":2: this is a game of 'Solo'"},
      {"SAVEFILE:1:x\nGAME    :6:Ascent\nCPARAMS :3:2x2\nDESC    :4:1b\n", ":4: the DESC record"}};
  for (const auto& fault : faults)
    CHECK_THAT(reading(fault.first), ContainsSubstring(fault.second));
}

TEST_CASE("only a route reads 0 and 1 as an obstacle map") {
  for (const std::string text :
       {"0 1 0\n0 0 1\n", "010\n001\n", "2 3\n0,1,0\n0,0,1\n", "[[0,1,0],[0,0,1]]",
        R"({"grid":["0 1 0","0 0 1"]})", "  1 2 3\n1 0 1 0\n2 0 0 1\n", ".#.\n..#\n"}) {
    INFO(text);
    CHECK(reading(text, for_route) == ". # . / . . #");
  }
  CHECK(reading("010000\n000001\n", for_route) == ". # . . . . / . . . . . #");
  CHECK(reading("0 1\n0 1\n1 0\n", for_route) == ". # / . # / # .");
  CHECK(reading("0 0 1\n0 1 0\n1 0 0\n", for_route) == ". . # / . # . / # . .");
  CHECK(reading("1 0\n0 1\n", for_route) == "# . / . #");
  CHECK(reading("0 1\n1 1\n", {.purpose = Purpose::route, .holes = {"0"}}) == "# . / . .");
  CHECK(reading("0 1\n0 0\n", {.purpose = Purpose::tour}) == ". 1 / . .");
  CHECK(reading("0 1\n0 2\n", for_route) == ". 1 / . 2");
}

TEST_CASE("a large map reads the same in every spelling") {
  const Board board = random_map({90, 130});
  for (const std::string& text :
       {map_text(board, "01", ""), map_text(board, "01", " "), map_text(board, "01", ", "),
        map_text(board, ".#", " "), "piece: horse\n90 130\n" + map_text(board, "01", "\t"),
        "P1\n# a map\n130 90\n" + map_text(board, "01", "")}) {
    CHECK(read_puzzle(text, for_route).board == board);
  }
  CHECK_THAT(reading(map_text(board, "01", " ") + "0 1 0\n", for_route),
             ContainsSubstring(":91: ragged"));
  CHECK(read_puzzle("7" + map_text(board, ".#", " ").substr(1), for_route).clues ==
        Clues{{{0, 0}, 7}});
}

TEST_CASE("a map may be longer than the limit on text") {
  const Board board = random_map({3000, 3000});
  const std::string text = map_text(board, "01", " ");
  REQUIRE(text.size() > max_puzzle_bytes);
  CHECK(read_puzzle(text, for_route).board == board);
  CHECK_THROWS_WITH(read_puzzle(text + "0 1\n", for_route), ContainsSubstring("line 3001"));
}

TEST_CASE("a raw PBM has its leftmost pixel in the highest bit") {
  CHECK(reading("P4 9 2\n\x80\xFF\x0A\x00"s, for_route) == "# . . . . . . . # / . . . . # . # . .");
  CHECK_THAT(reading("P4 9 2\n\x80\xFF\x0A", for_route), ContainsSubstring("ends in row 2 of 2"));
  CHECK_THAT(reading("P1 2 1\n0 1 1", for_route), ContainsSubstring("goes on"));
  CHECK(reading("P1# a map\n2 1\n0 1\n# the end\n", for_route) == ". #");
  CHECK(reading("P1 2 1\n0 1\nP1 1 1\n0\n", for_route) == ". #");
  CHECK(notes("P4 8 1\n\x80junk", for_route) ==
        "skipped what follows the 1x8 pixels of the PBM image");
  CHECK_THAT(reading("P1 2 1\n0 2", for_route), ContainsSubstring("not 0 or 1"));
  CHECK_THAT(reading("P4 99999 99999\n", for_route), ContainsSubstring("limit"));
  CHECK_THAT(reading("P5 1 1 255\nx", for_route), ContainsSubstring("greys"));
}
