#include <fstream>

#include "leaper/error.hpp"

#include "formats/cell_names.hpp"
#include "formats/reading.hpp"
#include "support/catch.hpp"

using namespace leaper;
using namespace leaper::testing;

namespace {

Puzzle sample(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(LEAPER_SOURCE_DIR "/tests/formats/version-1/" + name).rdbuf();
  return read_puzzle(text.str());
}

}  // namespace

TEST_CASE("files of version 1 are read for ever") {
  Puzzle all;
  all.board = Board({2, 4});
  all.board.set_thief({0, 3});
  all.board.arrows[{1, 3}] = {0, 0};
  all.board.shape = Shape::hex;
  all.board.wrap = Wrap::horizontal;
  all.board.walls = {{{0, 1}, {1, 1}}};
  all.board.blinking[{0, 2}] = "011";
  all.piece = Piece("wazir");
  all.closed = all.waypoints = all.wait = true;
  all.clues = {{{0, 0}, 1}, {{1, 2}, 2}, {{1, 0}, 3}};
  all.links = {{{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}};
  all.from = {0, 0};
  all.to = {1, 0};
  all.id = "everything";
  all.title = "Two\nlines";
  all.author = "Leaper";
  all.source = "its tests";
  all.grade = "easy";
  all.seed = 18446744073709551615U;
  all.solution = {{0, 0}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}};
  CHECK(sample("everything.txt") == all);
  CHECK(sample("everything.json") == all);

  const std::vector directions{Direction::e, Direction::sw, Direction::e, Direction::none};
  CHECK(sample("signpost.txt").board.directions == directions);
  CHECK(sample("signpost.json") == sample("signpost.txt"));
}

TEST_CASE("trail, allowed and rays are additions to version 1") {
  Puzzle all;
  all.board = Board({2, 3});
  all.piece = Piece("queen");
  all.trail = true;
  all.clues = {{{0, 0}, 1}};
  all.allowed = {{{0, 1}, NumberSet::even()}, {{1, 1}, NumberSet("2,3-6/3")}};
  all.rays = {{3, {{0, 2}, Direction::s}}, {5, {{1, 0}, Direction::ne}}};
  CHECK(sample("candidates.txt") == all);
  CHECK(sample("candidates.json") == all);
  for (const std::string keys :
       {"allowed: r1c2 = EVEN, r2c2 = 2, 3-6/3\nrays: 3 = r1c3 s; 5 = a1 ↗",
        "allowed:\n  b2=even\n  r2c2=2,3-6/3\nrays:\n  3=r1c3:S\n  5=r2c1:NE",
        "allowed: r1c2=even\n\"allowed: r2c2=2,3-6/3\",,\nrays,3=r1c3:S,5=r2c1:NE"}) {
    INFO(keys);
    CHECK(read_puzzle("piece: queen\ntrail: yes\n" + keys + "\n1 . .\n. . .\n") == all);
  }
  CHECK(read_puzzle(R"({"size":"2x2","allowed":{"r1c1":[1,3],"r1c2":2}})") ==
        read_puzzle("size: 2x2\nallowed: r1c1=1,3 r1c2=2"));
  CHECK_FALSE(read_puzzle("trail: true\n1 .", {.trail = false}).trail);
  CHECK(read_puzzle("Trail Blazer\n1 .").title == "Trail Blazer");
}

TEST_CASE("a hexagon is asked for by its side") {
  CHECK(read_puzzle("size: hexagon-5").board == hexagon(5));
  CHECK(read_puzzle(R"({"size":"Hex 4"})").board == hexagon(4));
  CHECK(read_puzzle("size: 9x9", {.hexagon = 3}).board == hexagon(3));
  CHECK(read_puzzle("size: hexagon-5", {.size = Size{2, 2}}).board == Board({2, 2}));
  CHECK(reading("size: hexagon-2\n. 1 .\n. . .\n. . 7") == "# 1 . / . . . / # . 7");
  CHECK_THAT(reading("size: hexagon-2\n. . .\n. . .\n1 . ."),
             ContainsSubstring(":4: r3c1 lies outside"));
}

TEST_CASE("keys may be typed in many ways") {
  const Puzzle expected = read_puzzle(
      R"({"piece":"knight","closed":true,"walls":[["r1c1","r1c2"],["r2c1","r2c2"]],"grid":["1 .",". ."]})");
  for (const std::string text :
       {"PIECE : Knight\nClosed: yes\nWalls: R1C1-R1C2, r2c1 - r2c2\n1 .\n. .\n",
        "1 .\n. .\n\npiece = knight // of chess\nclosed = 1\nwalls: a2-b2\nwalls: a1-b1\n",
        "kind: knight\nclosed: true\nwalls:\n  r1c1-r1c2\n  r2c1-r2c2\ngrid:\n1 .\n. .\n",
        "piece,knight\nclosed: TRUE,\n\"walls: r1c1-r1c2, r2c1-r2c2\",\n1,0\n0,0\n"}) {
    INFO(text);
    CHECK(read_puzzle(text) == expected);
  }
  CHECK(read_puzzle("directions:\n→ ↙\n→ .\n\n1 .\n. 4\n") == sample("signpost.txt"));
}

TEST_CASE("flags override the file") {
  const std::string text = "kind: ali-baba\nclosed: true\n1 >r1c1\n. .\n";
  const Puzzle puzzle = read_puzzle(text, {.kind = Kind::zip,
                                           .piece = Piece("rook"),
                                           .wrap = Wrap::none,
                                           .closed = false,
                                           .block_arrows = true});
  CHECK(write_puzzle(puzzle, Format::json) ==
        R"({"piece":"rook","waypoints":true,"grid":["1 #",". ."]})"
        "\n");
  CHECK(reading("size: 9x9", {.size = Size{1, 2}}) == ". .");
  CHECK_THAT(notes("piece: king\n1 .\ndirections:\nE .\n"), ContainsSubstring("take the place"));
}

TEST_CASE("a player's grid may have slips in it") {
  CHECK(reading("1 1\n. 99\n", {.in_progress = true}) == "1 1 / . 99");
}

TEST_CASE("a bad puzzle does not end a batch") {
  const std::string a = R"({"grid":["1 ."]})";
  CHECK(reading(a + "\n\n// note\n" + a + a) == "1 . & 1 . & 1 .");
  CHECK(reading("[\n" + a + ",\n{\n\"size\":\n\"1x1\"}\n]\n") == "1 . & .");
  CHECK(reading("===\n1 .\n===\n" + a + "\n===\n. 2\n===\n") == "1 . & 1 . & . 2");
  for (const std::string bad :
       {R"({"grid":["1 )", R"({"grid":)", "oops", "[1,2", R"({"id":"x"})"}) {
    for (const bool first : {true, false}) {
      const std::string good = a + '\n';
      const std::vector<Entry> read =
          entries(std::string(first ? "" : good).append(bad).append("\n").append(good));
      INFO(bad);
      REQUIRE(read.size() == (first ? 2 : 3));
      CHECK(read[first ? 0 : 1].error.starts_with(first ? "test.txt:1: " : "test.txt:2: "));
      CHECK(read.back().puzzle);
    }
  }
}

TEST_CASE("an entry has its own id, even after a fault, or one made from the file's name") {
  const std::vector<Entry> read =
      entries("1 .\n===\npeice: king\nid: mine\n===\n\n. 2\n===\n{\"x\":1,\"id\":7}");
  REQUIRE(read.size() == 4);
  CHECK(read[0].id == "test");
  CHECK(read[1].id == "mine");
  CHECK(read[2].id == "test-3");
  CHECK(read[2].place == "test.txt:7");
  CHECK(read[3].id == "7");
}

TEST_CASE("a fault is named with its line and its cause") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "1: the file is empty"},
      {"// nothing\n\n", "1: the file is empty"},
      {"\x89PNG\r\n\x1A\n\x01\x02", "binary file"},
      {"title: x\npeice: king\n1 .", "2: unknown key 'peice'; the nearest is 'piece'"},
      {"piece knight\n1 .", "1: a key needs a colon"},
      {"\npiece: nite\n1 .", "2: unknown piece 'nite'"},
      {"wrap: none\nwrap: both\n1 .", "2: 'wrap' is given twice"},
      {"closed: maybe\n1 .", "1: 'closed' must be true or false"},
      {"1 . .\nwalls: r1c1-r1c2-r1c3", "2: 'walls' takes pairs"},
      {"1 .\nlinks: r1c1-r9c9", "2: 'r9c9' is off the 1x2 board"},
      {"1 .\n>r2c2 >r2c1", "2: the arrow at r2c1 leads round in a loop"},
      {"kind: signpost\n1 .", "1: a Signpost puzzle needs"},
      {"1 .\ndirections:\nE UP", "3: unknown direction 'UP'"},
      {"1 .\nallowed: r1c2 odd", "2: 'allowed' takes pairs"},
      {"1 .\nallowed: r1c2=prime", "2: 'prime' is not a set of numbers"},
      {"1 .\nallowed: r1c2=odd\nallowed: b1=2", "3: 'allowed' has 'b1' twice"},
      {"1 .\nrays: 2=r1c2", "2: 'r1c2' is not a ray"},
      {"1 .\nrays: two=r1c2:E", "2: 'two' is not a number"},
      {"rays 1=r1c1:E 2=r1c2:W\n1 .", "1: a key needs a colon"},
      {"walls r1c1-r1c2 r1c2-r1c3\n1 . .", "1: a key needs a colon"},
      {"trail true\n1 .", "1: a key needs a colon"},
      {"size: hexagon", "1: 'hexagon' is not a size"},
      {"size: hexagon-3\nshape: square", "2: a hexagon's shape is hex"},
      {"{\"size\":\"1x2\",\"rays\":{\n\"1\":\"r1c1 E\",\n\"1\":\"r1c2 W\"}}",
       "3: 'rays' has '1' twice"},
      {R"({"size":"1x2","rays":["r1c1 E"]})", "'rays' must be an object"},
      {"title: x", "1: the puzzle has no grid"},
      {"novelty: 1\nversion: 2\n1 .", "2: the file is of format version '2'"},
      {R"({"novelty":1,"version":2})", "1: the file is of format version '2'"},
      {"{\n\"size\":\"2x2\",\n\"warp\":\"both\"}", "3: unknown key 'warp'; the nearest is 'wrap'"},
      {"{\"grid\":[\n\"1 .\",\n\". 1\"]}", "3: clue 1 at r2c2 repeats"},
      {"{\"grid\":[\n\"1 .\",\n\".\"]}", "3: ragged rows"},
      {"{\n\"size\":\"2x2\"\n\"id\":1}", "3: bad JSON"},
      {R"({"size":"2x2","size":"3x3"})", "'size' is given twice"},
      {R"({"grid":["1 x"]})", "'x' at r1c2 is not a cell"},
      {R"({"grid":["1 0"]})", "too small"},
      {R"({"grid":"1 ."})", "'grid' must be a list of rows"},
      {R"({"size":"2x2","walls":[["r1c1"]]})", "'walls' must be a list of pairs"},
      {R"({"size":"3x3","grid":["1 ."]})", "the size is given as 3x3, but the grid is 1x2"},
      {R"([{"size":"1x1"},)", "never closed"},
      {R"({"size":"101x100"})", "limit of 10000"},
      {R"({"grid":)" + std::string(100, '['), "limit of 16 levels"},
      {std::string(100, '['), "limit of 16 levels"},
      {std::string(max_puzzle_bytes + 1, '1'), "limit of 16 MiB"}};
  for (const auto& fault : faults) {
    INFO(fault.first.substr(0, 100));
    CHECK_THAT(reading(fault.first), ContainsSubstring(fault.second));
  }
  CHECK_THROWS_WITH(read_puzzle("1 .\n===\n. 2\n"), "line 3: there is more than one puzzle");
}

TEST_CASE("a line that is not UTF-8 is Windows-1252") {
  CHECK(read_puzzle("title: \x93\x80 5\x94 f\xFCr \x81\n1\xA0\xB7").title == "“€ 5” für ?");
  CHECK_THAT(reading(as_utf16("1 .\n", true) + "\x3D\xD8"),
             ContainsSubstring(":2: this is a binary file, or damaged"));
}

TEST_CASE("UTF-16 keeps characters of two units") {
  const std::string horse("\x3D\xD8\x34\xDC", 4);
  CHECK(
      read_puzzle(as_utf16("title: ", true) + horse + as_utf16("\r\n1 .", true).substr(2)).title ==
      "🐴");
}

TEST_CASE("cells are named in three notations") {
  const Size size{8, 30};
  for (const std::string name : {"r1c2", "b8", "B8", "0,1", "r8c28", "ab1", "r3"}) {
    const NamedCell named = parse_cell(name, size);
    CHECK(cell_name(named.cell, named.notation, size) == name);
  }
  CHECK(parse_cell("b8", size).cell == Cell{0, 1});
  CHECK(parse_cell("(7, 27)", size).cell == parse_cell("AB1", size).cell);
  CHECK(parse_cell("R8C28", size).cell == Cell{7, 27});
  for (const std::string name :
       {"", "r0c1", "a9", "a0", "8,0", "-1,0", "1", "r1c", "zzzzzzzzz1", "1,99999999999"}) {
    CHECK_THROWS_AS(parse_cell(name, size), Error);
  }
  CHECK(parse_size("3X4") == Size{3, 4});
  for (const std::string text : {"8", "0x3", "3x", "-3x3", "3x3x3"})
    CHECK_THROWS_AS(parse_size(text), Error);
}
