// The work that the search spends is the same on every machine and with every compiler. If these
// figures move, the search has changed: run the benchmark, and update them only if that was meant.

#include <fstream>

#include "leaper/formats.hpp"
#include "leaper/solve.hpp"

#include "support/catch.hpp"

namespace leaper {
namespace {

// The work of checking each puzzle of a benchmark set whose place is a multiple of `stride`.
std::uint64_t work_on(const std::string& set, int stride, Verdict expected) {
  std::ifstream file(LEAPER_SOURCE_DIR "/tests/bench/sets/" + set + ".jsonl");
  PuzzleReader reader(file, set);
  std::uint64_t work = 0;
  for (int place = 1; const std::optional<Entry> entry = reader.next(); ++place) {
    if (place % stride != 0) continue;
    const CheckResult result = check(entry->puzzle.value());
    CHECK(result.verdict == expected);
    work += result.work;
  }
  return work;
}

TEST_CASE("the search's signature") {
  CHECK(work_on("easy", 1, Verdict::unique) == 18'219);
  CHECK(work_on("hard", 4, Verdict::unique) == 2'365'734);
  CHECK(work_on("sparse", 2, Verdict::multiple) == 2'183'414);
  CHECK(work_on("one-way", 4, Verdict::unique) == 282'568);
  CHECK(work_on("closed", 4, Verdict::unique) == 316'750);
  CHECK(work_on("family", 4, Verdict::unique) == 1'550'413);
}

}  // namespace
}  // namespace leaper
