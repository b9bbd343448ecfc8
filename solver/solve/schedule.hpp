#pragma once

#include <memory>
#include <string>
#include <vector>

#include "leaper/solve.hpp"

#include "search/engine.hpp"

namespace leaper {

/// How to look for a problem's solutions.
struct Query {
  SolveMethod method = SolveMethod::automatic;
  Shard shard;
  /// Whether to use only the caller's thread, whatever the limits allow.
  bool on_one_thread = false;
  /// A solution that the caller has already, and is not to be given.
  const Order* known = nullptr;
  /// If not empty, a promise that any other solution numbers one of these nodes differently, as
  /// it must when they held the clues just taken from a unique puzzle. It speeds the search.
  std::vector<int> suspects;
  /// Only where CycleGraph suits the problem.
  Seed seed;
};

struct Conclusion {
  Ending ending = Ending::cut_short;
  /// Why there is no solution, if an argument showed it.
  std::string reason;
};

/// Lets every engine that suits the problem take turns, and gives each solution once. On one
/// thread, the solutions and the work spent are the same on any machine.
Conclusion run_schedule(const Problem& problem, const Query& query, Meter& meter,
                        const OnOrder& on_order);

/// The same as an exact engine, for a caller that wants to pause it.
std::unique_ptr<Engine> make_schedule(const Problem& problem, Query query, Meter& meter,
                                      OnOrder on_order);

/// The work of setting up a search, which the search itself does not charge.
std::uint64_t setup_work(const Problem& problem);

/// For a caller that needs no reason and has no query.
Ending find_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                      SolveMethod method = SolveMethod::automatic);

/// A designer's question: is `known` the only solution? The fields are those of Query.
struct SecondSolutionQuery {
  const Order& known;
  std::vector<int> suspects;
};

struct SecondSolution {
  /// Unique, multiple or unknown.
  Verdict verdict = Verdict::unknown;
  /// If multiple, a solution other than the known one.
  Order order;
};

/// It uses one thread.
SecondSolution find_second_solution(const Problem& problem, const SecondSolutionQuery& question,
                                    Meter& meter);

}  // namespace leaper
