#include "support/agreement.hpp"

#include <algorithm>

#include "rules/default_piece.hpp"
#include "search/search.hpp"
#include "support/reference.hpp"

namespace leaper::test {
namespace {

constexpr std::size_t cap = 20;
constexpr int most_for_reference = 14;
constexpr std::uint64_t work_limit = 3'000'000;
constexpr std::uint64_t reference_steps = 300'000;
constexpr int shards = 3;

// Nothing if the search did not finish.
using Listing = std::optional<std::vector<Path>>;

Listing list(const Puzzle& puzzle, SolveOptions options, const Limits& limits) {
  options.limit = cap;
  SolveResult result = solve(puzzle, options, limits);
  std::sort(result.solutions.begin(), result.solutions.end());
  return result.complete ? Listing(result.solutions) : std::nullopt;
}

Listing list_by_shards(const Puzzle& puzzle) {
  std::vector<Path> all;
  for (int index = 0; index < shards; ++index) {
    const Listing part = list(puzzle, {.shard = {index, shards}}, {.work = work_limit});
    if (!part) return std::nullopt;
    all.insert(all.end(), part->begin(), part->end());
  }
  std::sort(all.begin(), all.end());
  return all;
}

// At the cap, two searches need only agree that there are that many.
bool differs(const Listing& found, const std::vector<Path>& expected) {
  if (!found) return false;
  if (std::adjacent_find(found->begin(), found->end()) != found->end()) return true;
  return expected.size() == cap ? found->size() < cap : *found != expected;
}

bool rival_differs(const Puzzle& puzzle, const Path& known, Verdict expected) {
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  Order order;
  for (const Cell cell : known) order.push_back(problem.graph->node(cell));
  const Limits limits{.work = work_limit};
  Meter meter(limits);
  const Verdict verdict = find_second_solution(problem, {order}, meter).verdict;
  return verdict != Verdict::unknown && verdict != expected;
}

}  // namespace

Comparison compare_searches(const Puzzle& puzzle) {
  const Limits bounded{.work = work_limit};
  const Listing by_sat = list(puzzle, {.method = SolveMethod::sat}, bounded);
  if (!by_sat) return {};
  const std::vector<Path>& expected = *by_sat;
  const Verdict verdict = expected.empty()       ? Verdict::none
                          : expected.size() == 1 ? Verdict::unique
                                                 : Verdict::multiple;
  const Listing learned = list(puzzle, {}, bounded);
  if (differs(learned, expected)) return {verdict, "clause learning"};
  if (learned && differs(list(puzzle, {}, {.threads = 2}), expected))
    return {verdict, "two threads"};
  if (differs(list(puzzle, {.method = SolveMethod::backtrack}, bounded), expected)) {
    return {verdict, "backtracking"};
  }
  if (expected.size() < cap && differs(list_by_shards(puzzle), expected))
    return {verdict, "shards"};
  const bool is_small = puzzle.board.open_count() <= most_for_reference;
  const Listing by_reference =
      is_small ? reference_solutions(puzzle, cap, reference_steps) : Listing();
  if (differs(by_reference, expected)) return {verdict, "the reference"};
  if (!expected.empty() && rival_differs(puzzle, expected.front(), verdict)) {
    return {verdict, "the search for a rival"};
  }
  return {learned && (by_reference || !is_small) ? verdict : Verdict::unknown};
}

}  // namespace leaper::test
