#include "leaper/grade.hpp"

#include <map>

#include "leaper/design.hpp"
#include "leaper/error.hpp"
#include "leaper/formats.hpp"

#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

Puzzle designed(Kind kind, Grade level, std::uint64_t seed = 1) {
  return design_one({.base = {.board = Board({6, 6})}, .kind = kind, .grade = level, .seed = seed})
      .value_or(Puzzle());
}

template <typename Map>
Puzzle with_clues_moved(const Puzzle& puzzle, Map map) {
  Puzzle moved = puzzle;
  moved.clues.clear();
  moved.solution.clear();
  for (const auto& [cell, number] : puzzle.clues) moved.clues.insert(map(cell, number));
  return moved;
}

void require_true_walkthrough(const Puzzle& puzzle, const GradeResult& result) {
  Clues written = puzzle.waypoints ? Clues() : puzzle.clues;
  for (const Step& step : result.steps) {
    REQUIRE(step.text.ends_with('.'));
    REQUIRE(!step.cells.empty());
    if (!step.placement) continue;
    REQUIRE(result.solution.at(step.placement->number - 1) == step.placement->cell);
    REQUIRE(written.emplace(step.placement->cell, step.placement->number).second);
  }
  REQUIRE(written.size() == result.solution.size());
}

TEST_CASE("a walkthrough places every missing number once, and rightly, under any rules") {
  Random random(3);
  for (int unique = 0; unique < 400;) {
    const Puzzle puzzle = test::random_puzzle(random, 12, test::RuleMix::all());
    const std::vector<Path> solutions = test::reference_solutions(puzzle, 2);
    const GradeResult result = grade(puzzle);
    REQUIRE((result.verdict == Verdict::unique) == (solutions.size() == 1));
    if (solutions.size() != 1) continue;
    ++unique;
    REQUIRE(result.solution == solutions[0]);
    require_true_walkthrough(puzzle, result);
  }
}

TEST_CASE("the hardest step of a walkthrough is of the puzzle's grade") {
  const std::map<std::string, Grade> grades{
      {"neighbour", Grade::easy},    {"between", Grade::easy},       {"reach", Grade::easy},
      {"dead-end", Grade::medium},   {"two-ways", Grade::medium},    {"one-way", Grade::medium},
      {"loop", Grade::medium},       {"only-number", Grade::medium}, {"long-reach", Grade::medium},
      {"number-pair", Grade::hard},  {"cell-pair", Grade::hard},     {"bottleneck", Grade::hard},
      {"only-stretch", Grade::hard}, {"mismatch", Grade::hard},      {"what-if", Grade::expert},
      {"way-pair", Grade::hard},     {"trial", Grade::extreme}};
  const Grade level =
      GENERATE(Grade::easy, Grade::medium, Grade::hard, Grade::expert, Grade::extreme);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Puzzle puzzle = designed(seed % 2 == 0 ? Kind::hidoku : Kind::knight, level, seed);
    const GradeResult result = grade(puzzle);
    require_true_walkthrough(puzzle, result);
    CHECK(result.grade == level);
    CHECK(grades.at(result.techniques.back().technique) == level);
    CHECK(static_cast<int>(result.score) == static_cast<int>(level) + 1);
    for (const Step& step : result.steps) CHECK_THAT(step.text, !ContainsSubstring("(k)"));
  }
}

TEST_CASE("turning, mirroring or reversing a puzzle changes neither grade nor score") {
  const Kind kind = GENERATE(Kind::hidoku, Kind::knight, Kind::zip, Kind::numbrix);
  const Puzzle puzzle = designed(kind, GENERATE(Grade::hard, Grade::expert));
  const GradeResult original = grade(puzzle);
  const int top = puzzle.waypoints ? static_cast<int>(puzzle.clues.size()) : 36;
  for (int copy = 1; copy < 16; ++copy) {
    const GradeResult result = grade(with_clues_moved(puzzle, [&](Cell cell, int number) {
      if ((copy & 1) != 0) std::swap(cell.row, cell.col);
      if ((copy & 2) != 0) cell.row = 5 - cell.row;
      if ((copy & 4) != 0) cell.col = 5 - cell.col;
      return std::pair(cell, (copy & 8) != 0 ? top + 1 - number : number);
    }));
    CHECK(result.grade == original.grade);
    CHECK(result.score == original.score);
    CHECK(result.steps.size() == original.steps.size());
  }
}

TEST_CASE("the rim bounds a cell that is already joined twice") {
  const GradeResult result = grade(read_puzzle(R"(shape: hex
links: r2c4-r2c5 r3c2-r4c1 r3c6-r4c6 r5c9-r6c8 r7c2-r7c3 r8c3-r9c3
#  #  .  22 .  .  .  #  #
#  .  .  .  .  .  .  #  #
#  .  .  36 .  .  .  .  #
39 .  .  .  33 .  .  .  #
.  .  60 58 #  .  .  .  1
.  .  .  .  .  .  .  .  #
#  45 .  .  .  .  .  .  #
#  .  .  .  55 .  8  #  #
#  #  .  .  .  .  .  #  #
)"));
  CHECK(result.grade == Grade::hard);
  for (const TechniqueUse& use : result.techniques) CHECK(use.technique != "what-if");
}

TEST_CASE("a step names its reason and the cells that it rests on") {
  const GradeResult result = grade(read_puzzle("piece: wazir\n1 . 3\n6 5 4\n"));
  REQUIRE(result.steps.size() == 1);
  CHECK_THAT(result.steps[0].text, ContainsSubstring("2 goes in r1c2, the only empty cell"));
  CHECK(result.steps[0].cells.size() == 2);
}

TEST_CASE("a step names the arrow, edge, leg, link, blocker or ray that it depends on") {
  const auto [text, words] = GENERATE(table<std::string, std::string>({
      {"piece: wazir\n1 >r1c4 # .\n", "one move from 1 (by the arrow in r1c2)"},
      {"piece: wazir\nwrap: horizontal\n1 # .\n", "one move from 1 (across the edge)"},
      {"piece: WnD\n1 # .\n. . .\n", "Not r1c3: a thief blocks the leg, r1c2."},
      {"piece: wazir\nlinks: r1c1-r1c2\n1 .\n. .\n", "2 goes in r1c2, which is linked to 1."},
      {"piece: rook\ntrail: true\n. 1 2\n. . .\n", "Not r1c1: 1 is in the way."},
      {"piece: wazir\nrays: 2=r1c1:E\n1 .\n. .\n", "Not r2c1: 2 would be off its ray there."},
      {"piece: wazir\nallowed: r2c1=4\n1 .\n. .\n", "is not allowed there."},
  }));
  std::string told;
  for (const Step& step : grade(read_puzzle(text)).steps) told += step.text + '\n';
  CHECK_THAT(told, ContainsSubstring(words));
}

TEST_CASE("hints alone finish a puzzle, one number each") {
  const Puzzle puzzle = designed(GENERATE(Kind::hidoku, Kind::zip, Kind::signpost),
                                 GENERATE(Grade::medium, Grade::expert));
  Clues progress = puzzle.clues;
  for (Hint next = hint(puzzle, progress); !next.steps.empty(); next = hint(puzzle, progress)) {
    const Placement placed = next.steps.back().placement.value_or(Placement());
    REQUIRE(puzzle.solution.at(placed.number - 1) == placed.cell);
    REQUIRE(progress[placed.cell] != placed.number);
    progress[placed.cell] = placed.number;
    next.steps.pop_back();
    for (const Step& step : next.steps) REQUIRE(!step.placement);
  }
  CHECK(progress.size() == 36);
}

TEST_CASE("a hint points out wrong entries before anything else") {
  const Puzzle puzzle = read_puzzle("piece: wazir\n1 . .\n6 . .\n");
  const Hint result = hint(puzzle, {{{0, 1}, 2}, {{0, 2}, 4}, {{1, 1}, 99}});
  CHECK(result.mistakes == std::vector<Placement>{{{0, 2}, 4}, {{1, 1}, 99}});
  CHECK(result.steps.empty());
  CHECK_THROWS_AS(hint(puzzle, {{{2, 0}, 3}}), Error);
}

TEST_CASE("a limit gives unknown, never a grade") {
  const Puzzle puzzle = designed(Kind::hidoku, Grade::expert);
  const GradeResult whole = grade(puzzle);
  CHECK(grade(puzzle, {.work = 1}).verdict == Verdict::unknown);
  for (std::uint64_t work = 1; work < 10'000'000; work *= 2) {
    const GradeResult result = grade(puzzle, {.work = work});
    CHECK((result.verdict == Verdict::unknown || result.score == whole.score));
    const Hint next = hint(puzzle, {}, {.work = work});
    CHECK(next.steps.empty() == (next.verdict == Verdict::unknown));
  }
}

}  // namespace
}  // namespace leaper
