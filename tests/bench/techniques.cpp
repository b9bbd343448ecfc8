// Switches each optional technique of clause learning off in turn, to show what it earns.
//
//   bench_techniques [SET...]

#include <array>
#include <cmath>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>

#include "leaper/formats.hpp"

#include "rules/default_piece.hpp"
#include "search/cdcl/parallel_search.hpp"
#include "support/stopwatch.hpp"

namespace leaper {
namespace {

constexpr double most_seconds = 3;

struct Variant {
  const char* name;
  search::Settings settings;
};

const std::array variants{
    Variant{"edge pairs", {.edge_pairs = false}},
    Variant{"no subtour", {.no_subtour = false}},
    Variant{"lookahead", {.lookahead = false}},
    Variant{"restarts", {.restarts = false}},
};

double milliseconds_to_check(const Problem& problem, const Variant& variant) {
  const test::Stopwatch stopwatch;
  const Limits limits = Limits::seconds(most_seconds);
  Meter meter(limits);
  const search::Model model(problem);
  if (!model.impossible() && model.solved_order().empty()) {
    int found = 0;
    const OnOrder until_two = [&](const Order&) { return ++found < 2; };
    search::search_to_end(search::CdclSolver(model, variant.settings), meter, until_two);
  }
  return std::max(stopwatch.milliseconds(), 0.001);
}

void print_row(const std::string& set) {
  std::ifstream file(LEAPER_SOURCE_DIR "/tests/bench/sets/" + set + ".jsonl");
  PuzzleReader reader(file, set);
  std::array<double, variants.size()> log_ratios{};
  int puzzles = 0;
  for (; const std::optional<Entry> entry = reader.next(); ++puzzles) {
    if (!entry->puzzle) throw std::runtime_error(entry->error);
    const Problem problem = compile(*entry->puzzle, numbered_piece(*entry->puzzle));
    const double with_all = milliseconds_to_check(problem, {});
    for (std::size_t i = 0; i < variants.size(); ++i) {
      log_ratios[i] += std::log(milliseconds_to_check(problem, variants[i]) / with_all);
    }
  }
  fmt::print("| {} |", set);
  for (const double sum : log_ratios) fmt::print(" {:.2f}x |", std::exp(sum / puzzles));
  fmt::print("\n");
}

}  // namespace
}  // namespace leaper

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): one should end the run.
  std::vector<std::string> sets(argv + 1, argv + argc);
  if (sets.empty()) sets = {"hard", "sparse"};
  fmt::print("| the time without |");
  for (const leaper::Variant& variant : leaper::variants) fmt::print(" {} |", variant.name);
  fmt::print("\n|---|");
  for (std::size_t i = 0; i < leaper::variants.size(); ++i) fmt::print("---|");
  fmt::print("\n");
  for (const std::string& set : sets) leaper::print_row(set);
}
