#include "support/replay.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "leaper/design.hpp"
#include "leaper/formats.hpp"

#include "logic/technique.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

GradeResult replayed(const Puzzle& puzzle) {
  GradeResult result = grade(puzzle);
  REQUIRE(result.verdict == Verdict::unique);
  if (const auto fault = test::replay_fault(puzzle, result.solution, result.steps, result.grade)) {
    FAIL_CHECK(*fault << "\n" << write_puzzle(puzzle, Format::text));
  }
  return result;
}

Puzzle puzzle_in(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return read_puzzle(text.str());
}

std::filesystem::path puzzles_folder() {
  return std::filesystem::path(LEAPER_SOURCE_DIR) / "puzzles";
}

TEST_CASE("every gallery puzzle has its stated grade, and a walkthrough that replays") {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(puzzles_folder() / "gallery")) {
    INFO(file.path());
    const Puzzle puzzle = puzzle_in(file.path());
    CHECK(to_string(replayed(puzzle).grade) == puzzle.grade);
    ++count;
  }
  CHECK(count >= 25);
  replayed(puzzle_in(puzzles_folder() / "ali-baba.txt"));
}

/// Twenty sets of rules, on boards that are quick to design.
std::vector<DesignOptions> design_requests() {
  const auto on = [](const std::string& rules) {
    return DesignOptions{.base = read_puzzle(rules)};
  };
  std::vector<DesignOptions> requests;
  for (const Kind kind : {Kind::hidoku, Kind::numbrix, Kind::knight, Kind::zip, Kind::rikudo}) {
    requests.push_back({.base = {.board = Board({7, 7})}, .kind = kind});
  }
  requests.push_back({.base = {.board = Board({5, 5})}, .kind = Kind::signpost});
  requests.push_back({.base = {.board = Board({6, 6})}, .kind = Kind::hidoku, .hide_ends = true});
  requests.push_back(
      {.base = {.board = Board({6, 6})}, .kind = Kind::hidoku, .parity_clues = true});
  requests.push_back({.base = {.board = Board({5, 5})}, .kind = Kind::hidoku, .edge_clues = true});
  requests.push_back({.base = {.board = Board({6, 6})}, .kind = Kind::knight, .random_arrows = 2});
  requests.push_back(on("piece: horse\nsize: 6x7\n"));
  requests.back().random_thieves = 2;
  for (const char* rules :
       {"piece: knight\nclosed: true\nsize: 6x6\n", "piece: alibaba\nwrap: both\nsize: 5x7\n",
        "piece: king\nwaypoints: true\nsize: 5x5\n", "piece: queen\ntrail: true\nsize: 5x5\n",
        "piece: rook\ntrail: true\nsize: 6x6\n", "piece: WjD\ntrail: true\nsize: 6x6\n",
        "piece: WnN\ntrail: true\nsize: 5x5\n", "piece: kirin\nsize: hexagon-4\n",
        "piece: [0,1][1,0][-1,-1][1,2]\nwrap: both\nsize: 6x6\n"}) {
    requests.push_back(on(rules));
  }
  return requests;
}

TEST_CASE("the walkthroughs of 500 designed puzzles replay, and use every technique") {
  std::set<std::string> used;
  int count = 0;
  for (DesignOptions options : design_requests()) {
    for (int index = 0; index < 25; ++index) {
      options.seed = ++count;
      // Not every set of rules has puzzles of every grade, so the hardest are left to chance.
      options.grade = index < 15 ? std::optional(static_cast<Grade>(index / 5)) : std::nullopt;
      options.sparseness = index < 15 ? Sparseness::graded : Sparseness::minimal;
      INFO("seed " << options.seed);
      const Puzzle puzzle = design_one(options).value_or(Puzzle());
      const GradeResult result = replayed(puzzle);
      CHECK(to_string(result.grade) == puzzle.grade);
      CHECK(result.score == puzzle.score);
      for (const TechniqueUse& use : result.techniques) used.insert(use.technique);
    }
  }
  CHECK(count == 500);
  for (const logic::Technique* technique : logic::all_techniques()) {
    INFO(technique->name);
    CHECK(used.contains(std::string(technique->name)));
  }
}

TEST_CASE("walkthroughs by the rim and by crossings replay, among thieves and walls and on hex") {
  const char* const obstructed =
      "piece: wazir\nwaypoints: true\nwalls: r1c3-r1c4 r2c3-r2c4\n"
      ". . . . . .\n. . . . . .\n. . . . . .\n. . # # . .\n. . . . . .\n. . . . . .\n";
  std::map<std::string, int> steps;
  for (const char* rules :
       {"piece: wazir\nwaypoints: true\nsize: 6x6\n", "piece: wazir\nsize: 7x7\n",
        "waypoints: true\nsize: hexagon-3\n", "size: hexagon-4\n", obstructed}) {
    const auto replay = [&](const Puzzle& puzzle) {
      for (const TechniqueUse& use : replayed(puzzle).techniques) steps[use.technique] += use.steps;
    };
    design({.base = read_puzzle(rules), .grade = Grade::hard, .count = 12}, replay);
  }
  CHECK(steps["rim"] >= 10);
  CHECK(steps["crossing"] >= 10);
}

TEST_CASE("walkthroughs replay under any mixture of rules") {
  Random random(5);
  for (int unique = 0; unique < 1000;) {
    const Puzzle puzzle = test::random_puzzle(random, 12, test::RuleMix::all());
    if (test::reference_solutions(puzzle, 2).size() != 1) continue;
    replayed(puzzle);
    ++unique;
  }
}

TEST_CASE("the replay catches a step that cites too little, or claims too much") {
  const Puzzle puzzle =
      puzzle_in(puzzles_folder() / "gallery" / GENERATE("knight-hard.txt", "zip-hard.txt"));
  const GradeResult result = replayed(puzzle);
  const auto fault_after = [&](std::size_t index, const auto& spoil) {
    std::vector<Step> steps(result.steps.begin(), result.steps.begin() + index + 1);
    spoil(steps.back());
    return test::replay_fault(puzzle, result.solution, steps, result.grade).value_or("");
  };
  int cuts_or_strikes_needed = 0;
  for (std::size_t index = 0; index < result.steps.size(); ++index) {
    for (const int need : result.steps[index].needs) {
      const Step& earlier = result.steps[need - 1];
      // A step cites the joins at its cell whether or not it needs them.
      if (!earlier.joins.empty() || (earlier.cuts.empty() && earlier.rules_out.empty())) continue;
      ++cuts_or_strikes_needed;
      const auto forget = [&](Step& step) {
        std::erase(step.needs, need);
        step.text.clear();
        for (const int other : step.needs) step.text += " (step " + std::to_string(other) + ")";
      };
      CHECK_THAT(fault_after(index, forget), ContainsSubstring("does not follow"));
    }
  }
  CHECK(cuts_or_strikes_needed >= 10);
  const auto cut_the_path = [&](Step& step) {
    step.cuts = {{result.solution[9], result.solution[10]}};
  };
  CHECK_THAT(fault_after(0, cut_the_path), ContainsSubstring("contradicts the solution"));
  CHECK_THAT(test::replay_fault(puzzle, result.solution, result.steps, Grade::medium).value_or(""),
             ContainsSubstring("above the grade"));
}

TEST_CASE("a player who follows next_step is told nothing twice, and finishes") {
  const Puzzle puzzle = puzzle_in(
      puzzles_folder() / "gallery" /
      GENERATE("zip-hard.txt", "rikudo-easy.txt", "signpost-hard.txt", "hidoku-expert.txt"));
  const GradeResult whole = grade(puzzle);
  Position position;
  if (puzzle.waypoints) {
    position.numbers = {{whole.solution.front(), 1},
                        {whole.solution.back(), whole.solution.size()}};
  }
  std::set<CellPair> drawn;
  for (Hint next = next_step(puzzle, position); !next.steps.empty();
       next = next_step(puzzle, position)) {
    const auto fault =
        test::replay_fault(puzzle, whole.solution, next.steps, whole.grade, position);
    if (fault) FAIL(*fault);
    const Step& last = next.steps.back();
    REQUIRE((puzzle.waypoints ? !last.joins.empty() : last.placement || !last.joins.empty()));
    if (last.placement) position.numbers[last.placement->cell] = last.placement->number;
    position.joins.insert(position.joins.end(), last.joins.begin(), last.joins.end());
    drawn.insert(last.joins.begin(), last.joins.end());
    // The drawn line numbers the cells that it has reached from either end.
    const auto count_on = [&](int from, int to) {
      if (position.numbers.contains(whole.solution[from]) &&
          drawn.contains({whole.solution[from], whole.solution[to]})) {
        position.numbers[whole.solution[to]] = to + 1;
      }
    };
    const int size = puzzle.waypoints ? static_cast<int>(whole.solution.size()) : 0;
    for (int place = 1; place < size; ++place) count_on(place - 1, place);
    for (int place = size - 1; place > 0; --place) count_on(place, place - 1);
  }
  CHECK(position.numbers.size() + (puzzle.waypoints ? 0 : puzzle.clues.size()) ==
        whole.solution.size());
}

}  // namespace
}  // namespace leaper
