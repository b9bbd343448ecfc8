#include "leaper/explain.hpp"

#include <algorithm>

#include "leaper/formats.hpp"

#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

std::size_t solutions(const Puzzle& puzzle) {
  return test::reference_solutions(puzzle, 2).size();
}

void add(Givens& all, Givens more) {
  all.clues.merge(more.clues);
  all.links.merge(more.links);
  all.allowed.merge(more.allowed);
  all.rays.merge(more.rays);
}

/// Calls visit(looser puzzle, the one given that it lacks) for each given that can be left out.
template <typename Visit>
void for_each_omission(const Puzzle& puzzle, Visit visit) {
  int lowest = std::numeric_limits<int>::max();
  int highest = 0;
  for (const auto& clue : puzzle.clues) {
    lowest = std::min(lowest, clue.second);
    highest = std::max(highest, clue.second);
  }
  for (const auto& clue : puzzle.clues) {
    if (puzzle.waypoints && (clue.second == lowest || clue.second == highest)) continue;
    Puzzle looser = puzzle;
    looser.clues.erase(clue.first);
    visit(looser, Givens{.clues = {clue}});
  }
  for (const CellPair& link : puzzle.links) {
    Puzzle looser = puzzle;
    looser.links.erase(link);
    visit(looser, Givens{.links = {link}});
  }
  for (const auto& entry : puzzle.allowed) {
    Puzzle looser = puzzle;
    looser.allowed.erase(entry.first);
    visit(looser, Givens{.allowed = {entry.first}});
  }
  for (const auto& entry : puzzle.rays) {
    Puzzle looser = puzzle;
    looser.rays.erase(entry.first);
    visit(looser, Givens{.rays = {entry.first}});
  }
}

void require_explained_multiple(Puzzle puzzle, const Explanation& why) {
  const std::vector<Path> all = test::reference_solutions(puzzle, solution_count_cap);
  REQUIRE(why.solution_count == all.size());
  std::set<Cell> in_doubt;
  for (const Path& path : all) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      if (path[i] != all[0][i]) in_doubt.insert(path[i]);
    }
  }
  if (all.size() < solution_count_cap)
    REQUIRE(why.in_doubt == Path(in_doubt.begin(), in_doubt.end()));
  if (puzzle.waypoints) return;
  puzzle.clues.insert(why.suggested.clues.begin(), why.suggested.clues.end());
  REQUIRE(solutions(puzzle) == 1);
  for_each_omission(puzzle, [&](const Puzzle& looser, const Givens& gone) {
    const bool was_suggested =
        !gone.clues.empty() && why.suggested.clues.contains(gone.clues.begin()->first);
    if (was_suggested) REQUIRE(solutions(looser) == 2);
  });
}

void require_true_suspects(const Puzzle& puzzle, const Explanation& why) {
  Givens blamed;
  for_each_omission(puzzle, [&](const Puzzle& looser, Givens gone) {
    if (solutions(looser) > 0 && gone.clues.empty()) add(blamed, std::move(gone));
  });
  REQUIRE(why.other_suspects == blamed);
  for (const auto& [cell, number] : puzzle.clues) {
    if (puzzle.waypoints && puzzle.clues.size() <= 2) break;
    Puzzle looser = puzzle;
    looser.clues.erase(cell);
    const auto suspect = std::ranges::find(why.suspects, cell, &Suspect::cell);
    REQUIRE((suspect != why.suspects.end()) == (solutions(looser) > 0));
    if (suspect == why.suspects.end()) continue;
    REQUIRE(suspect->number == number);
    const auto has_it = [&](const Path& path) {
      return path[suspect->instead - 1] == suspect->cell;
    };
    REQUIRE(std::ranges::any_of(test::reference_solutions(looser, 1'000'000), has_it));
  }
}

void require_explained_none(Puzzle puzzle, const Explanation& why) {
  require_true_suspects(puzzle, why);
  REQUIRE(why.conflict_is_minimal);
  puzzle.clues = why.conflict.clues;
  puzzle.links = why.conflict.links;
  std::erase_if(puzzle.allowed,
                [&](const auto& entry) { return !why.conflict.allowed.contains(entry.first); });
  std::erase_if(puzzle.rays,
                [&](const auto& entry) { return !why.conflict.rays.contains(entry.first); });
  puzzle.waypoints = puzzle.waypoints && !puzzle.clues.empty();
  REQUIRE(solutions(puzzle) == 0);
  for_each_omission(puzzle,
                    [](const Puzzle& looser, const Givens&) { REQUIRE(solutions(looser) > 0); });
}

Givens redundant_in(const Puzzle& puzzle) {
  Givens spare;
  for_each_omission(puzzle, [&](const Puzzle& looser, Givens gone) {
    if (solutions(looser) == 1) add(spare, std::move(gone));
  });
  return spare;
}

TEST_CASE("explanations agree with brute force under any rules") {
  Random random(4);
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle = test::random_puzzle(random, 10, test::RuleMix::all());
    INFO(write_puzzle(puzzle));
    const Explanation why = explain(puzzle);
    REQUIRE(why.complete);
    const std::size_t count = solutions(puzzle);
    REQUIRE(why.verdict == std::array{Verdict::none, Verdict::unique, Verdict::multiple}.at(count));
    if (count == 0) require_explained_none(puzzle, why);
    if (count == 1) REQUIRE(why.redundant == redundant_in(puzzle));
    if (count == 2) require_explained_multiple(puzzle, why);
  }
}

TEST_CASE("repair gives a unique puzzle whenever the bare board has a path") {
  Random random(5);
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle = test::random_puzzle(random, 10, test::RuleMix::all());
    INFO(write_puzzle(puzzle));
    const bool thins = round % 2 == 0;
    const Repair result = thins ? thin(puzzle) : repair(puzzle);
    const Puzzle bare{.board = puzzle.board,
                      .piece = puzzle.piece,
                      .closed = puzzle.closed,
                      .trail = puzzle.trail,
                      .labels = puzzle.labels,
                      .spells = puzzle.spells};
    REQUIRE(result.puzzle.has_value() == (solutions(bare) > 0));
    if (!result.puzzle) continue;
    REQUIRE(test::reference_solutions(*result.puzzle, 2) ==
            std::vector<Path>{result.puzzle->solution});
    if (thins) REQUIRE(redundant_in(*result.puzzle).empty());
    if (!thins && solutions(puzzle) > 0) REQUIRE(result.removed.empty());
    if (!thins && solutions(puzzle) == 1) REQUIRE(result.puzzle->clues == puzzle.clues);
  }
}

TEST_CASE("thinning a puzzle with many solutions says that it added clues, and why") {
  const Repair result = thin(read_puzzle("piece: king\n1 . .\n. . .\n. . 9\n"));
  REQUIRE(!result.added.empty());
  CHECK_THAT(result.changes.back(), ContainsSubstring("added "));
  CHECK_THAT(result.changes.back(), ContainsSubstring("there was more than one solution"));
}

TEST_CASE("repair keeps the solution that the setter recorded") {
  Puzzle puzzle = read_puzzle("piece: king\n1 . .\n. . .\n. . 9\n");
  for (const Path& meant : test::reference_solutions(puzzle, 10)) {
    puzzle.solution = meant;
    CHECK(repair(puzzle).puzzle.value_or(Puzzle()).solution == meant);
  }
}

TEST_CASE("repair corrects a mistyped clue rather than its victims") {
  const Repair result = repair(read_puzzle("piece: wazir\n1 2 3 4\n8 7 6 .\n9 5 11 12\n"));
  CHECK(result.removed.clues == Clues{{{2, 1}, 5}});
  CHECK(result.added.clues == Clues{{{2, 1}, 10}});
}

TEST_CASE("an explanation without suggestions still counts") {
  const Puzzle puzzle = read_puzzle("piece: king\n1 . .\n. . .\n. . 9\n");
  const Explanation why = explain_parts(puzzle, {.suggested = false});
  CHECK(why.complete);
  CHECK(why.suggested.empty());
  CHECK(why.solution_count == test::reference_solutions(puzzle, solution_count_cap).size());
}

TEST_CASE("a limit is reported, and nothing is claimed") {
  const Puzzle puzzle{.board = Board({7, 7})};
  CHECK(!explain(puzzle, {.work = 10}).complete);
  const Repair result = repair(puzzle, {.work = 10});
  CHECK(!result.complete);
  CHECK(!result.puzzle);
}

}  // namespace
}  // namespace leaper
