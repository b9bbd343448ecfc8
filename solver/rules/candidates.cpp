#include "leaper/puzzle.hpp"

#include "support/graphemes.hpp"

namespace leaper {

bool may_hold(const Puzzle& puzzle, Cell cell, int number) {
  const auto allowed = puzzle.allowed.find(cell);
  if (allowed != puzzle.allowed.end() && !allowed->second.contains(number)) return false;
  if (!puzzle.spells.empty()) {
    const auto label = puzzle.labels.find(cell);
    if (label == puzzle.labels.end() || number < 1 || number > std::ssize(puzzle.spells) ||
        caseless(label->second) != caseless(puzzle.spells[number - 1]))
      return false;
  }
  const auto ray = puzzle.rays.find(number);
  return ray == puzzle.rays.end() || ray->second.contains(cell);
}

}  // namespace leaper
