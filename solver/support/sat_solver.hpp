#pragma once

#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <memory>
#include <span>

#include "support/meter.hpp"

namespace leaper {

/// CaDiCaL, which no other file includes. As in DIMACS, the caller numbers the variables from 1,
/// and a negative literal is a negated variable. Clauses can be added between calls of solve().
class SatSolver {
 public:
  enum class Answer { satisfiable, unsatisfiable, unknown };

  /// `meter` pays for solving, and must outlive this. So must `proof`, which gets a text DRAT proof
  /// of each clause that is learned; it is complete once this is destroyed.
  explicit SatSolver(Meter& meter, std::FILE* proof = nullptr);
  ~SatSolver();

  void add(std::span<const int> clause);
  void add(std::initializer_list<int> clause) { add(std::span(clause.begin(), clause.size())); }

  /// Gives up when the meter runs out, or has come past `stop_at`. A later call carries on.
  Answer solve(std::uint64_t stop_at = Limits::unlimited);
  /// After solve() has said `satisfiable`, and before the next add().
  bool is_true(int literal) const;

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace leaper
