// A false "unique" needs a wrong explanation in a proof of some length, which small boards never
// have. So these tests take clues from large puzzles until none can go, and audit the search there.

#include <algorithm>
#include <map>
#include <stdexcept>

#include "leaper/design.hpp"
#include "leaper/formats.hpp"

#include "rules/default_piece.hpp"
#include "search/cdcl/parallel_search.hpp"
#include "solve/schedule.hpp"
#include "support/catch.hpp"
#include "support/random_puzzle.hpp"

namespace leaper {
namespace {

constexpr std::uint64_t work_to_take_a_clue = 30'000;
constexpr std::uint64_t work_to_audit = 1'500'000;
constexpr int clues_tried = 3;

using Counters = std::map<std::string, std::uint64_t, std::less<>>;

// How many solutions the audited search finds, up to two, or nothing if it gives up.
std::optional<int> audited_count(const Problem& problem, const Order& known, Counters& counters) {
  const search::Model model(problem);
  REQUIRE_FALSE(model.impossible());
  if (!model.solved_order().empty()) return 1;
  Limits limits{.work = work_to_audit};
  limits.on_statistic = [&](std::string_view name, std::uint64_t amount) {
    counters[std::string(name)] += amount;
  };
  Meter meter(limits);
  int found = 0;
  const Ending ending = search::search_to_end(search::CdclSolver(model, {.known_solution = &known}),
                                              meter, [&](const Order&) { return ++found < 2; });
  return ending == Ending::cut_short ? std::nullopt : std::optional(found);
}

// The problem with a clue, or a waypoint, on each node that is `given`.
Problem with_givens(Problem problem, const Order& solution, const std::vector<bool>& given) {
  const bool waypoints = !problem.waypoints.empty();
  problem.waypoints.clear();
  for (int place = 0; place < problem.size(); ++place) {
    const int node = solution[place];
    problem.clues[node] = given[node] && !waypoints ? place : Problem::blank;
    if (given[node] && waypoints) problem.waypoints.push_back(node);
  }
  return problem;
}

struct Minimal {
  std::vector<bool> given;
  /// For clues that had to stay: the node, and a second solution that there is without it.
  std::vector<std::pair<int, Order>> needed;
};

// The problem is unique with the clues `given`.
Minimal take_clues(const Problem& problem, const Order& solution, const std::vector<bool>& given,
                   Random& random) {
  Minimal minimal{given};
  std::vector<int> nodes(solution.begin() + 1, solution.end() - 1);
  random.shuffle(nodes);
  if (problem.waypoints.empty() && !problem.closed) nodes.push_back(solution.front());
  for (const int node : nodes) {
    if (!given[node]) continue;
    minimal.given[node] = false;
    const Limits limits{.work = work_to_take_a_clue};
    Meter meter(limits);
    const SecondSolution second =
        find_second_solution(with_givens(problem, solution, minimal.given), {solution}, meter);
    minimal.given[node] = second.verdict != Verdict::unique;
    if (second.verdict == Verdict::multiple) minimal.needed.emplace_back(node, second.order);
  }
  return minimal;
}

struct Tally {
  Counters counters;
  int searches = 0;
  int undecided = 0;
};

// It starts from the puzzle's own clues if they are unique, and otherwise from a full grid.
void audit(const Puzzle& puzzle, bool is_unique, Random& random, Tally& tally) {
  INFO(write_puzzle(puzzle, Format::json));
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  Order solution;
  for (const Cell cell : puzzle.solution) solution.push_back(problem.graph->node(cell));
  std::vector<bool> first_given(problem.size(), !is_unique);
  for (const auto& [cell, number] : puzzle.clues) first_given[problem.graph->node(cell)] = true;

  const auto require_count = [&](const std::vector<bool>& given, const Order& known, int expected) {
    const auto count = audited_count(with_givens(problem, solution, given), known, tally.counters);
    ++tally.searches;
    tally.undecided += int{!count};
    REQUIRE(count.value_or(expected) == expected);
  };
  Minimal minimal = take_clues(problem, solution, first_given, random);
  require_count(minimal.given, solution, 1);
  random.shuffle(minimal.needed);
  minimal.needed.resize(std::min<std::size_t>(minimal.needed.size(), clues_tried));
  for (const auto& [node, second] : minimal.needed) {
    std::vector<bool> given = minimal.given;
    given[node] = false;
    require_count(given, second, 2);
  }
}

TEST_CASE("no reasoning excludes a known solution, under any rule", "[audit]") {
  Tally tally;
  Random random(1);
  for (int left = 80; left > 0;) {
    Puzzle puzzle = test::random_puzzle(random, 130, test::RuleMix::all());
    if (puzzle.board.open_count() < 60) continue;
    if (!search::Model::can_hold(compile(puzzle, numbered_piece(puzzle)))) continue;
    const SolveResult solved = solve(puzzle, {}, {.work = 10 * work_to_take_a_clue});
    if (solved.solutions.empty()) continue;
    puzzle.solution = solved.solutions.front();
    audit(puzzle, false, random, tally);
    --left;
  }
  CHECK(tally.undecided * 10 < tally.searches);
  CHECK(tally.counters["conflicts"] > 10'000);
  for (const char* rule : {"support", "edge_pairs", "degrees", "all_different", "no_subtour",
                           "waypoints", "move_conditions", "clauses"}) {
    INFO(rule);
    CHECK(tally.counters[std::string("removed_by_") + rule] > 100);
  }
}

TEST_CASE("no reasoning excludes a known solution whose numbers fill several blocks", "[audit]") {
  Tally tally;
  Random random(1);
  for (const char* board :
       {R"({"size":"26x27"})", R"({"size":"20x20","piece":"wazir"})",
        R"({"size":"18x18","piece":"knight","closed":true})",
        R"({"size":"17x17","piece":"horse","wrap":"both"})", R"({"size":"18x18","shape":"hex"})"}) {
    audit(design_one({.base = read_puzzle(board), .grade = Grade::easy}).value(), true, random,
          tally);
  }
  CHECK(tally.undecided * 10 < tally.searches);
  CHECK(tally.counters["conflicts"] > 1'000);
}

TEST_CASE("the audit objects to a known solution that is none", "[audit]") {
  const Puzzle puzzle = read_puzzle(R"({"size":"3x3","links":[["r1c1","r2c2"]]})");
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  const Order without_the_link{0, 1, 2, 5, 4, 3, 6, 7, 8};
  Counters counters;
  CHECK_THROWS_AS(audited_count(problem, without_the_link, counters), std::logic_error);
}

}  // namespace
}  // namespace leaper
