// Corner-to-corner routes on 1000x1000 with 20% thieves, beside a plain array-and-queue search.

#include "leaper/route.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "support/stopwatch.hpp"

namespace {

using namespace leaper;

constexpr int side = 1000;
constexpr int boards = 11;

/// What one would write for this one job: a framed array, a queue and eight fixed offsets.
class PlainSearch {
 public:
  explicit PlainSearch(const Board& board) : blocked_(width * width, 1) {
    for (const Cell cell : board.open_cells()) blocked_[index(cell)] = 0;
  }

  template <bool lame>
  int moves() const {
    constexpr std::array leaps{-2 * width - 1, -2 * width + 1, -width - 2,    -width + 2,
                               width - 2,      width + 2,      2 * width - 1, 2 * width + 1};
    constexpr std::array legs{-width, -width, -1, 1, -1, 1, width, width};
    std::vector<int> distance(blocked_.size(), -1);
    std::vector<int> queue;
    queue.reserve(blocked_.size());
    queue.push_back(index({0, 0}));
    distance[queue.front()] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const int from = queue[head];
      if (from == index({side - 1, side - 1})) return distance[from];
      for (int leap = 0; leap < 8; ++leap) {
        const int to = from + leaps[leap];
        if (distance[to] >= 0 || blocked_[to] || (lame && blocked_[from + legs[leap]])) continue;
        distance[to] = distance[from] + 1;
        queue.push_back(to);
      }
    }
    return -1;
  }

 private:
  static constexpr int width = side + 4;

  static int index(Cell cell) { return (cell.row + 2) * width + cell.col + 2; }

  std::vector<std::uint8_t> blocked_;
};

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// Returns whether the two searches agreed on every board.
template <bool lame>
bool compare(const char* piece) {
  std::vector<double> ours;
  std::vector<double> plain;
  for (std::uint64_t seed = 1; ours.size() < boards; ++seed) {
    Puzzle puzzle{.board = Board({side, side}), .piece = Piece(piece)};
    puzzle.from = {0, 0};
    puzzle.to = {side - 1, side - 1};
    scatter_thieves(puzzle, side * side / 5, seed);
    const PlainSearch search(puzzle.board);

    const test::Stopwatch plain_watch;
    const int moves = search.moves<lame>();
    const double plain_time = plain_watch.milliseconds();
    const test::Stopwatch our_watch;
    const PathResult route = shortest_route(puzzle);
    const double our_time = our_watch.milliseconds();

    if (std::ssize(route.path) - 1 != moves) return false;
    if (moves < 0) continue;
    ours.push_back(our_time);
    plain.push_back(plain_time);
  }
  fmt::print("{:<6}  leaper {:5.2f} ms  plain {:5.2f} ms  {:4.1f} times as fast\n", piece,
             median(ours), median(plain), median(plain) / median(ours));
  return true;
}

}  // namespace

int main() {
  if (compare<false>("knight") && compare<true>("horse")) return 0;
  fmt::print(stderr, "the two searches disagree\n");
  return 1;
}
