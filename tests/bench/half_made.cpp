// Times check on large boards whose clues come from a random path, beside CaDiCaL.
// The argument is the first seed.

#include "support/half_made.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <string>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/solve.hpp"

namespace {

using namespace leaper;

constexpr int boards_of_each_kind = 5;
constexpr double timeout = 10;

struct Row {
  Kind kind;
  int side;
  int percent;
};

/// The time that a verdict took, or the timeout.
double seconds_to_check(const Puzzle& puzzle, SolveMethod method) {
  const auto start = Limits::Clock::now();
  try {
    if (check(puzzle, Limits::seconds(timeout), method).verdict == Verdict::unknown) return timeout;
  } catch (const Error&) {
    return timeout;  // The formula is past its limit.
  }
  return std::chrono::duration<double>(Limits::Clock::now() - start).count();
}

}  // namespace

int main(int argc, char** argv) {
  const int first_seed = argc > 1 ? std::stoi(argv[1]) : 1000;
  fmt::print("Half-made boards: the median of {}, and CaDiCaL on the first, in {} s at most\n",
             boards_of_each_kind, timeout);
  for (const auto [kind, side, percent] :
       {Row{Kind::hidoku, 50, 20}, Row{Kind::hidoku, 100, 20}, Row{Kind::numbrix, 30, 6},
        Row{Kind::numbrix, 40, 5}, Row{Kind::rikudo, 21, 3}, Row{Kind::zip, 30, 5}}) {
    std::array<double, boards_of_each_kind> times{};
    double peer = 0;
    for (int board = 0; board < boards_of_each_kind; ++board) {
      const Puzzle puzzle = test::half_made_puzzle(kind, side, percent, first_seed + board);
      times[board] = seconds_to_check(puzzle, SolveMethod::automatic);
      if (board == 0) peer = seconds_to_check(puzzle, SolveMethod::sat);
    }
    std::ranges::sort(times);
    fmt::print("{0:8} {1}x{1}, {2}% of clues: {3:.2f} s, {4} undecided; CaDiCaL {5:.2f} s\n",
               to_string(kind), side, percent, times[times.size() / 2],
               std::ranges::count(times, timeout), peer);
  }
}
