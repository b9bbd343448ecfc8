#include "leaper/puzzle.hpp"

namespace leaper {

bool may_hold(const Puzzle& puzzle, Cell cell, int number) {
  const auto allowed = puzzle.allowed.find(cell);
  if (allowed != puzzle.allowed.end() && !allowed->second.contains(number)) return false;
  const auto ray = puzzle.rays.find(number);
  return ray == puzzle.rays.end() || ray->second.contains(cell);
}

}  // namespace leaper
