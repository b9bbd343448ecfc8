#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "design/candidate.hpp"

namespace leaper::designing {

struct Generated {
  Puzzle puzzle;
  /// Equal for turned, mirrored and reversed copies.
  std::uint64_t fingerprint = 0;
};

/// Makes one puzzle from each seed. It is safe to share between threads.
class Generator {
 public:
  /// Throws Error if the board has no tour. If a limit is reached first, make() gives nothing.
  Generator(Specification spec, const Limits& limits);

  /// Nothing if a limit was reached. Throws Error if a great many tries all fail.
  std::optional<Generated> make(std::uint64_t seed, const Limits& limits) const;

  /// Whether the request has so many puzzles that no batch will ever meet one twice.
  bool is_boundless(const Limits& limits) const;

 private:
  /// What the failed tries at one puzzle have shown.
  struct History {
    int tries = 0;
    bool had_tour = false;
    /// Why the latest board had no tour.
    std::string reason;
    /// The latest tours in a row that left a kind of move unused.
    int plain_tours = 0;
    /// See fit_walls().
    int wall_misses = 0;
    /// The tries that ended outside the band of scores, and the nearest of their scores.
    int score_misses = 0;
    std::optional<double> nearest_score;
  };

  std::optional<TouredBoard> draw_board(Random& random, Meter& meter, std::string& reason) const;
  std::optional<Candidate> attempt(const TouredBoard& toured, History& history, Random& random,
                                   Meter& meter) const;
  Candidate sparsest(const Candidate& start, std::uint64_t seed, const Limits& limits) const;
  [[noreturn]] void give_up(const History& history) const;

  Specification spec_;
  /// Unless thieves, arrows or walls are drawn for each puzzle.
  std::optional<TouredBoard> fixed_board_;
};

}  // namespace leaper::designing
