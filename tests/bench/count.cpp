// Closed knight's tours counted over a frontier on one thread, beside plain backtracking where that
// can finish. Memory is the most that the process has held so far.

#include "leaper/count.hpp"

#include <bit>
#include <cstdint>
#include <vector>

#include <fmt/format.h>
#include <sys/resource.h>

#include "graph/move_graph.hpp"
#include "support/stopwatch.hpp"

namespace {

using namespace leaper;

/// Depth-first search from a corner, which turns back when a cell is left with one neighbour.
class Backtracker {
 public:
  explicit Backtracker(const Board& board) : contacts_(board.open_count()) {
    const MoveGraph graph(board, Piece("knight"));
    for (int node = 0; node < graph.size(); ++node) {
      for (const int next : graph.successors(node)) contacts_[node] |= bit(next);
    }
  }

  std::uint64_t cycles() const { return tours(0, bit(static_cast<int>(contacts_.size())) - 2) / 2; }

 private:
  static std::uint64_t bit(int node) { return std::uint64_t{1} << node; }

  std::uint64_t tours(int node, std::uint64_t unvisited) const {
    if (unvisited == 0) return contacts_[node] & 1;
    std::uint64_t choices = contacts_[node] & unvisited;
    for (std::uint64_t left = node == 0 ? 0 : choices; left != 0; left &= left - 1) {
      const std::uint64_t others = contacts_[std::countr_zero(left)] & (unvisited | 1);
      if ((others & (others - 1)) == 0) choices &= bit(std::countr_zero(left));
    }
    std::uint64_t count = 0;
    for (; choices != 0; choices &= choices - 1) {
      count += tours(std::countr_zero(choices), unvisited & ~bit(std::countr_zero(choices)));
    }
    return count;
  }

  std::vector<std::uint64_t> contacts_;
};

}  // namespace

int main() {
  for (const int cols : {6, 7, 8, 9}) {
    const Puzzle puzzle{.board = Board({6, cols}), .piece = Piece("knight"), .closed = true};
    const test::Stopwatch watch;
    const std::string cycles = count_solutions(puzzle).cycles.value_or("unknown");
    const double ours = watch.milliseconds();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("6x{}  {:>10} cycles  {:6.0f} ms  {:3} MB", cols, cycles, ours,
               usage.ru_maxrss / 1024);
    if (cols <= 7) {
      const test::Stopwatch plain_watch;
      if (std::to_string(Backtracker(puzzle.board).cycles()) != cycles) return 1;
      fmt::print("  {:4.1f} times as fast as backtracking", plain_watch.milliseconds() / ours);
    }
    fmt::print("\n");
  }
}
