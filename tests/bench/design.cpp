// The cost of designing, beside the usual way to make a minimal puzzle: take each clue in turn from
// a full grid, and ask CaDiCaL whether the puzzle is still unique. Then how the cost grows
// with the board, and the cost of mending a slip.

#include "leaper/design.hpp"

#include <utility>

#include <fmt/format.h>

#include "leaper/explain.hpp"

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

DesignOptions square(Kind kind, int side, int count) {
  return {.base = {.board = Board({side, side})},
          .kind = kind,
          .seed = 1,
          .count = static_cast<std::uint64_t>(count)};
}

void print_growth() {
  fmt::print("\n{:15}{:>10}{:>10}\n", "easy Hidoku", "ms", "to 30x30");
  double smallest = 0;
  for (const int side : {30, 70, 100}) {
    DesignOptions options = square(Kind::hidoku, side, 300 / side);
    options.grade = Grade::easy;
    const double cost = milliseconds_to_design(options);
    if (smallest == 0) smallest = cost;
    fmt::print("{:15}{:10.1f}{:9.1f}x\n", to_string(Size{side, side}), cost, cost / smallest);
  }
}

/// Each puzzle has one clue made one too high.
void print_mending(Kind kind, int side) {
  double total = 0;
  int spoilt = 0;
  design(square(kind, side, 10), [&](Puzzle puzzle) {
    const Path solution = std::exchange(puzzle.solution, {});
    for (int place = static_cast<int>(solution.size()) - 2; place > 0; --place) {
      if (!puzzle.clues.contains(solution[place]) || puzzle.clues.contains(solution[place + 1]))
        continue;
      ++puzzle.clues[solution[place]];
      break;
    }
    const test::Stopwatch watch;
    if (repair(puzzle).verdict != Verdict::none) return;
    total += watch.milliseconds();
    ++spoilt;
  });
  fmt::print("repair of a mistyped {} {}: {:.1f} ms\n", to_string(Size{side, side}),
             to_string(kind), total / spoilt);
}

}  // namespace

int main() {
  fmt::print("{:15}{:>10}{:>10}{:>8}{:>10}\n", "ms a puzzle", "CaDiCaL", "minimal", "ratio",
             "hard");
  compare("king", {10, 10});
  compare("knight", {8, 8});
  compare("wazir", {9, 9});
  print_growth();
  DesignOptions signposts = square(Kind::signpost, 12, 5);
  signposts.sparseness = Sparseness::minimal;
  fmt::print("\na minimal 12x12 Signpost: {:.0f} ms\n", milliseconds_to_design(signposts));
  print_mending(Kind::hidoku, 20);
  print_mending(Kind::numbrix, 15);
}
