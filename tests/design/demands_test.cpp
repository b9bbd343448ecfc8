// Designing under each rule, and for each demand that a setter can make.

#include <algorithm>

#include "leaper/design.hpp"
#include "leaper/explain.hpp"
#include "leaper/formats.hpp"
#include "leaper/verify.hpp"

#include "designed.hpp"

namespace leaper {
namespace {

using test::blank;
using test::designed;

std::set<std::string> techniques_in(const Puzzle& puzzle) {
  std::set<std::string> names;
  for (const TechniqueUse& use : grade(puzzle).techniques) names.insert(use.technique);
  return names;
}

TEST_CASE("a text is laid as it is given, and with no demand that it would ignore") {
  DesignOptions options{.base = {.board = Board({2, 2})},
                        .text = {"Look", "before", "you", "leap"}};
  CHECK(design_one(options).value().spells == options.text);
  options.grade = Grade::hard;
  CHECK_THROWS_WITH(design_one(options), ContainsSubstring("no choice of grade"));
}

TEST_CASE("a trail puzzle is not unique without its trail") {
  DesignOptions options = blank(5, GENERATE("queen", "rook", "WjD"));
  options.base.trail = true;
  options.base.closed = options.base.piece == Piece("queen") && GENERATE(false, true);
  options.grade = GENERATE(Grade::easy, Grade::medium, Grade::hard);
  options.count = 2;
  for (Puzzle& puzzle : designed(options)) {
    CHECK(grade(puzzle).grade == options.grade);
    puzzle.trail = false;
    CHECK(check(puzzle, {}, SolveMethod::sat).verdict != Verdict::unique);
  }
}

TEST_CASE("a closed puzzle is not unique without its closing move") {
  DesignOptions options = blank(6, GENERATE("king", "knight", "wazir"));
  options.base.closed = true;
  options.count = 3;
  int shown = 1;
  SECTION("graded") {
    options.grade = GENERATE(Grade::easy, Grade::hard);
  }
  SECTION("symmetric") {
    options.symmetry = Symmetry::mirror;
  }
  SECTION("on clue cells") {
    for (int i = 0; i < 6; ++i) options.clue_cells.insert({{i, i}, {i, 5 - i}});
  }
  SECTION("with the last number drawn") {
    options.base.clues[{0, 0}] = shown = 36;
  }
  for (Puzzle& puzzle : designed(options)) {
    CHECK(puzzle.clues.contains(puzzle.solution[shown - 1]));
    puzzle.closed = false;
    CHECK(check(puzzle, {}, SolveMethod::sat).verdict == Verdict::multiple);
  }
}

TEST_CASE("fairy pieces get puzzles of the grade asked for") {
  DesignOptions options =
      GENERATE(blank(6, "W2"), blank(6, "[0,1][1,0][-1,-1][1,-1][-1,2]"),
               DesignOptions{.base = {.board = hexagon(4), .piece = Piece("kirin")}},
               DesignOptions{.base = {.board = hexagon(5), .piece = Piece("knight")}});
  options.grade = Grade::medium;
  options.count = 2;
  for (const Puzzle& puzzle : designed(options)) CHECK(grade(puzzle).grade == Grade::medium);
}

TEST_CASE("the solution hops, and crosses each joined edge") {
  DesignOptions options = blank(4, "WjD");
  options.random_thieves = 1;
  options.base.board.wrap = Wrap::horizontal;
  options.count = 20;
  for (const Puzzle& puzzle : designed(options)) {
    Puzzle plainer = puzzle;
    plainer.piece = Piece("wazir");
    CHECK(solution_fault(plainer, puzzle.solution));
    plainer = puzzle;
    plainer.board.wrap = Wrap::none;
    CHECK(solution_fault(plainer, puzzle.solution));
  }
}

TEST_CASE("odd and even cells and edge clues do the work of numbers") {
  DesignOptions options = blank(6);
  options.edge_clues = GENERATE(false, true);
  options.parity_clues = !options.edge_clues;
  options.grade = GENERATE(Grade::easy, Grade::medium, Grade::hard, Grade::expert);
  Puzzle puzzle = designed(options).at(0);
  CHECK(grade(puzzle).grade == options.grade);
  CHECK(puzzle.rays.empty() != options.edge_clues);
  CHECK(puzzle.allowed.empty() != options.parity_clues);
  puzzle.rays.clear();
  puzzle.allowed.clear();
  CHECK(check(puzzle).verdict == Verdict::multiple);
}

TEST_CASE("a board's own allowed numbers and rays are kept") {
  DesignOptions options{
      .base = read_puzzle("size: 5x5\nallowed: r1c1=even r3c3=2,7-9\nrays: 12=r1c3:SE")};
  options.sparseness = GENERATE(Sparseness::graded, Sparseness::minimal);
  options.count = 4;
  for (const Puzzle& puzzle : designed(options)) {
    CHECK(puzzle.allowed == options.base.allowed);
    CHECK(puzzle.rays == options.base.rays);
  }
}

/// Those that could be thieves, with the same solution.
std::vector<Cell> arrows_to_spare(const Puzzle& puzzle) {
  std::vector<Cell> spare;
  for (const auto& arrow : puzzle.board.arrows) {
    Puzzle blocked = puzzle;
    blocked.board.arrows.erase(arrow.first);
    blocked.board.set_thief(arrow.first);
    if (!solution_fault(blocked, puzzle.solution)) spare.push_back(arrow.first);
  }
  return spare;
}

TEST_CASE("a setter's arrows are taken: one at least, or all on demand") {
  DesignOptions options{
      .base = {.board = Board({6, 6}), .piece = Piece(GENERATE("king", "knight"))}};
  options.base.board.arrows = {{{1, 1}, {4, 4}}, {{4, 1}, {0, 5}}};
  options.every_arrow = GENERATE(false, true);
  options.count = 10;
  for (const Puzzle& puzzle : designed(options)) {
    const std::vector<Cell> idle = arrows_to_spare(puzzle);
    CHECK(idle.size() <= (options.every_arrow ? 0 : 1));
    CHECK(idle_arrows(puzzle, puzzle.solution) == idle);
    CHECK(puzzle.links.empty());
  }
}

TEST_CASE("random arrows are symmetric") {
  DesignOptions options = blank(7);
  options.symmetry = GENERATE(Symmetry::half_turn, Symmetry::quarter_turn, Symmetry::mirror);
  options.random_arrows = 4;
  options.every_arrow = true;
  const auto image = [&](Cell cell) -> Cell {
    if (options.symmetry == Symmetry::quarter_turn) return {cell.col, 6 - cell.row};
    return {options.symmetry == Symmetry::mirror ? cell.row : 6 - cell.row, 6 - cell.col};
  };
  const Puzzle puzzle = designed(options).at(0);
  CHECK(puzzle.board.arrows.size() == 4);
  CHECK(arrows_to_spare(puzzle).empty());
  for (const auto& [tail, head] : puzzle.board.arrows) {
    CHECK(puzzle.board.arrows.at(image(tail)) == image(head));
  }
}

TEST_CASE("a batch of several grades rises") {
  DesignOptions options = blank(6);
  options.grades = {Grade::hard, Grade::easy, Grade::medium};
  options.count = 7;
  std::string initials;
  for (const Puzzle& puzzle : designed(options)) initials += to_string(grade(puzzle).grade).front();
  CHECK(initials == "eeemmhh");
}

TEST_CASE("the techniques can be limited") {
  DesignOptions options = blank(7);
  options.techniques = {"neighbour", "between"};
  options.count = 5;
  for (const Puzzle& puzzle : designed(options)) {
    CHECK(std::ranges::includes(options.techniques, techniques_in(puzzle)));
  }
}

TEST_CASE("a technique can be demanded") {
  DesignOptions options = blank(6);
  const std::string name = GENERATE("reach", "loop", "cell-pair", "bottleneck", "mismatch",
                                    "way-pair", "rim", "crossing", "what-if");
  if (name == "rim" || name == "crossing") options.kind = Kind::zip;
  options.needed_techniques = {name};
  CHECK(techniques_in(designed(options).at(0)).contains(name));
}

TEST_CASE("no walkthrough has a technique above its grade") {
  DesignOptions options = blank(7);
  options.kind = GENERATE(Kind::zip, Kind::hidoku, Kind::signpost);
  options.grade = Grade::hard;
  options.seed = 102743884248030;
  options.count = 10;
  for (const Puzzle& puzzle : designed(options)) {
    const std::set<std::string> used = techniques_in(puzzle);
    CHECK((!used.contains("what-if") && !used.contains("trial")));
  }
}

TEST_CASE("the count of clues can be chosen") {
  DesignOptions options = blank(7);
  options.kind = GENERATE(Kind::hidoku, Kind::zip);
  options.grade = GENERATE(Grade::medium, Grade::hard);
  const int usual = static_cast<int>(designed(options).at(0).clues.size());
  options.min_clues = options.max_clues = usual + GENERATE(-1, 4);
  const Puzzle puzzle = designed(options).at(0);
  CHECK(std::ssize(puzzle.clues) == options.min_clues);
  CHECK(grade(puzzle).grade == options.grade);
}

TEST_CASE("scores are steered into a band, up or down, along with other demands") {
  DesignOptions options = blank(8);
  options.count = 3;
  // Left alone, these puzzles score about 2.33.
  options.score = GENERATE(ScoreBand{2.1, 2.11}, ScoreBand{2.4, 2.4}, ScoreBand{1.4, 2.01});
  options.symmetry = GENERATE(Symmetry::none, Symmetry::mirror);
  options.min_clues = 22;
  for (const Puzzle& puzzle : designed(options)) {
    const double score = grade(puzzle).score;
    CHECK(puzzle.score == score);
    CHECK((options.score->low <= score && score <= options.score->high));
    CHECK(puzzle.clues.size() >= 22);
  }
}

TEST_CASE("a demand that means nothing is refused with the reason") {
  const auto refuses = [](const DesignOptions& options, const std::string& reason) {
    CHECK_THROWS_WITH(design(options, [](const Puzzle&) {}), ContainsSubstring(reason));
  };
  const Puzzle king = blank(5).base;
  refuses({.base = read_puzzle("size: 5x5\ntrail: true")}, "a trail changes no move");
  refuses({.base = read_puzzle("size: 6x6\npiece: horse\ntrail: true")}, "none for the last");
  refuses({.base = read_puzzle("size: 6x6\nclosed: true"), .kind = Kind::zip}, "both ends");
  refuses({.base = read_puzzle("closed: true\n1 . .\n6 . .")}, "both ends");
  refuses(blank(5, "WjD"), "nothing to hop over");
  refuses({.base = blank(5, "knight").base, .parity_clues = true}, "changes colour");
  refuses({.base = king, .kind = Kind::zip, .edge_clues = true}, "not waypoints");
  refuses({.base = king, .every_arrow = true}, "has none");
  refuses({.base = read_puzzle(">r2c2 . .\n. . .\n. . ."), .every_arrow = true}, "no new move");
  refuses({.base = read_puzzle(">r3c3 . >r3c3\n. . .\n. . ."), .every_arrow = true}, "two arrows");
  refuses({.base = king, .symmetry = Symmetry::half_turn, .random_arrows = 3}, "3 arrows cannot");
  refuses({.base = king, .grades = {Grade::easy, Grade::hard}}, "a count of at least 2");
  refuses({.base = king, .techniques = {"guess"}}, "neighbour");
  refuses({.base = king, .grade = Grade::hard, .techniques = {"reach"}}, "none of those");
  refuses({.base = king, .grade = Grade::easy, .needed_techniques = {"loop"}}, "above easy");
  refuses({.base = king, .needed_techniques = {"gate"}}, "with waypoints");
  refuses({.base = king, .needed_techniques = {"rim"}}, "moves that never cross");
  refuses({.base = blank(5, "knight").base, .wall_clues = true}, "would stop nothing");
  refuses({.base = king, .kind = Kind::rikudo, .wall_clues = true}, "not hex");
  refuses({.base = king, .score = ScoreBand{2.3, 2.2}}, "the lower first");
  refuses({.base = king, .score = ScoreBand{2.251, 2.259}}, "two decimals");
  refuses({.base = king, .grade = Grade::hard, .score = ScoreBand{2, 3}}, "hard is from 3 up to 4");
  refuses({.base = king, .techniques = {"reach"}, .score = ScoreBand{2, 3}}, "those techniques");
  refuses({.base = blank(4).base, .score = ScoreBand{1.8, 1.9}}, "the nearest was 1.");
  refuses({.base = king, .max_clues = 1}, "at least 2 clues");
  refuses({.base = king, .min_clues = 26}, "at most 25 clues");
}

}  // namespace
}  // namespace leaper
