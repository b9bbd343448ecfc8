// Compares every search on seeded random puzzles of every rule, and prints any on which they
// differ.
//
//   bench_agreement [COUNT [MOST_CELLS [FIRST_SEED]]]

#include "support/agreement.hpp"

#include <array>
#include <cstdlib>

#include <fmt/core.h>

#include "leaper/formats.hpp"

#include "support/reference.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): one should end the run.
  using namespace leaper;
  const int count = argc > 1 ? std::atoi(argv[1]) : 100'000;
  const int most_cells = argc > 2 ? std::atoi(argv[2]) : 14;
  const int first_seed = argc > 3 ? std::atoi(argv[3]) : 1;
  std::array<int, 4> verdicts{};
  int faults = 0;
  for (int seed = first_seed; seed < first_seed + count; ++seed) {
    Random random(seed);
    const Puzzle puzzle = test::random_puzzle(random, most_cells);
    const test::Comparison comparison = test::compare_searches(puzzle);
    ++verdicts.at(static_cast<std::size_t>(comparison.verdict));
    if (!comparison.fault) continue;
    ++faults;
    fmt::print("seed {}: {} differs from the SAT method on {}", seed, *comparison.fault,
               write_puzzle(puzzle, Format::json));
  }
  fmt::print("{} unique, {} multiple, {} none, {} undecided; {} differences\n", verdicts[0],
             verdicts[1], verdicts[2], verdicts[3], faults);
  return faults == 0 ? 0 : 1;
}
