// The cost of designing, beside the usual way to make a minimal puzzle: take each clue in turn from
// a full grid, and ask CaDiCaL whether the puzzle is still unique.

#include "leaper/design.hpp"

#include <fmt/format.h>

#include "support/random.hpp"
#include "support/stopwatch.hpp"

namespace {

using namespace leaper;

constexpr int puzzles_designed = 50;
constexpr int puzzles_by_sat = 3;

double milliseconds_to_design(const DesignOptions& options) {
  const test::Stopwatch watch;
  design(options, [](const Puzzle&) {});
  return watch.milliseconds() / static_cast<double>(options.count);
}

double milliseconds_by_sat(DesignOptions options) {
  double total = 0;
  options.count = puzzles_by_sat;
  design(options, [&](Puzzle puzzle) {
    const test::Stopwatch watch;
    Path cells = puzzle.solution;
    for (int place = 0; place < std::ssize(cells); ++place) puzzle.clues[cells[place]] = place + 1;
    Random(options.seed).shuffle(cells);
    for (const Cell cell : cells) {
      auto clue = puzzle.clues.extract(cell);
      if (check(puzzle, {}, SolveMethod::sat).verdict != Verdict::unique) {
        puzzle.clues.insert(std::move(clue));
      }
    }
    total += watch.milliseconds();
  });
  return total / puzzles_by_sat;
}

void compare(const char* piece, Size size) {
  DesignOptions options{.base = {.board = Board(size), .piece = Piece(piece)}, .seed = 1};
  options.count = puzzles_designed;
  const double by_sat = milliseconds_by_sat(options);
  options.sparseness = Sparseness::minimal;
  const double minimal = milliseconds_to_design(options);
  options.sparseness = Sparseness::graded;
  options.grade = Grade::hard;
  fmt::print("{:8}{:7}{:10.1f}{:10.1f}{:7.0f}x{:10.1f}\n", piece, to_string(size), by_sat, minimal,
             by_sat / minimal, milliseconds_to_design(options));
}

}  // namespace

int main() {
  fmt::print("{:15}{:>10}{:>10}{:>8}{:>10}\n", "ms a puzzle", "CaDiCaL", "minimal", "ratio",
             "hard");
  compare("king", {10, 10});
  compare("knight", {8, 8});
  compare("wazir", {9, 9});
}
