#pragma once

#include <functional>

#include "leaper/solve.hpp"

#include "graph/problem.hpp"
#include "support/meter.hpp"

namespace leaper {

enum class Ending {
  /// Every solution has been given.
  exhausted,
  /// The caller wanted no more.
  satisfied,
  /// The meter ran out.
  cut_short,
};

/// Takes a solution, and returns whether to look for another.
using OnOrder = std::function<bool(const Order&)>;

/// Gives each solution once. Suits a few solutions of a problem that may be hard.
Ending find_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                      SolveMethod method = SolveMethod::automatic);

/// Gives each solution of a shard once, in constant memory. Suits a great many solutions.
Ending enumerate_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                           Shard shard = {});

/// A designer's question: is `known` the only solution?
struct SecondSolutionQuery {
  /// A solution of the problem.
  const Order& known;
  /// If not empty, a promise that any other solution numbers one of these nodes differently, as
  /// it must when they held the clues just taken from a unique puzzle. It speeds the search.
  std::vector<int> suspects;
};

struct SecondSolution {
  /// Unique, multiple or unknown.
  Verdict verdict = Verdict::unknown;
  /// If multiple, a solution other than the known one.
  Order order;
};

/// On one thread, the answer and the work spent are the same on any machine.
SecondSolution find_second_solution(const Problem& problem, const SecondSolutionQuery& question,
                                    Meter& meter);

}  // namespace leaper
