#include "leaper/count.hpp"

#include <array>
#include <set>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/route.hpp"

#include "count/tally.hpp"
#include "graph/cycle_graph.hpp"
#include "support/catch.hpp"
#include "support/random_tours.hpp"
#include "tour/tour_problem.hpp"

namespace leaper {
namespace {

using test::empty_board;

/// How many of the tours differ by more than their start and direction.
std::size_t different_cycles(const std::vector<Path>& tours) {
  std::set<std::set<CellPair>> cycles;
  for (const Path& tour : tours) {
    std::set<CellPair> moves;
    for (std::size_t at = 0; at < tour.size(); ++at)
      moves.emplace(tour[at], tour[(at + 1) % tour.size()]);
    cycles.insert(moves);
  }
  return cycles.size();
}

/// The last is the frontier, if that suits.
std::vector<CountMethod> methods_for(const Puzzle& puzzle) {
  std::vector methods{CountMethod::subsets, CountMethod::enumerate, CountMethod::automatic};
  if (misplaced_end(puzzle) ||
      CycleGraph::suits(TourProblem(puzzle, puzzle.piece.value_or(Piece("king"))).problem)) {
    methods.push_back(CountMethod::frontier);
  }
  return methods;
}

std::uint64_t number(const std::optional<std::string>& decimal) {
  return std::stoull(decimal.value_or("unknown"));
}

TEST_CASE("every method counts what plain search lists, under any rules") {
  Random random(1);
  int with_cycles = 0;
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = test::random_tour_puzzle(random, 7, test::RuleMix::all());
    INFO(write_puzzle(puzzle, Format::json));
    const std::vector<Path> tours = test::reference_tours(puzzle);
    for (const CountMethod method : methods_for(puzzle)) {
      CAPTURE(method);
      const CountResult result = count_solutions(puzzle, {method});
      REQUIRE(number(result.count) == tours.size());
      const bool cyclic = puzzle.closed && puzzle.clues.empty() && !puzzle.from && !puzzle.to;
      REQUIRE(result.cycles.has_value() == cyclic);
      if (cyclic) REQUIRE(number(result.cycles) == different_cycles(tours));
      with_cycles += cyclic && !tours.empty() ? 1 : 0;
    }
  }
  CHECK(with_cycles > 200);
}

TEST_CASE("the two kinds of dynamic programming agree on boards too rich to list") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = test::random_tour_puzzle(random, 12, test::RuleMix::all());
    INFO(write_puzzle(puzzle, Format::json));
    const CountResult by_subsets = count_solutions(puzzle, {CountMethod::subsets});
    const CountResult by_other = count_solutions(puzzle, {methods_for(puzzle).back()});
    REQUIRE(by_other.count == by_subsets.count);
    REQUIRE(by_other.cycles == by_subsets.cycles);
  }
}

TEST_CASE("shards add up, by every method") {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    const Puzzle puzzle = test::random_tour_puzzle(random, 7, test::RuleMix::all());
    INFO(write_puzzle(puzzle, Format::json));
    const CountResult whole = count_solutions(puzzle);
    for (const CountMethod method : methods_for(puzzle)) {
      std::uint64_t count = 0;
      std::optional<std::uint64_t> cycles;
      for (int index = 0; index < 3; ++index) {
        const CountResult part = count_solutions(puzzle, {method, {index, 3}});
        count += number(part.count);
        if (part.cycles) cycles = cycles.value_or(0) + number(part.cycles);
      }
      CAPTURE(method);
      REQUIRE(count == number(whole.count));
      if (cycles) REQUIRE(cycles == number(whole.cycles));
    }
  }
}

TEST_CASE("two halves make the count of one sweep, in any number of shards") {
  Random random(4);
  int divided = 0;
  for (int round = 0; round < 300; ++round) {
    const char* piece = random.pick(std::array{"wazir", "king", "knight", "horse", "WD", "W[1,1]"});
    Puzzle puzzle =
        empty_board({random.between(2, 4), random.between(4, 7)}, piece, round % 2 == 0);
    if (random.one_in(2)) scatter_thieves(puzzle, random.between(1, 2), random.next());
    if (random.one_in(3)) puzzle.from = random.pick(puzzle.board.open_cells());
    if (random.one_in(3)) puzzle.to = random.pick(puzzle.board.open_cells());
    INFO(write_puzzle(puzzle, Format::json));
    const std::uint64_t whole = number(count_solutions(puzzle, {CountMethod::frontier}).count);
    const int shards = random.between(2, 7);
    std::uint64_t sum = 0;
    for (int index = 0; index < shards; ++index) {
      const std::uint64_t part =
          number(count_solutions(puzzle, {CountMethod::frontier, {index, shards}}).count);
      sum += part;
      divided += index == 0 && part > 0 && part < whole ? 1 : 0;
    }
    REQUIRE(sum == whole);
  }
  CHECK(divided > 100);
}

TEST_CASE("halves are joined exactly when their counts have many words") {
  const Puzzle puzzle = empty_board({4, 201}, "wazir", true);
  const auto cycles = [&](Shard shard) {
    return Natural(count_solutions(puzzle, {.shard = shard}).cycles.value_or("0"));
  };
  CHECK(cycles({0, 2}) + cycles({1, 2}) == cycles({}));
  CHECK(cycles({0, 2}) > Natural(1) << 200);
}

TEST_CASE("a count that does not fit the memory is done in passes") {
  const Limits limits{.memory = 5'000'000, .threads = GENERATE(1, 2)};
  CHECK(count_solutions(empty_board({6, 8}, "knight", true), {}, limits).cycles == "55488142");
}

TEST_CASE("published counts come out") {
  // OEIS A165134, A175881, A158651 and A003763.
  CHECK(count_solutions(empty_board({6, 6}, "knight", false)).count == "6637920");
  CHECK(count_solutions(empty_board({6, 7}, "knight", true)).cycles == "1067638");
  CHECK(count_solutions(empty_board({5, 5}, "king", false)).count == "729237344");
  CHECK(count_solutions(empty_board({14, 14}, "wazir", true)).cycles ==
        "56126499620491437281263608");
}

TEST_CASE("a count of many words is exact") {
  // A wazir has 2^(n/2 - 1) cycles on 3xn.
  CHECK(count_solutions(empty_board({3, 402}, "wazir", true)).cycles ==
        "1606938044258990275541962092341162602522202993782792835301376");
}

TEST_CASE("a frontier of many words is exact") {
  // One-way moves double the frontier.
  Puzzle puzzle = empty_board({5, GENERATE(4, 5)}, "horse", false);
  puzzle.board.set_thief({2, 2});
  puzzle.board.wrap = Wrap::horizontal;
  const std::uint64_t count = number(count_solutions(puzzle, {CountMethod::frontier}).count);
  CHECK(count > 0);
  CHECK(count == number(count_solutions(puzzle, {CountMethod::subsets}).count));
}

TEST_CASE("the solutions with a clue in each possible place add up to the whole") {
  Puzzle puzzle =
      GENERATE(empty_board({4, 4}, "king", false), empty_board({2, 33}, "wazir", false));
  const std::uint64_t whole = number(count_solutions(puzzle).count);
  std::uint64_t sum = 0;
  for (const Cell cell : puzzle.board.open_cells()) {
    puzzle.clues = {{cell, 6}};
    sum += number(count_solutions(puzzle, {CountMethod::subsets}).count);
  }
  CHECK(sum == whole);
}

TEST_CASE("threads change no count") {
  CHECK(count_solutions(empty_board({6, 8}, "knight", true), {}, {.threads = 3}).cycles ==
        "55488142");
}

TEST_CASE("subsets that find little to merge soon give way to enumeration") {
  const Puzzle puzzle = read_puzzle(R"({"piece": "knight", "grid": [
      "23 . . . . . 7 4", ". . . . . . . 61", "47 . . . . . . .", ". . . . . . . .",
      ". . . . . . . .", ". . . . . . . .", "19 . . . . . . .", "54 . . . . . 38 ."]})");
  CHECK(count_solutions(puzzle, {}, {.work = 5'000'000}).count == "31524");
}

TEST_CASE("a count that runs out of work or memory is unknown") {
  const Puzzle puzzle = empty_board({8, 8}, "knight", true);
  for (const CountMethod method : methods_for(puzzle)) {
    const CountResult result = count_solutions(puzzle, {method}, {.work = 20'000});
    CHECK_FALSE((result.count || result.cycles || result.out_of_memory));
  }
  const CountResult result = count_solutions(puzzle, {}, {.memory = 4'000'000, .threads = 2});
  CHECK_FALSE(result.count);
  CHECK(result.out_of_memory);
}

TEST_CASE("a method that does not suit is refused") {
  Puzzle puzzle = empty_board({40, 40}, "knight", false);
  CHECK_THROWS_WITH(count_solutions(puzzle, {CountMethod::subsets}), ContainsSubstring("256"));
  CHECK_THROWS_WITH(count_solutions(puzzle, {CountMethod::frontier}),
                    ContainsSubstring("too wide"));
  puzzle.clues[{0, 0}] = 5;
  CHECK_THROWS_WITH(count_solutions(puzzle, {CountMethod::frontier}),
                    ContainsSubstring("no clues"));
  CHECK_THROWS_AS(count_solutions(puzzle, {.shard = {4, 4}}), Error);
}

}  // namespace
}  // namespace leaper
