// A knight's move gains at most 2 along one axis and 3 along both together, and changes the colour
// of its cell. The least number of moves that these three facts allow can always be achieved, but
// for two targets that are too near.

#include <algorithm>
#include <cstdlib>

#include "leaper/error.hpp"
#include "leaper/route.hpp"

namespace leaper {

std::int64_t knight_distance(std::int64_t rows, std::int64_t cols) {
  constexpr std::int64_t farthest = 2'000'000'000'000'000'000;
  if (std::min(rows, cols) < -farthest || std::max(rows, cols) > farthest) {
    throw Error("a distance is past the limit of 2 * 10^18 rows or columns");
  }
  const std::int64_t longer = std::max(std::abs(rows), std::abs(cols));
  const std::int64_t shorter = std::min(std::abs(rows), std::abs(cols));
  if (longer == 1 && shorter == 0) return 3;
  if (longer == 2 && shorter == 2) return 4;
  const std::int64_t least = std::max((longer + 1) / 2, (longer + shorter + 2) / 3);
  return least + (least + longer + shorter) % 2;
}

}  // namespace leaper
