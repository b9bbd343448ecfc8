#include "leaper/design.hpp"

#include <algorithm>

#include "leaper/explain.hpp"
#include "leaper/formats.hpp"

#include "designed.hpp"

namespace leaper {
namespace {

using test::blank;
using test::designed;

Puzzle one(const DesignOptions& options, const Limits& limits = {}) {
  return designed(options, limits).at(0);
}

int ends_shown(const Puzzle& puzzle) {
  return puzzle.clues.count(puzzle.solution.front()) + puzzle.clues.count(puzzle.solution.back());
}

TEST_CASE("every kind comes in every grade") {
  const Kind kind = GENERATE(Kind::hidoku, Kind::numbrix, Kind::knight, Kind::ali_baba, Kind::zip,
                             Kind::rikudo, Kind::signpost);
  DesignOptions options = blank(7);
  options.kind = kind;
  options.grade = GENERATE(Grade::easy, Grade::medium, Grade::hard, Grade::expert, Grade::extreme);
  const Puzzle puzzle = one(options);
  CHECK(kind_of(puzzle) == kind);
  CHECK(grade(puzzle).grade == options.grade);
  CHECK(parse_grade(puzzle.grade) == options.grade);
  CHECK(ends_shown(puzzle) == 2);
}

TEST_CASE("a graded puzzle keeps no clue that its grade could spare") {
  DesignOptions options = blank(7);
  options.kind = GENERATE(Kind::hidoku, Kind::numbrix, Kind::knight, Kind::rikudo, Kind::signpost);
  options.grade = GENERATE(Grade::easy, Grade::hard);
  const Puzzle puzzle = one(options);
  const Clues spare = explain(puzzle).redundant.clues;
  for (const auto& clue : spare) {
    if (clue.first == puzzle.solution.front() || clue.first == puzzle.solution.back()) continue;
    Puzzle thinner = puzzle;
    thinner.clues.erase(clue.first);
    CHECK(grade(thinner).grade > options.grade);
  }
}

TEST_CASE("clues and thieves are symmetric") {
  DesignOptions options = blank(7);
  options.symmetry =
      GENERATE(Symmetry::half_turn, Symmetry::quarter_turn, Symmetry::mirror, Symmetry::full);
  options.random_thieves = 9;
  const Puzzle puzzle = one(options);
  CHECK(puzzle.board.thief_count() == 9);
  for (int index = 0; index < 49; ++index) {
    const Cell cell = puzzle.board.size().cell(index);
    const Cell turned{cell.col, 6 - cell.row};
    const Cell mirrored{cell.row, 6 - cell.col};
    const std::vector<Cell> images = options.symmetry == Symmetry::full     ? Path{turned, mirrored}
                                     : options.symmetry == Symmetry::mirror ? Path{mirrored}
                                     : options.symmetry == Symmetry::quarter_turn
                                         ? Path{turned}
                                         : Path{{6 - cell.row, 6 - cell.col}};
    for (const Cell image : images) {
      REQUIRE(puzzle.clues.contains(cell) == puzzle.clues.contains(image));
      REQUIRE(puzzle.board.is_thief(cell) == puzzle.board.is_thief(image));
    }
  }
}

TEST_CASE("tours are well mixed, one-way and closed ones too") {
  DesignOptions options = blank(6, GENERATE("king", "wazir", "horse"));
  options.base.closed = GENERATE(false, true);
  options.random_thieves = options.base.piece == Piece("horse") ? 2 : 0;
  options.count = 12;
  std::set<Cell> starts;
  std::map<CellPair, int> uses;
  for (const Puzzle& puzzle : designed(options)) {
    starts.insert(puzzle.solution.front());
    for (std::size_t i = 1; i < puzzle.solution.size(); ++i) {
      ++uses[{puzzle.solution[i - 1], puzzle.solution[i]}];
    }
  }
  CHECK(starts.size() >= 6);
  // Only the moves at the corners are all but forced.
  CHECK(std::count_if(uses.begin(), uses.end(), [](auto use) { return use.second == 12; }) <= 8);
}

TEST_CASE("mixing never takes a one-way move backwards") {
  DesignOptions options = blank(6, GENERATE("knight", "king", "horse"));
  options.random_arrows = 3;
  options.random_thieves = 2;
  options.count = 40;
  CHECK(designed(options).size() == options.count);
}

TEST_CASE("what is drawn on the board is kept") {
  DesignOptions options{.base = read_puzzle(R"({"piece":"king","links":[["r5c1","r5c2"]],
      "walls":[["r1c1","r1c2"]],
      "grid":["1 . . . .",". # . . .",". . 12 . .",". . . >r1c5 .",". . . . ."]})")};
  options.count = 5;
  for (const Puzzle& puzzle : designed(options)) {
    CHECK(puzzle.board == options.base.board);
    CHECK(puzzle.links == options.base.links);
    CHECK(puzzle.clues.at({0, 0}) == 1);
    CHECK(puzzle.clues.at({2, 2}) == 12);
  }
}

TEST_CASE("random arrows are needed") {
  DesignOptions options = blank(6, "knight");
  options.random_arrows = 2;
  Puzzle puzzle = one(options);
  REQUIRE(puzzle.board.arrows.size() == 2);
  for (const auto& arrow : std::exchange(puzzle.board.arrows, {}))
    puzzle.board.set_thief(arrow.first);
  CHECK(check(puzzle).verdict == Verdict::none);
}

TEST_CASE("clues stand on the clue cells") {
  DesignOptions options = blank(6, GENERATE("king", "knight"));
  options.grade = GENERATE(Grade::medium, Grade::hard);
  options.hide_ends = GENERATE(false, true);
  for (int i = 0; i < 6; ++i) options.clue_cells.insert({{i, i}, {i, 5 - i}});
  const Puzzle puzzle = one(options);
  std::set<Cell> cells;
  for (const auto& clue : puzzle.clues) cells.insert(clue.first);
  CHECK(cells == options.clue_cells);
  CHECK(ends_shown(puzzle) == (options.hide_ends ? 0 : 2));
  CHECK(grade(puzzle).grade == options.grade);
}

TEST_CASE("a minimal puzzle can spare no clue") {
  DesignOptions options = blank(6);
  options.kind = GENERATE(Kind::hidoku, Kind::knight, Kind::rikudo, Kind::zip, Kind::signpost);
  options.grade = GENERATE(std::optional<Grade>(), std::optional(Grade::hard));
  options.sparseness = Sparseness::minimal;
  const Puzzle puzzle = one(options);
  CHECK(explain(puzzle).redundant.empty());
  CHECK(grade(puzzle).grade == options.grade.value_or(parse_grade(puzzle.grade)));
}

TEST_CASE("the search for the fewest clues beats plain removal") {
  DesignOptions options = blank(6);
  options.hide_ends = true;
  options.sparseness = Sparseness::minimal;
  const Puzzle plain = one(options);
  options.sparseness = Sparseness::fewest;
  const Puzzle fewest = one(options, {.work = 3'000'000});
  CHECK(fewest.clues.size() < plain.clues.size());
  CHECK(ends_shown(fewest) == 0);
}

TEST_CASE("clues that wander keep to the request") {
  DesignOptions options = blank(6);
  options.sparseness = Sparseness::fewest;
  const Limits limits{.work = 1'000'000};
  SECTION("the kind and the grade") {
    options.kind = GENERATE(Kind::hidoku, Kind::knight, Kind::zip, Kind::rikudo, Kind::signpost);
    options.grade = Grade::medium;
    const Puzzle puzzle = one(options, limits);
    CHECK(kind_of(puzzle) == options.kind);
    CHECK(grade(puzzle).grade == Grade::medium);
  }
  SECTION("the symmetry, and a clue that was drawn") {
    options.symmetry = Symmetry::half_turn;
    options.base.clues[{1, 2}] = 20;
    const Puzzle puzzle = one(options, limits);
    CHECK(puzzle.clues.at({1, 2}) == 20);
    for (const auto& [cell, number] : puzzle.clues) {
      CHECK(puzzle.clues.contains({5 - cell.row, 5 - cell.col}));
    }
  }
}

TEST_CASE("a knight's 7x7 board comes down to six clues") {
  DesignOptions options = blank(7, "knight");
  options.sparseness = Sparseness::fewest;
  CHECK(one(options, {.work = 8'000'000}).clues.size() <= 6);
}

TEST_CASE("threads and shards do not change a batch") {
  // On the small board many puzzles come up twice.
  DesignOptions options = GENERATE(blank(4, "wazir"), blank(8));
  options.count = 40;
  const std::vector<Puzzle> whole = designed(options);
  CHECK(designed(options, {.threads = 3}) == whole);
  for (int index = 0; index < 4; ++index) {
    options.shard = {index, 4};
    const std::vector<Puzzle> part = designed(options);
    REQUIRE(part.size() == 10);
    for (int i = 0; i < 10; ++i) CHECK(part[i] == whole[4 * i + index]);
  }
  options.seed = whole.back().seed.value_or(0);
  CHECK(design_one(options).value_or(Puzzle()).clues == whole.back().clues);
}

TEST_CASE("turned and reversed copies count as one puzzle") {
  // Every tour of this board is the same, and showing both ends is enough.
  DesignOptions options = blank(2, "wazir");
  options.count = 2;
  CHECK_THROWS_WITH(design(options, [](const Puzzle&) {}),
                    ContainsSubstring("only 1 different puzzle"));
}

TEST_CASE("an impossible request is refused with the reason") {
  const auto refuses = [](DesignOptions options, auto change, const std::string& reason) {
    change(options);
    CHECK_THROWS_WITH(design_one(options), ContainsSubstring(reason));
  };
  refuses(
      blank(4, "knight"), [](auto&) {}, "no path can cover");
  refuses(
      blank(5, "wazir"), [](auto& o) { o.base.closed = true; }, "no path can cover");
  refuses(
      blank(2), [](auto& o) { o.grade = Grade::expert; }, "no expert puzzle");
  refuses(
      blank(4), [](auto& o) { o.random_thieves = 15; }, "do not fit");
  refuses(
      blank(4), [](auto& o) { o.sparseness = Sparseness::fewest; }, "needs a limit");
  DesignOptions turned = blank(4);
  turned.symmetry = Symmetry::quarter_turn;
  refuses(
      turned,
      [](auto& o) {
        o.base.board = Board({4, 5});
      },
      "square board");
  refuses(
      turned, [](auto& o) { o.random_thieves = 3; }, "3 thieves cannot stand");
  refuses(
      turned,
      [](auto& o) {
        o.clue_cells = {{0, 0}, {0, 3}};
      },
      "no counterpart");
  DesignOptions hidden = blank(4);
  hidden.hide_ends = true;
  refuses(
      hidden, [](auto& o) { o.kind = Kind::zip; }, "cannot be hidden");
  refuses(
      hidden,
      [](auto& o) {
        o.base.clues[{0, 0}] = 16;
      },
      "the board gives 16");
}

TEST_CASE("a limit gives no puzzle, never a lesser one") {
  DesignOptions options = blank(7);
  options.grade = Grade::expert;
  const Puzzle whole = one(options);
  CHECK(!design_one(options, {.work = 1000}));
  for (std::uint64_t work = 1; work < 10'000'000; work *= 3) {
    CHECK(design_one(options, {.work = work}).value_or(whole) == whole);
  }
}

}  // namespace
}  // namespace leaper
