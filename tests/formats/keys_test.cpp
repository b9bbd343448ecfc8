#include "leaper/error.hpp"
#include "leaper/formats.hpp"

#include "support/catch.hpp"

namespace leaper {
namespace {

TEST_CASE("a score, the user's own fields and labels are carried by text, JSON and links") {
  const Puzzle puzzle = read_puzzle(R"({"score":2.25,"extra":{"z":[1,"// a"],"a":{"b":null}},
    "labels":["to é .","from size 日"],"grid":["1 . #",". . ."]})");
  CHECK(puzzle.score == 2.25);
  CHECK(puzzle.extra == R"({"z":[1,"// a"],"a":{"b":null}})");
  CHECK(puzzle.labels.size() == 5);
  CHECK(puzzle.labels.at({1, 2}) == "日");
  CHECK(read_puzzle(write_puzzle(puzzle, Format::text)) == puzzle);
  CHECK(read_puzzle(write_puzzle(puzzle, Format::json)) == puzzle);
  CHECK(read_puzzle(write_link(puzzle)).labels == puzzle.labels);
  CHECK_THROWS_AS(write_puzzle(puzzle, Format::csv), Error);
}

TEST_CASE("labels alone make a board") {
  const Puzzle puzzle = read_puzzle("spells: a b c\nlabels:\nA B\n# C\n");
  CHECK(puzzle.board.is_thief({1, 0}));
  CHECK(puzzle.spells == std::vector<std::string>{"a", "b", "c"});
  CHECK(read_puzzle(R"({"spells":["a","b","c"],"labels":["A B","# C"]})") == puzzle);
  CHECK(read_puzzle(write_puzzle(puzzle)) == puzzle);
}

TEST_CASE("a bad score, extra or label is refused") {
  for (const char* text :
       {"score: high\n1 .", "extra: [1]\n1 .", "extra: {\n1 .",
        R"({"grid":["1 ."],"labels":["a"]})", R"({"size":"1x1","spells":["a b"]})"}) {
    INFO(text);
    CHECK_THROWS_AS(read_puzzle(text), Error);
  }
}

TEST_CASE("other rules than the file's cost it its grade, and a solution that they break") {
  const char* text = "grade: easy\nscore: 1.5\n1 .\n. .\n\nsolution:\n1 2\n3 4\n";
  CHECK(read_puzzle(text, {.piece = Piece("king")}).grade == "easy");
  const Puzzle as_wazir = read_puzzle(text, {.piece = Piece("wazir")});
  CHECK((as_wazir.grade.empty() && !as_wazir.score && as_wazir.solution.empty()));
  const Puzzle as_queen = read_puzzle(text, {.piece = Piece("queen")});
  CHECK((as_queen.grade.empty() && as_queen.solution.size() == 4));
}

}  // namespace
}  // namespace leaper
