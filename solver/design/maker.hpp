#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "design/sketch.hpp"

namespace leaper::designing {

struct Made {
  Puzzle puzzle;
  /// Equal for turned, mirrored and reversed copies.
  std::uint64_t fingerprint = 0;
};

/// Makes one puzzle from each seed. It is safe to share between threads.
class Maker {
 public:
  /// Throws Error if the board has no tour. If a limit is reached first, make() gives nothing.
  Maker(Request request, const Limits& limits);

  /// Nothing if a limit was reached. Throws Error if a great many tries all fail.
  std::optional<Made> make(std::uint64_t seed, const Limits& limits) const;

  /// Whether the request has so many puzzles that no batch will ever meet one twice.
  bool is_boundless(const Limits& limits) const;

 private:
  std::optional<Stage> draw_stage(Random& random, Meter& meter, std::string& reason) const;
  std::optional<Sketch> attempt(const Stage& stage, Random& random, Meter& meter) const;
  Sketch sparsest(const Sketch& start, std::uint64_t seed, const Limits& limits) const;
  [[noreturn]] void give_up(int tries, bool had_tour, const std::string& reason) const;

  Request request_;
  /// Unless thieves or arrows are drawn for each puzzle.
  std::optional<Stage> fixed_stage_;
};

}  // namespace leaper::designing
