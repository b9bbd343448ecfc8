#include "leaper/solve.hpp"

#include <array>
#include <set>
#include <thread>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"

#include "support/agreement.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

constexpr std::array methods{SolveMethod::automatic, SolveMethod::backtrack, SolveMethod::sat,
                             SolveMethod::bitsliced};

std::uint64_t solutions_of(std::string_view text, SolveMethod method = SolveMethod::automatic) {
  const SolveResult result =
      solve(read_puzzle(text), {.limit = Limits::unlimited, .method = method});
  REQUIRE(result.complete);
  REQUIRE(std::set(result.solutions.begin(), result.solutions.end()).size() == result.found);
  return result.found;
}

test::Agreement require_agreement(int puzzles, int most_cells, double most_undecided) {
  test::Agreement agreement;
  for (int seed = 0; seed < puzzles; ++seed) {
    Random random(seed);
    const Puzzle puzzle = test::random_puzzle(random, most_cells, test::RuleMix::all());
    INFO(write_puzzle(puzzle, Format::json));
    REQUIRE(agreement.compare(puzzle).value_or("").empty());
  }
  INFO(agreement.summary());
  CHECK(agreement.shortfall(most_undecided).value_or("").empty());
  return agreement;
}

TEST_CASE("every search agrees on small random puzzles of every rule") {
  require_agreement(2000, 14, 0.03);
}

TEST_CASE("every search agrees on random puzzles large enough to learn from") {
  CHECK(require_agreement(150, 64, 0.1).split_searches() > 0);
}

TEST_CASE("the smallest boards") {
  for (const SolveMethod method : methods) {
    CHECK(solutions_of(R"({"size":"1x1"})", method) == 1);
    CHECK(solutions_of(R"({"size":"1x1","closed":true})", method) == 0);
    CHECK(solutions_of(R"({"size":"1x2"})", method) == 2);
    CHECK(solutions_of(R"({"size":"1x2","closed":true})", method) == 2);
    CHECK(solutions_of(R"({"size":"2x2","closed":true})", method) == 24);
    CHECK(solutions_of(R"({"size":"1x3","links":[["r1c1","r1c3"]]})", method) == 0);
  }
}

TEST_CASE("all solutions are listed once, however many there are") {
  CHECK(solutions_of(R"({"size":"5x5","piece":"knight"})") == 1728);        // OEIS A165134
  CHECK(solutions_of(R"({"size":"5x5","piece":"wazir"})") == 8648);         // OEIS A096969
  CHECK(solutions_of(R"({"size":"3x3"})", SolveMethod::backtrack) == 784);  // OEIS A158651
}

TEST_CASE("numbers carry from one word, and one block of words, to the next") {
  for (const int length : {62, 63, 64, 65, 253, 254, 255, 256, 257, 600}) {
    Puzzle ring{.board = Board({1, length}), .piece = Piece("wazir")};
    ring.board.wrap = Wrap::horizontal;
    ring.clues[{0, 0}] = length / 3;
    INFO(length);
    CHECK(solve(ring, {.limit = 9}).found == 2);
    ring.clues[{0, 1}] = length / 3 + 1;
    CHECK(check(ring).verdict == Verdict::unique);
  }
}

TEST_CASE("more than 64 waypoints keep their order") {
  // Waypoints 2 and 66 change places, on stretches that share a bit.
  Puzzle line{.board = Board({1, 140}), .piece = Piece("wazir"), .waypoints = true};
  for (int rank = 0; rank < 70; ++rank) line.clues[{0, rank == 69 ? 139 : 2 * rank}] = rank + 1;
  CHECK(check(line).verdict == Verdict::unique);
  std::swap(line.clues.at({0, 2}), line.clues.at({0, 130}));
  CHECK(check(line).verdict == Verdict::none);
}

TEST_CASE("a piece with more moves than a word has bits is solved too") {
  Puzzle puzzle{.board = Board({1, 70}), .piece = Piece("rook")};
  for (int col = 0; col < 67; ++col) puzzle.clues[{0, col}] = col + 1;
  CHECK(solve(puzzle, {.limit = Limits::unlimited}).found == 6);
}

TEST_CASE("a search that reaches a limit says unknown") {
  const Puzzle puzzle = read_puzzle(R"({"size":"12x12","piece":"knight"})");
  std::stop_source stopped;
  stopped.request_stop();
  for (const SolveMethod method : methods) {
    CHECK(check(puzzle, {.work = 10}, method).verdict == Verdict::unknown);
    CHECK(check(puzzle, Limits::seconds(0), method).verdict == Verdict::unknown);
    CHECK(check(puzzle, {.stop = stopped.get_token()}, method).verdict == Verdict::unknown);
  }
}

TEST_CASE("a puzzle past the limit, or with a route's rules, is refused") {
  CHECK_THROWS_WITH(check({.board = Board({101, 100})}), ContainsSubstring("limit of 10000"));
  CHECK_THROWS_AS(check({.board = Board({2, 2}), .wait = true}), Error);
}

TEST_CASE("different puzzles can be checked on different threads") {
  std::array<Puzzle, 4> puzzles;
  std::array<CheckResult, 4> results;
  Random random(1);
  for (Puzzle& puzzle : puzzles) puzzle = test::random_puzzle(random, 64);
  {
    std::array<std::jthread, 4> threads;
    for (std::size_t i = 0; i < threads.size(); ++i) {
      threads[i] = std::jthread([&, i] { results[i] = check(puzzles[i]); });
    }
  }
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    CHECK(results[i].solutions == check(puzzles[i]).solutions);
  }
}

}  // namespace
}  // namespace leaper
