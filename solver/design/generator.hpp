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
  std::optional<TouredBoard> draw_board(Random& random, Meter& meter, std::string& reason) const;
  /// `plain_tours` counts the latest tours in a row that left a kind of move unused.
  std::optional<Candidate> attempt(const TouredBoard& toured, int& plain_tours, Random& random,
                                   Meter& meter) const;
  Candidate sparsest(const Candidate& start, std::uint64_t seed, const Limits& limits) const;
  [[noreturn]] void give_up(int tries, bool had_tour, const std::string& reason) const;

  Specification spec_;
  /// Unless thieves or arrows are drawn for each puzzle.
  std::optional<TouredBoard> fixed_board_;
};

}  // namespace leaper::designing
