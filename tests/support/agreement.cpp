#include "support/agreement.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include "rules/default_piece.hpp"
#include "solve/schedule.hpp"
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
bool differs(const std::vector<Path>& found, const std::vector<Path>& expected) {
  if (std::adjacent_find(found.begin(), found.end()) != found.end()) return true;
  return expected.size() == cap ? found.size() < cap : found != expected;
}

Verdict second_solution_verdict(const Puzzle& puzzle, const Path& known) {
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  Order order;
  for (const Cell cell : known) order.push_back(problem.graph->node(cell));
  const Limits limits{.work = work_limit};
  Meter meter(limits);
  return find_second_solution(problem, {order}, meter).verdict;
}

}  // namespace

std::optional<std::string> Agreement::compare(const Puzzle& puzzle) {
  ++puzzles_;
  const Limits bounded{.work = work_limit};
  const Listing by_sat = list(puzzle, {.method = SolveMethod::sat}, bounded);
  count("CaDiCaL", by_sat.has_value());
  if (!by_sat) return std::nullopt;
  const std::vector<Path>& expected = *by_sat;
  const Verdict verdict = expected.empty()       ? Verdict::none
                          : expected.size() == 1 ? Verdict::unique
                                                 : Verdict::multiple;
  ++verdicts_[verdict];
  std::optional<std::string> fault;
  const auto judge = [&](const std::string& way, const Listing& found) {
    if (found && !fault && differs(*found, expected)) fault = way;
    return count(way, found.has_value());
  };

  // A limit on work would turn the threads off, so they get only what one thread could finish.
  if (judge("clause learning", list(puzzle, {}, bounded))) {
    std::atomic<std::uint64_t> splits = 0;
    Limits threaded{.threads = 2};
    threaded.on_statistic = [&](std::string_view name, std::uint64_t amount) {
      if (name == "splits") splits += amount;
    };
    judge("two threads", list(puzzle, {}, threaded));
    split_searches_ += splits > 0 ? 1 : 0;
  }
  judge("backtracking", list(puzzle, {.method = SolveMethod::backtrack}, bounded));
  if (!compile(puzzle, numbered_piece(puzzle)).graph->has_conditions()) {
    judge("bit-sliced backtracking", list(puzzle, {.method = SolveMethod::bitsliced}, bounded));
  }
  if (expected.size() < cap) judge("shards", list_by_shards(puzzle));
  if (puzzle.board.open_count() <= most_for_reference) {
    judge("the reference", reference_solutions(puzzle, cap, reference_steps));
  }
  if (!expected.empty()) {
    const std::string way = "the search for a second solution";
    const Verdict found = second_solution_verdict(puzzle, expected.front());
    if (count(way, found != Verdict::unknown) && found != verdict && !fault) fault = way;
  }
  return fault;
}

bool Agreement::count(const std::string& way, bool decided) {
  ++attempts_[way].made;
  attempts_[way].undecided += decided ? 0 : 1;
  return decided;
}

std::optional<std::string> Agreement::shortfall(double most_undecided) const {
  for (const auto& [way, attempts] : attempts_) {
    if (attempts.undecided > most_undecided * attempts.made) {
      return fmt::format("{} gave up on {} of {} puzzles", way, attempts.undecided, attempts.made);
    }
  }
  constexpr int rarest = 30;
  for (const Verdict verdict : {Verdict::unique, Verdict::multiple, Verdict::none}) {
    if (!verdicts_.contains(verdict) || verdicts_.at(verdict) * rarest < puzzles_) {
      return fmt::format("under one verdict in {} is \"{}\"", rarest, to_string(verdict));
    }
  }
  return std::nullopt;
}

std::string Agreement::summary() const {
  std::string text;
  for (const auto& [verdict, puzzles] : verdicts_) {
    text += fmt::format("{} {}, ", puzzles, to_string(verdict));
  }
  text += fmt::format("{} split between threads\n", split_searches_);
  for (const auto& [way, attempts] : attempts_) {
    text += fmt::format("{}: {} of {} undecided\n", way, attempts.undecided, attempts.made);
  }
  return text;
}

}  // namespace leaper::test
