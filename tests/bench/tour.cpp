// Closed knight's tours, built and verified, beside one plain pass of Warnsdorff's rule.

#include "leaper/tour.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "support/stopwatch.hpp"

namespace {

using namespace leaper;

/// Walks from a corner, always to the neighbour with the fewest ways on, until it is stuck. Returns
/// how many cells it visited.
std::size_t warnsdorff_pass(int side) {
  constexpr std::int8_t unavailable = 100;
  const int width = side + 4;
  const std::array leaps{-2 * width + 1, -width + 2, width + 2,  2 * width + 1,
                         2 * width - 1,  width - 2,  -width - 2, -2 * width - 1};
  std::vector<std::int8_t> inside(width * width);
  for (int row = 2; row < side + 2; ++row) std::fill_n(&inside[row * width + 2], side, 1);
  std::vector<std::int8_t> ways(inside.size(), unavailable);
  for (std::size_t cell = 0; cell < ways.size(); ++cell) {
    if (inside[cell] == 0) continue;
    ways[cell] = 0;
    for (const int leap : leaps) ways[cell] += inside[cell + leap];
  }

  std::vector<int> path;
  path.reserve(side * side);
  for (int cell = 2 * width + 2, fewest = 0; fewest <= 8;) {
    path.push_back(cell);
    ways[cell] = unavailable;
    fewest = unavailable;
    for (const int leap : leaps) {
      if (--ways[path.back() + leap] >= fewest) continue;
      cell = path.back() + leap;
      fewest = static_cast<unsigned char>(ways[cell]);
    }
  }
  return path.size();
}

/// The least of a few runs, in milliseconds.
template <typename Work>
double time_of(const Work& work) {
  std::array<double, 5> times{};
  for (double& time : times) {
    const test::Stopwatch watch;
    work();
    time = watch.milliseconds();
  }
  return *std::min_element(times.begin(), times.end());
}

}  // namespace

int main() {
  std::size_t visited = 0;
  const double plain = time_of([&] { visited = warnsdorff_pass(1000); });
  fmt::print("1000x1000  Warnsdorff {:6.1f} ms  ({} cells)\n", plain, visited);
  bool found = true;
  double first = 0;
  for (const int side : {1000, 4000}) {
    const Puzzle puzzle{.board = Board({side, side}), .closed = true};
    const double ours =
        time_of([&] { found = found && find_tour(puzzle).outcome == Outcome::found; });
    if (first == 0) first = ours;
    fmt::print(
        "{0}x{0}  leaper     {1:6.1f} ms  {2:5.2f} times that pass, {3:4.1f} times 1000x1000\n",
        side, ours, ours / plain, ours / first);
  }
  return found ? 0 : 1;
}
