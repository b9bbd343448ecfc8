// Designed puzzles, spoilt as a person might spoil them.

#include <algorithm>

#include "leaper/design.hpp"
#include "leaper/explain.hpp"
#include "leaper/formats.hpp"

#include "support/catch.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

// Far more than any of these needs, and far less than shrinking their conflicts to the end.
const Limits soon{.work = 30'000'000};

Puzzle designed_puzzle(Kind kind, int side) {
  Puzzle puzzle =
      design_one({.base = {.board = Board({side, side})}, .kind = kind, .seed = 3}).value();
  puzzle.solution.clear();
  return puzzle;
}

Cell random_clue(const Puzzle& puzzle, Random& random) {
  return std::next(puzzle.clues.begin(), random.below(std::ssize(puzzle.clues)))->first;
}

/// Gives a random clue a number that no clue has, and returns its cell.
Cell mistype(Puzzle& puzzle, Random& random) {
  const Cell cell = random_clue(puzzle, random);
  for (;;) {
    const int number =
        std::clamp<int>(puzzle.clues[cell] + random.between(-12, 12), 1, puzzle.board.open_count());
    const auto has_it = [number](const auto& clue) { return clue.second == number; };
    if (std::ranges::any_of(puzzle.clues, has_it)) continue;
    puzzle.clues[cell] = number;
    return cell;
  }
}

/// Requires a unique puzzle that lost no more than `wrong` clues.
Repair require_repaired(const Puzzle& puzzle, std::size_t wrong) {
  Repair result = repair(puzzle, soon);
  REQUIRE(result.complete);
  REQUIRE(check(result.puzzle.value()).verdict == Verdict::unique);
  REQUIRE(result.removed.size() <= wrong);
  return result;
}

TEST_CASE("a mistyped clue is a suspect, and repair changes only one") {
  const Kind kind =
      GENERATE(Kind::hidoku, Kind::numbrix, Kind::knight, Kind::rikudo, Kind::signpost);
  const Puzzle good = designed_puzzle(kind, kind == Kind::numbrix ? 15 : 9);
  Random random(1);
  for (int spoilt = 0; spoilt < 2;) {
    Puzzle puzzle = good;
    const Cell wrong = mistype(puzzle, random);
    const Explanation why = explain_parts(puzzle, {.conflict_beside_mend = false}, soon);
    if (why.verdict != Verdict::none) continue;
    ++spoilt;
    INFO(write_puzzle(puzzle));
    CHECK(std::ranges::count(why.suspects, wrong, &Suspect::cell) == 1);
    CHECK(why.conflict.empty());
    CHECK(require_repaired(puzzle, 1).puzzle.value().clues.size() >= good.clues.size() - 1);
  }
}

TEST_CASE("two slips cost no more than two clues") {
  const Kind kind = GENERATE(Kind::hidoku, Kind::numbrix, Kind::knight, Kind::zip);
  const Puzzle good = designed_puzzle(kind, 10);
  Random random(2);
  for (int round = 0; round < 4; ++round) {
    Puzzle puzzle = good;
    if (round % 2 == 0 || puzzle.waypoints) {
      const Cell first = random_clue(puzzle, random);
      std::swap(puzzle.clues[first], puzzle.clues[random_clue(puzzle, random)]);
    } else {
      mistype(puzzle, random);
      mistype(puzzle, random);
    }
    INFO(write_puzzle(puzzle));
    require_repaired(puzzle, 2);
  }
}

TEST_CASE("many slips cost about as many clues") {
  Puzzle puzzle = designed_puzzle(Kind::hidoku, 16);
  Random random(3);
  for (int slips = 0; slips < 5; ++slips) mistype(puzzle, random);
  require_repaired(puzzle, 6);
}

TEST_CASE("a recorded solution says which clues are wrong") {
  const Puzzle good = design_one({.base = {.board = Board({8, 8})}, .seed = 1}).value();
  Puzzle puzzle = good;
  Random random(5);
  for (int slips = 0; slips < 4; ++slips) mistype(puzzle, random);
  CHECK(require_repaired(puzzle, 4).puzzle.value().solution == good.solution);
}

TEST_CASE("shrinking a conflict ends by itself") {
  Puzzle puzzle = designed_puzzle(Kind::zip, 10);
  Random random(5);
  while (check(puzzle).verdict != Verdict::none) {
    const Cell first = random_clue(puzzle, random);
    std::swap(puzzle.clues[first], puzzle.clues[random_clue(puzzle, random)]);
  }
  const Explanation why = explain(puzzle);
  CHECK(!why.mend.empty());
  CHECK(!why.conflict.empty());
}

TEST_CASE("a mend is put in words") {
  const auto [grid, mend, change] = GENERATE(table<std::string, std::string, std::string>({
      {"1 2 3 4\n8 7 6 .\n9 10 5 12",
       "Without 5 in r3c3 there is a solution, in which that cell holds 11 and 5 is in r2c4.",
       "moved 5 in r3c3 to r2c4"},
      {"1 2 3 4\n8 7 6 .\n9 5 11 12",
       "Without 5 in r3c2 there is a solution, in which that cell holds 10.",
       "changed 5 in r3c2 to 10"},
      {"1 2 9 4\n8 7 6 5\n3 10 11 12", "With 3 in r3c1 and 9 in r1c3 swapped there is a solution.",
       "swapped 3 in r3c1 and 9 in r1c3"},
      {"waypoints: true\n. 1 2 3",
       "There is a solution that starts in r1c1, and not on waypoint 1 in r1c2.",
       "moved waypoint 1 in r1c2 to r1c1"},
      {"waypoints: true\n1 3 4 5 2 6",
       "Without waypoint 2 in r1c5 there is a solution, in which that cell comes between waypoints "
       "5 and 6.",
       "changed waypoint 2 in r1c5 to 5"},
  }));
  const Puzzle puzzle = read_puzzle("piece: wazir\n" + grid);
  CHECK(explain(puzzle).mend == mend);
  CHECK(repair(puzzle).changes.at(0) == change);
}

TEST_CASE("a number that repeats or is too large is a slip like any other") {
  const Kind kind = GENERATE(Kind::hidoku, Kind::knight, Kind::zip);
  const Puzzle good = designed_puzzle(kind, 7);
  Random random(6);
  for (int round = 0; round < 6; ++round) {
    Puzzle puzzle = good;
    const Cell wrong = random_clue(puzzle, random);
    const bool repeats = puzzle.waypoints || round % 2 == 0;
    puzzle.clues[wrong] = repeats ? good.clues.at(random_clue(good, random)) : 50 + round;
    if (puzzle == good) continue;
    INFO(write_puzzle(puzzle));
    const Explanation why = explain(puzzle, soon);
    REQUIRE(why.verdict == Verdict::none);
    CHECK_THAT(why.reason, ContainsSubstring(repeats ? "repeats" : "too large"));
    CHECK(std::ranges::count(why.mends, std::vector{wrong}, &ClueMend::cells) == 1);
    for (const ClueMend& mend : why.mends) {
      Puzzle mended = puzzle;
      for (const auto& [cell, number] : mend.edits) mended.clues[cell] = number;
      std::erase_if(mended.clues, [](const auto& clue) { return clue.second == 0; });
      CHECK(!check(mended).solutions.empty());
    }
    require_repaired(puzzle, 1);
  }
}

TEST_CASE("numbers that repeat are mended among other slips") {
  const Puzzle good = designed_puzzle(Kind::hidoku, 7);
  Random random(7);
  for (const int others : {1, 3}) {
    Puzzle puzzle = good;
    for (int slips = 0; slips < others; ++slips) mistype(puzzle, random);
    puzzle.clues.begin()->second = puzzle.clues.rbegin()->second;
    require_repaired(puzzle, 2 * others);
  }
  require_repaired(read_puzzle("7 7 7\n7 7 7\n99 99 99", {.in_progress = true}), 9);
}

TEST_CASE("of two mends that make the puzzle unique, the likelier misreading comes first") {
  const Puzzle puzzle = read_puzzle(
      "81 . . 53 . 56 . . . / . . 50 . 75 72 71 . . / . . . . 74 . . 61 . / "
      ". 47 78 29 . . . 68 . / . 46 . 28 4 24 64 . 67 / 43 32 . . . . . 22 . / "
      "33 . . . 6 11 1 . 20 / . . 40 . . 10 15 . . / . 35 . 39 . 13 . 17 .");
  CHECK(explain(puzzle).mends.at(0).text == "Change 68 in r4c8 to 63");
  CHECK(repair(puzzle).changes == std::vector<std::string>{"changed 68 in r4c8 to 63"});
}

TEST_CASE("clues too far apart are the reason") {
  CHECK_THAT(explain(read_puzzle("piece: king\n1 . . 3\n. . . .")).reason,
             ContainsSubstring("takes 3 moves"));
}

}  // namespace
}  // namespace leaper
