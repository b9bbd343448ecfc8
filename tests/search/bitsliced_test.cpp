#include <fstream>
#include <map>
#include <mutex>
#include <set>

#include "leaper/formats.hpp"
#include "leaper/solve.hpp"

#include "rules/default_piece.hpp"
#include "search/bitsliced/lanes.hpp"
#include "solve/schedule.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

namespace bitsliced = search::bitsliced;

Puzzle hard_puzzle(const std::string& id) {
  std::ifstream file(LEAPER_SOURCE_DIR "/tests/bench/sets/hard.jsonl");
  PuzzleReader reader(file, "hard");
  for (;;) {
    Puzzle puzzle = reader.next().value().puzzle.value();
    if (puzzle.id == id) return puzzle;
  }
}

struct Listed {
  std::set<Order> solutions;
  std::map<std::string, std::uint64_t> statistics;
};

Listed list_all(const Puzzle& puzzle, const Query& query, int threads = 1) {
  Listed listed;
  std::mutex mutex;
  Limits limits{.threads = threads};
  limits.on_statistic = [&](std::string_view name, std::uint64_t amount) {
    const std::lock_guard lock(mutex);
    listed.statistics[std::string(name)] += amount;
  };
  Meter meter(limits);
  const OnOrder keep = [&](const Order& order) { return listed.solutions.insert(order).second; };
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  REQUIRE(run_schedule(problem, query, meter, keep).ending == Ending::exhausted);
  return listed;
}

TEST_CASE("a transposition gives each lane its own word") {
  Random random(1);
  bitsliced::LanesArray rows(word_bits);
  for (bitsliced::Lanes& row : rows) {
    for (int word = 0; word < Block::words; ++word)
      row.words[word] = Random::mix(random.below(1 << 30));
  }
  bitsliced::LanesArray turned = rows;
  bitsliced::transpose(turned.data());
  int wrong = 0;
  for (int lane = 0; lane < bitsliced::lane_count; ++lane) {
    for (int row = 0; row < word_bits; ++row) {
      const Word before = rows[row].words[lane / word_bits] >> lane % word_bits;
      wrong += int{(before & 1) != (turned[lane % word_bits].words[lane / word_bits] >> row & 1)};
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("slicing leads on a hard knight's puzzle, and never starts on a king's") {
  Listed knight = list_all(hard_puzzle("knight-10x10-11-0"), {});
  CHECK(knight.solutions.size() == 1);
  CHECK(knight.statistics["sliced_nodes"] > 10 * knight.statistics["conflicts"]);
  Listed king = list_all(hard_puzzle("king-15x15-11-1"), {});
  CHECK(king.statistics["conflicts"] > 200);
  CHECK(king.statistics["sliced_nodes"] == 0);
}

TEST_CASE("each solution comes once, though both engines and several threads find them") {
  // With few solutions both engines run to the end. With many, one goes on alone.
  Puzzle few = hard_puzzle("knight-10x10-11-2");
  few.clues.erase(few.clues.begin());
  const Puzzle many{.board = Board({5, 6}), .piece = Piece("knight"), .clues = {{{0, 0}, 1}}};
  for (const auto& [puzzle, count] : {std::pair(few, 18), std::pair(many, 4542)}) {
    const std::set<Order> expected = list_all(puzzle, {.method = SolveMethod::backtrack}).solutions;
    REQUIRE(expected.size() == count);
    for (const int threads : {1, 3}) {
      for (const SolveMethod method : {SolveMethod::automatic, SolveMethod::bitsliced}) {
        Listed listed = list_all(puzzle, {.method = method}, threads);
        CHECK(listed.statistics["sliced_nodes"] > 0);
        CHECK(listed.solutions == expected);
      }
    }
  }
}

TEST_CASE("slicing answers a designer's question about the cells that lost their clues") {
  const Puzzle unique = hard_puzzle("knight-10x10-11-2");
  const Order known = *list_all(unique, {}).solutions.begin();
  Puzzle puzzle = unique;
  std::vector<int> suspects;
  for (int i = 0; i < 2; ++i) {
    suspects.push_back(known[puzzle.clues.begin()->second - 1]);
    puzzle.clues.erase(puzzle.clues.begin());
  }
  std::set<Order> others = list_all(puzzle, {}).solutions;
  REQUIRE(others.erase(known) == 1);
  REQUIRE_FALSE(others.empty());
  const Query query{.method = SolveMethod::bitsliced, .known = &known, .suspects = suspects};
  CHECK(list_all(puzzle, query).solutions == others);
}

TEST_CASE("slicing says which puzzles it cannot take") {
  CHECK_THROWS_WITH(check(read_puzzle(R"({"size":"3x3","piece":"queen","trail":true})"), {},
                          SolveMethod::bitsliced),
                    ContainsSubstring("trail"));
  CHECK_THROWS_WITH(check(read_puzzle(R"({"size":"30x30"})"), {}, SolveMethod::bitsliced),
                    ContainsSubstring("so large a board"));
}

}  // namespace
}  // namespace leaper
