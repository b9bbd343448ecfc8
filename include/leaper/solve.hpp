#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

// Every solution has passed the verifier, and has 1 on Puzzle::from and its last number on
// Puzzle::to, where those are set.
// A puzzle that is invalid or too large throws Error.

enum class SolveMethod {
  /// The fastest: every engine that suits the puzzle, by turns.
  automatic,
  /// Backtracking over propagation alone.
  backtrack,
  /// CaDiCaL, as an independent second opinion.
  sat,
  /// Backtracking over 256 nodes at once. It throws Error for a move that depends on the trail, or
  /// for a large board with very few clues.
  bitsliced,
};

/// `unique` and `none` are proofs. `unknown` means that a limit was reached first.
enum class Verdict { unique, multiple, none, unknown };

std::string_view to_string(Verdict verdict);

struct CheckResult {
  Verdict verdict = Verdict::unknown;
  /// One if unique and two if multiple. If unknown, the one found so far, if any.
  std::vector<Path> solutions;
  /// The steps of search spent, as Limits::work counts them.
  std::uint64_t work = 0;
  /// Why there is no solution, in one line fit to show to a user, if there is a simple reason.
  std::string reason;
};

/// Decides whether the puzzle has exactly one solution.
CheckResult check(const Puzzle& puzzle, const Limits& limits = {},
                  SolveMethod method = SolveMethod::automatic);

struct SolveOptions {
  /// Stop after this many solutions; Limits::unlimited finds them all.
  std::uint64_t limit = 1;
  SolveMethod method = SolveMethod::automatic;
  Shard shard;
  /// If set, it gets each solution as it is found, and SolveResult::solutions stays empty.
  std::function<void(const Path&)> on_solution;
};

struct SolveResult {
  std::vector<Path> solutions;
  std::uint64_t found = 0;
  /// The search found `limit` solutions, or proved that there are no more than it found.
  bool complete = false;
  /// Why there is no solution, as in CheckResult.
  std::string reason;
};

/// Finds solutions, each once.
SolveResult solve(const Puzzle& puzzle, const SolveOptions& options = {},
                  const Limits& limits = {});

}  // namespace leaper
