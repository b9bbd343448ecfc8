#include "route/state_space.hpp"

#include <numeric>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/default_piece.hpp"

namespace leaper {
namespace {

// The longest time after which all the blinking patterns of a board may repeat together.
constexpr std::int64_t max_blinking_period = 1'000'000;
// The most that a board's cells, multiplied by that period, may come to.
constexpr std::int64_t max_route_states = std::int64_t{1} << 30;

/// 2 for "0101".
std::int64_t least_period(std::string_view pattern) {
  std::size_t period = 1;
  while (pattern.size() % period != 0 || !pattern.starts_with(pattern.substr(period))) ++period;
  return static_cast<std::int64_t>(period);
}

std::int64_t combined_period(const Board& board) {
  std::int64_t period = 1;
  for (const auto& [cell, pattern] : board.blinking) {
    period = std::lcm(period, least_period(pattern));
    if (period > max_blinking_period) {
      throw Error(fmt::format("with {}, the blinking patterns repeat together only after {} moves, "
                              "past the limit of {}",
                              to_string(cell), period, max_blinking_period),
                  cell);
    }
  }
  return period;
}

}  // namespace

StateSpace::StateSpace(const Puzzle& puzzle)
    : moves_(puzzle.board, travelling_piece(puzzle)),
      size_(puzzle.board.size()),
      period_(combined_period(puzzle.board)),
      wait_(puzzle.wait) {
  if (puzzle.trail && moves_.feels_trail()) {
    throw Error("a trail is for tours and numbered puzzles, not for routes");
  }
  if (states() > max_route_states) {
    throw Error(fmt::format("{} cells times a blinking period of {} are past the limit of {}",
                            size_.cells(), period_, max_route_states));
  }
}

}  // namespace leaper
