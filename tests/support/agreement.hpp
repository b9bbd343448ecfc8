#pragma once

#include <map>
#include <optional>
#include <string>

#include "leaper/puzzle.hpp"
#include "leaper/solve.hpp"

namespace leaper::test {

/// Compares the searches on puzzle after puzzle. One that gives up agrees with anything, so it also
/// counts how often each did.
class Agreement {
 public:
  /// Lists a puzzle's solutions, up to a cap, in every way we have: CaDiCaL, clause learning on one
  /// thread and on two, both kinds of backtracking, shards, and on a small board plain depth-first
  /// search. It also asks the designer's question about the first. Returns a way that differed from
  /// CaDiCaL.
  std::optional<std::string> compare(const Puzzle& puzzle);

  /// Why the comparisons so far show too little, if they do: a way gave up on more than this share
  /// of its puzzles, or some verdict was rare.
  std::optional<std::string> shortfall(double most_undecided) const;
  /// The verdicts, how often each way gave up, and the splits.
  std::string summary() const;
  /// On how many puzzles two threads divided the search between them.
  int split_searches() const { return split_searches_; }

 private:
  struct Attempts {
    int made = 0;
    int undecided = 0;
  };

  /// Counts an attempt, and returns `decided`.
  bool count(const std::string& way, bool decided);

  int puzzles_ = 0;
  int split_searches_ = 0;
  std::map<Verdict, int> verdicts_;
  std::map<std::string, Attempts> attempts_;
};

}  // namespace leaper::test
