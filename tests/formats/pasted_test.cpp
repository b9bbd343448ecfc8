#include "formats/reading.hpp"
#include "support/catch.hpp"

using namespace leaper;
using namespace leaper::testing;

namespace {

using Texts = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

void check_all_read_as(const std::string& grid, const Texts& texts,
                       const ReadOptions& options = {}) {
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(reading(text, options) == grid);
  }
}

void check_refusals(const Pairs& causes) {
  for (const auto& cause : causes) {
    INFO(cause.first);
    CHECK_THAT(reading(cause.first), ContainsSubstring(cause.second));
  }
}

const std::string small = "1 . . / . # 5 / 8 . .";

}  // namespace

TEST_CASE("any separator parts the cells") {
  check_all_read_as(
      small,
      {"1 . .\n. # 5\n8 . .", "1,,\n,#,5\n8,,\n", "1;;\r\n;#;5\r\n8;;\r\n",
       "1\t\t\r\t#\t5\r8\t\t\r", "1,0,0,\n0,#,5,\n8,0,0", "\t1\t.\t.\n\t.\t#\t5\n\t8\t.\t.\n",
       "1\t\t.\t\t.\n.\t\t#\t\t5\n8\t\t.\t\t.\n", "1, 0, 0;\n0, #, 5;\n8, 0, 0;",
       "\"1\",\"\",\"\"\n\"\",\"#\",\"5\"\n\"8\",\"\",\"\"\n", "1||\n|#|5\n8||\n",
       "sep=;\n1;;\n;#;5\n8;;\n", "1..\n.#5\n8..\n", "１　·　·\n·　█　５\n８　·　·\n",
       "1.00e+00 0.00e+00 0E+00\n0 -1.0e+00 5E+00\n0.8e+01 0 0\n",
       "1.0 nan nan\nnan -1.0 5.0\n8.0 nan nan\n", "[1] .  .\n .  # [5]\n[8] .  .\n",
       "[1] .  .\n .  # *5*\n[8] .  .\n", "(1) .  .\n .  # (5)\n(8) .  .\n"});
}

TEST_CASE("a grid on one line is parted into its rows") {
  check_all_read_as(small, {"1 . .; . # 5; 8 . .", "1 . . / . # 5 / 8 . .\n", "1,,;,#,5;8,,;",
                            "Monday\n1,0,0/0,-1,5/8,0,0\n"});
  check_all_read_as(small, {"1 . . . # 5 8 . .", "1,,,,#,5,8,,\n"}, {.size = Size{3, 3}});
  CHECK(reading("1; .; .; 4") == "1 . . 4");
  CHECK(notes("1 . . . # 5 8 . .") == "read one row of 9 cells; for a square, give --size 3x3");
  check_refusals({{"1 . .; . 5; 8 . .", "test.txt:1: ragged rows"}});
}

TEST_CASE("a grid may be quoted from a mail or a forum") {
  check_all_read_as(small, {"> 1 . .\n> . # 5\n>\n> 8 . .\n", "[CODE]1 . .\n. # 5\n8 . .[/CODE]\n",
                            "Code: Select all\n  1 . .\n  . # 5\n  8 . .\n"});
  CHECK(reading(">r1c2 1\n>r1c2 .\n") == ">r1c2 1 / >r1c2 .");
}

TEST_CASE("lists of any language are read") {
  check_all_read_as(
      small,
      {"[[1,0,0],[0,-1,5],[8,0,0]]",
       "Board = {{1,_,_},\n {_,#,5},\n {8,_,_}}.\n",
       "[1,0,0],\n[0,-1,5],\n[8,0,0].",
       "[[1,null,null],\n [null,\"#\",\n  5],\n [8,null,null]]",
       "grid = np.array([[1, 0, 0], [0, -1, 5], [8, 0, 0]], dtype=int)",
       "array([[1, 0, 0],\n [0, -1, 5],\n [8, 0, 0]])",
       "[[ 1  0  0]\n [ 0 -1  5]\n [ 8  0  0]]",
       "int g[3][3] = {{1,0,0},{0,-1,5},{8,0,0}};",
       "int[][] g = new int[][] {\n {1,0,0},\n {0,-1,5},\n {8,0,0}\n};",
       "int g[3][3] = {\n {1,0,0},\n {0,-1,5},\n {8,0,0},\n};",
       "grid:\n  - [1, 0, 0]\n  - [0, -1, 5]\n  - [8, 0, 0]\n",
       "     [,1] [,2] [,3]\n[1,]    1   NA   NA\n[2,]   NA   -1    5\n[3,]    8   NA   NA\n",
       "{\n {1,0,0},\n {0,-1,5},\n {8,0,0}\n}",
       "((1,0,0),\n(0,-1,5),\n(8,0,0))",
       "let g = vec![vec![1,0,0], vec![0,-1,5], vec![8,0,0]];",
       "g = [  # easy (1)\n [1,0,0],  # row 1\n [0,-1,5], // 2\n [8,0,0],\n]",
       "A = [1 0 0; 0 -1 5; 8 0 0];",
       "[1,0,0,\n 0,-1,5,\n 8,0,0]",
       "[\"1 . .\", \". # 5\", \"8 . .\"]",
       "[\n \"1 . .\",\n \". # 5\",\n \"8 . .\"\n]",
       "[\n [\n  1,\n  0,\n  0\n ],\n [\n  0,\n  -1,\n  5\n ],\n [\n  8,\n  0,\n  0\n ]\n]",
       "[01][  ][  ]\n[  ][XX][05]\n[08][  ][  ]\n",
       "[['1','',''],['','#','5'],['8','','']]",
       "{\"grid\": [[1,0,0],[0,-1,5],[8,null,0]]}",
       "board = \"\"\"\n1 . .\n. # 5\n8 . .\n\"\"\"\n"});
}

TEST_CASE("rules part the rows of a boxed grid, and a row of dashes is no rule") {
  const std::string tall_boxes = R"(
+---+---+---+
| 1 |   |   |
|   |   |   |
+---+---+---+
|   | # | 5 |
|   |   |   |
+---+---+---+
| 8 |   |   |
|   |   |   |
+---+---+---+)";
  check_all_read_as(
      small, {tall_boxes, "╔═╤═╤═╗\n║1│ │ ║\n╟─┼─┼─╢\n║ │█│5║\n╟─┼─┼─╢\n║8│ │ ║\n╚═╧═╧═╝\n",
              "+-------+\n| 1 . . |\n| . # 5 |\n| 8 . . |\n+-------+\n",
              "1 . | .\n. # | 5\n----+--\n8 . | .\n",
              " 1 |   |\n---+---+---\n   | # | 5\n---+---+---\n 8 |   |\n",
              "=======\n1 . .\n. # 5\n8 . .\n=======\n",
              "| **1** | . | . |\n|-|-|-|\n| . | \\# | **5** |\n| **8** | . | . |\n",
              "| | | |\n|:-:|:-:|:-:|\n|1| | |\n| |#|5|\n|8| | |\n",
              "| Col 1 | Col 2 | Col 3 |\n|---|---|---|\n| 1 | | |\n| | # | 5 |\n| 8 | | |\n"});
  check_all_read_as(". . . / 1 . 4 / . . .",
                    {"- - -\n1 - 4\n- - -\n", "--- --- ---\n001 --- 004\n--- --- ---\n",
                     "| - | - | - |\n| 1 | - | 4 |\n| - | - | - |\n", ",,\n1,,4\n,,\n",
                     "\t\t\n1\t\t4\n\t\t\n", "_ _ _\n1 _ 4\n_ _ _\n"});
  CHECK(reading(
            "+-+-+-+\n| | | |\n+-+-+-+\n| |1| |\n+-+-+-+\n| | |4|\n+-+-+-+\n| | | |\n+-+-+-+\n") ==
        ". . . / . 1 . / . . 4 / . . .");
  CHECK(reading("4 3 2\n- - -\n9 8 7\n") == "4 3 2 / . . . / 9 8 7");
  CHECK(reading("1 | 4 | \n  | 5 | \n  | 9 | \n") == "1 4 . / . 5 . / . 9 .");
}

TEST_CASE("what stands round the grid is no part of it") {
  check_all_read_as(
      small, {"3\n1 . .\n. # 5\n8 . .\n", "3 3\n1 . .\n. # 5\n8 . .\n",
              "3 × 3\n\n1 . .\n. # 5\n8 . .\n", "3,3,\n1,,\n,#,5\n8,,\n",
              "# Puzzle 12\n\n```\n1 . .\n. # 5\n8 . .\n```\n(c) 2020 A. Setter\n",
              "Monday's puzzle,,\n,,\n1,,\n,#,5\n8,,\n",
              "Hidoku (hard)\nhttps://example.org/12\n[code]\n1 . .\n\n. # 5\n\n8 . .\n[/code]\n",
              "Hidoku\n------\n1 . .\n. # 5\n8 . .\n", "1 . .\n. # 5\n\n8 . .\n",
              "Hidoku: number 12\n1 . .\n. # 5\n8 . .\n", "\t\n1 . .\n. # 5\n8 . .\n\t\n",
              "Size 3\n1 . .\n. # 5\n8 . .\n", "1 . .\n. # 5\n8 . .\n\x1A"});
  CHECK(read_puzzle("Für Elise – 2\n1 . .\n. # 5\n8 . .\n").title == "Für Elise – 2");
  CHECK(read_puzzle("F\xFCr Elise\n1 . .\n. # 5\n8 . .\n").title == "Für Elise");
}

TEST_CASE("a solution below the grid is kept apart from it") {
  for (const std::string heading :
       {"[Solution]\n", "Answer:\n", "\n## Solution to number 3\n", "\n"}) {
    const Puzzle puzzle = read_puzzle("1 . .\n. . 4\n. . 9\n" + heading + "1 2 3\n6 5 4\n7 8 9\n");
    CHECK(grid_of(puzzle) == "1 . . / . . 4 / . . 9");
    CHECK(grid_rows(puzzle.board, puzzle.solution) == Texts{"1 2 3", "6 5 4", "7 8 9"});
  }
  CHECK_THAT(notes("1 .\n. 3\nSolution\n1 1\n2 3\n"),
             ContainsSubstring("solution in the file is ignored"));
}

TEST_CASE("labels never become clues") {
  check_all_read_as(
      small,
      {"  1 2 3\n1 1 . .\n2 . # 5\n3 8 . .\n", "  a b c\n3 1 . .\n2 . # 5\n1 8 . .\n",
       "3 | 1 . . | 3\n2 | . # 5 | 2\n1 | 8 . . | 1\n    a b c\n", ",0,1,2\n0,1,,\n1,,#,5\n2,8,,\n",
       "r/c c1 c2 c3\nr1 1 . .\nr2 . # 5\nr3 8 . .\n", "1: 1 . .\n2: . # 5\n3: 8 . .\n",
       "1 2 3\n1 . .\n. # 5\n8 . .\n", "1. 1 . .\n2. . # 5\n3. 8 . .\n",
       "A B C\n1 . .\n. # 5\n8 . .\n", "  | 1 2 3\n--+------\n1 | 1 . .\n2 | . # 5\n3 | 8 . .\n",
       "1 2 3\n-----\n1 . .\n. # 5\n8 . .\n", "Row 1: 1 . .\nRow 2: . # 5\nRow 3: 8 . .\n",
       "1 . . 3\n. # 5 2\n8 . . 1\na b c\n", "1 | 1 . .\n2 | . # 5\n3 | 8 . .\n",
       "0 1 2 3\n1 1 0 0\n2 0 # 5\n3 8 0 0\n"});
  check_all_read_as("1 . . . / . . . . / . . . . / 16 . . .",
                    {"1 2 3 4\n1 . . .\n. . . .\n. . . .\n16 . . .\n",
                     "1 1 . . .\n2 . . . .\n3 . . . .\n4 16 . . .\n"});
}

TEST_CASE("the bullets of a list never become cells") {
  check_all_read_as(
      small,
      {"• 1 . .\n• . # 5\n• 8 . .\n", "•\t1 . .\n•\t. # 5\n•\t8 . .\n",
       "- from the paper\n- an easy one\n\n1 . .\n. # 5\n8 . .\n", "- 1,,\n- ,#,5\n- 8,,\n",
       "grid:\n  - '1 . .'\n  - '. # 5'\n  - '8 . .'\n", "Mine\n + 1 . .\n + . # 5\n + 8 . .\n"});
  for (const std::string text : {"- 1 . .\n- . # 5\n- 8 . .\n", "* 1 0 0\n* 0 # 5\n* 8 0 0\n"}) {
    CHECK_THAT(reading(text), ContainsSubstring("3x3 or 3x4"));
    CHECK(reading(text, {.size = Size{3, 3}}) == small);
  }
  CHECK(reading("* 1 .\n* . 4\n", {.size = Size{2, 3}}) == "# 1 . / # . 4");
  CHECK(reading("* 1 .\n* . 4\n* . .\n") == "# 1 . / # . 4 / # . .");
  CHECK(reading("- 1 -\n- - 4\n") == ". 1 . / . . 4");
  CHECK(reading("• 1 2\n• 4 3\n7 8 9\n") == ". 1 2 / . 4 3 / 7 8 9");
}

TEST_CASE("clues in a run along an edge stay clues") {
  CHECK(reading("1 2 3\n. . .\n. . .\n") == "1 2 3 / . . . / . . .");
  CHECK(reading("1 2 3 4\n. . . .\n. . . .\n16 . . .\n") ==
        "1 2 3 4 / . . . . / . . . . / 16 . . .");
  CHECK(reading("1 2 3 4\n. . . .\n. . . .\n. . . .\n") == "1 2 3 4 / . . . . / . . . . / . . . .");
  CHECK(reading("1 2\n4 3\n") == "1 2 / 4 3");
  CHECK(reading("1 . . 4\n") == "1 . . 4");
}

TEST_CASE("an edge that may be labels or clues is refused until the size settles it") {
  const std::string text = "1 2 3 4\n. . . .\n. 9 . .\n. . . .\n. . . .\n";
  CHECK_THAT(reading(text), ContainsSubstring("say which with --size"));
  CHECK(reading(text, {.size = Size{4, 4}}) == ". . . . / . 9 . . / . . . . / . . . .");
  CHECK(reading("5 4\n" + text) == "1 2 3 4 / . . . . / . 9 . . / . . . . / . . . .");
}

TEST_CASE("an empty edge of a spreadsheet is blanks, and is refused if it may well be a margin") {
  for (const std::string text :
       {"1,,,\n,#,5,\n8,,,\n", "1,,\n,#,5\n8,,\n,,\n,,\n,,\n", ",,,,\n,,1,,\n,,,#,5\n,,8,,\n"}) {
    CHECK_THAT(reading(text), ContainsSubstring("say which with --size"));
    CHECK(reading(text, {.size = Size{3, 3}}) == small);
  }
  CHECK(reading(",,,,\n,,,,\n,,1,,\n,,,,\n,,,,\n") ==
        ". . . . . / . . . . . / . . 1 . . / . . . . . / . . . . .");

  CHECK_THAT(reading("1,,1,\n,1,,\n1,,1,\n", {.in_progress = true}),
             ContainsSubstring("say which with --size"));

  CHECK(notes("1,,,\n,,3,\n") ==
        "read a grid of 2x4; if its edge is an empty margin, give --size 2x3");
}

TEST_CASE("staggered rows are not taken for another shape in silence") {
  CHECK(notes("shape: hex\n1 .\n . .\n. 6\n").empty());
  CHECK_THAT(notes("1 .\n . .\n. 6\n"), ContainsSubstring("--kind rikudo"));
  CHECK_THAT(reading("shape: hex\n 1 .\n. .\n . 6\n"), ContainsSubstring("rows 1, 3"));
}

TEST_CASE("the other markers and the largest clue settle a doubtful marker") {
  check_all_read_as(small, {"1 0 0\n0 . 5\n8 0 0", "1 x x\nx . 5\n8 x x", "1 . .\n. x 5\n8 . .",
                            "1 -1 -1\n-1 -2 5\n8 -1 -1", "1 . .\n. -1 5\n8 . .",
                            "1 x x\nx # 5\n8 x x", "1 _ ?\n0 * 5\n8 - None"});
  CHECK(reading("1 -1\n-1 4\n") == "1 . / . 4");
  CHECK(reading("1 0\n. 4\n") == "1 . / . 4");
  CHECK(reading("1 2\nX 3\n") == "1 2 / # 3");
  CHECK(reading("1 . .\nX X X\n") == "1 . . / # # #");
  CHECK(notes("1 x x\nx . 5\n8 x x") == "read 'x' as a blank, '.' as a hole");
  CHECK(notes("1 . .\n. # 5\n8 . .").empty());
}

TEST_CASE("markers with two readings are refused until a flag settles them") {
  const std::string text = "1 . x\n. x .\nx . 3\n";
  CHECK_THAT(reading(text), ContainsSubstring("--blank and --hole"));
  CHECK(reading(text, {.blanks = {"x"}}) == "1 # . / # . # / . # 3");
  CHECK(reading(text, {.holes = {"X"}}) == "1 . # / . # . / # . 3");
  CHECK(reading("1 o\n@ 3\n", {.blanks = {"o"}, .holes = {"@"}}) == "1 . / # 3");
  CHECK_THAT(reading(text, {.blanks = {"x"}, .holes = {"x"}}), ContainsSubstring("both"));
}

TEST_CASE("a slip is refused at its line, and never read round") {
  check_refusals(
      {{"1 . .\n. .\n8 . .\n", "test.txt:2: ragged rows"},
       {"1 .\n. . .\n8 . .\n", "test.txt:1: ragged rows"},
       {"1 . .\n. . .\n8 .\n", "test.txt:3: ragged rows"},
       {"1 o .\n. . .\n8 . .\n", "test.txt:1: 'o' is not"},
       {"1 . .\n. . .\n8 . oops\n", "test.txt:3: 'oops' is not"},
       {"oops . .\n. . .\n8 . .\n", "test.txt:1: 'oops' is not"},
       {"one,,3\n,,\n,,\n", "test.txt:1: 'one' is not"},
       {"about 1,,3\n,,\n,,\n", "test.txt:1: "},
       {"#REF!,,\n,2,\n,,\n", "test.txt:1: '#REF!' is not"},
       {"1,,\n,,\nsix,5,\n", "test.txt:3: 'six' is not"},
       {"1,,\n,,\n,l2,\n", "test.txt:3: 'l2' is not"},
       {"1,,\n,3,\n,six,\n", "test.txt:3: 'six' is not"},
       {"1,,\n,3,\n,about 6,\n", "test.txt:3: "},
       {"1,,\n,,\n,o,\n", "test.txt:3: 'o' is not"},
       {"1 . .\n. 2.5 .\n8 . .\n", "test.txt:2: '2.5' is not"},
       {"1 . .\nsee below\n8 . .\n", "test.txt:2: 'see' is not"},
       {"1 2 3 4\n. 2 . .\n. . . .\n. . . .\n", "say which with --size"},
       {"1 2 3 4\n. . . .\n. . . .\n. . . .\n. . . 16\n", "say which with --size"},
       {"1 2\n2 .\n", "test.txt:2: clue 2 at r2c1 repeats"},
       {"1 . .\n. . 99\n", "test.txt:2: clue 99 at r2c3 is too large"},
       {"1 .\n. 99999999999999\n", "too large"},
       {"1 0 0\n0 x x\n0 0 8\n", "--blank and --hole"},
       {"4 4\n1 . .\n. . .\n8 . .\n", "test.txt:1: this is neither"},
       {"4x4\n1 . .\n. . .\n8 . .\n", "the size is given as 4x4, but the grid is 3x3"},
       {"1 .\n. .\n\n. 2\n. .\n", "test.txt:4: a second grid"},
       {"a = [[1,0],[0,0]]\nb = [[0,2],[0,0]]\n", "test.txt:2: a second grid"},
       {"Puzzle\n1 . .\n. . .\nPuzzle\n. 2 .\n. . .\n", "test.txt:4: there is a second grid"},
       {"[[1,0],\n[0,0]\n", "test.txt:1: a bracket that opens here is never closed"},
       {"[[1,0], 3, [0,0]]\n", "'3' stands outside"},
       {"[3,-1,-1,0]\n", "a flat list"},
       {"Dear diary\n", "test.txt:1: the puzzle has no grid"}});
}
