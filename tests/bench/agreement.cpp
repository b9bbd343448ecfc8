// Compares every search on seeded random puzzles of every rule, and prints any on which they
// differ. It also fails if a search gives up too often.
//
//   bench_agreement [COUNT [MOST_CELLS [FIRST_SEED]]]

#include "support/agreement.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "leaper/formats.hpp"

#include "support/reference.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): one should end the run.
  using namespace leaper;
  const int count = argc > 1 ? std::atoi(argv[1]) : 100'000;
  const int most_cells = argc > 2 ? std::atoi(argv[2]) : 14;
  const int first_seed = argc > 3 ? std::atoi(argv[3]) : 1;
  test::Agreement agreement;
  int faults = 0;
  for (int seed = first_seed; seed < first_seed + count; ++seed) {
    Random random(seed);
    const Puzzle puzzle = test::random_puzzle(random, most_cells, test::RuleMix::all());
    const std::optional<std::string> fault = agreement.compare(puzzle);
    if (!fault) continue;
    ++faults;
    fmt::print("seed {}: {} differs from the SAT method on {}", seed, *fault,
               write_puzzle(puzzle, Format::json));
  }
  const std::optional<std::string> shortfall = agreement.shortfall(most_cells <= 14 ? 0.03 : 0.1);
  fmt::print("{}{} differences\n", agreement.summary(), faults);
  if (shortfall) fmt::print("too little was compared: {}\n", *shortfall);
  return faults == 0 && !shortfall ? 0 : 1;
}
