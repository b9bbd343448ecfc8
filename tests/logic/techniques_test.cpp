#include <set>

#include "leaper/design.hpp"
#include "leaper/formats.hpp"

#include "logic/reasoning.hpp"
#include "logic/what_if.hpp"
#include "rules/default_piece.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper::logic {
namespace {

/// `places` gives the number of each node of the puzzle in some solution.
bool holds_in(const Fact& fact, const SolvedPuzzle& solved, const std::vector<int>& places) {
  if (fact.kind == Fact::Kind::place) return places[fact.node] == fact.what;
  if (fact.kind == Fact::Kind::strike) return places[fact.node] != fact.what;
  const int from = places[solved.from(fact.what)];
  const int to = places[solved.to(fact.what)];
  const bool leads = solved.beside(from, 1) == to;
  const bool is_used = leads || solved.beside(to, 1) == from;
  return fact.kind == Fact::Kind::lead ? leads : is_used == (fact.kind == Fact::Kind::join);
}

std::vector<int> places_of(const SolvedPuzzle& solved, const Path& solution) {
  std::vector<int> places;
  for (const Cell cell : solved.cells) {
    const int place = std::find(solution.begin(), solution.end(), cell) - solution.begin();
    places.push_back(solved.reversed ? solved.size() - 1 - place : place);
  }
  return places;
}

SolvedPuzzle solved_by(const Puzzle& puzzle, const Path& solution) {
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  Order nodes;
  for (const Cell cell : solution) nodes.push_back(problem.graph->node(cell));
  return {problem, nodes};
}

/// Uses the techniques in random orders, and adds those that find anything to `used`. Nodes are
/// named after one solution, so a technique that peeked at those names, or one that was simply
/// unsound, would contradict another.
void require_sound(const Puzzle& puzzle, const std::vector<Path>& solutions, Random& random,
                   std::set<std::string_view>& used) {
  const SolvedPuzzle solved = solved_by(puzzle, random.pick(solutions));
  std::vector<std::vector<int>> truths;
  truths.reserve(solutions.size());
  for (const Path& solution : solutions) truths.push_back(places_of(solved, solution));
  const Limits limits;
  Meter meter(limits);
  Notes notes(solved, meter);
  const auto accept = [&](const Technique& technique, const Facts& facts) {
    for (const Fact& fact : facts) {
      for (const std::vector<int>& truth : truths) {
        if (!holds_in(fact, solved, truth)) FAIL(technique.name << " in\n" << write_puzzle(puzzle));
      }
      used.insert(technique.name);
    }
    if (!facts.empty()) notes.write(facts);
  };
  Techniques techniques = techniques_for(solved);
  for (int pass = 0; pass < 3; ++pass) {
    if (const auto found = find_what_if(notes)) accept(what_if, found->facts);
    random.shuffle(techniques);
    for (const Technique* technique : techniques) {
      for_each_focus(notes, *technique,
                     [&](int focus) { accept(*technique, technique->find(notes, focus)); });
    }
  }
  REQUIRE((solved.size() == 1 || !notes.fault()));
}

TEST_CASE("what a technique finds holds in every solution, in any order of use") {
  Random random(1);
  std::set<std::string_view> used;
  for (int round = 0; round < 4000; ++round) {
    const Puzzle puzzle = test::random_puzzle(random, 12, test::RuleMix::all());
    const std::vector<Path> solutions = test::reference_solutions(puzzle, 12);
    if (!solutions.empty()) require_sound(puzzle, solutions, random, used);
  }
  // Paths need more room to fence one another off. These puzzles lack one clue, where they can.
  for (const char* rules :
       {"piece: wazir\nwaypoints: true\nsize: 5x5", "piece: wazir\nsize: 5x5",
        "piece: wazir\nclosed: true\nsize: 4x6", "waypoints: true\nsize: hexagon-3",
        "piece: wazir\nwaypoints: true\nwrap: horizontal\nsize: 4x5"}) {
    design({.base = read_puzzle(rules), .count = 20}, [&](Puzzle puzzle) {
      puzzle.clues.erase(puzzle.solution[random.between(1, std::ssize(puzzle.solution) - 2)]);
      require_sound(puzzle, test::reference_solutions(puzzle, 12), random, used);
    });
  }
  CHECK(used.size() == all_techniques().size() - 1);  // A trial is no deduction.
}

// The halving undoes its trials, tracks few stretches and lets reach fall behind. None of that may
// show in the result.
TEST_CASE("thinning by halves keeps the clues that trying each from scratch keeps") {
  const Kind kind = GENERATE(Kind::hidoku, Kind::knight, Kind::numbrix, Kind::signpost);
  const Grade ceiling = GENERATE(Grade::easy, Grade::medium, Grade::hard);
  const Limits limits;
  Meter meter(limits);
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Puzzle puzzle =
        design_one(
            {.base = {.board = Board({9, 9})}, .kind = kind, .grade = Grade::easy, .seed = seed})
            .value_or(Puzzle());
    puzzle.clues.clear();
    SolvedPuzzle solved = solved_by(puzzle, puzzle.solution);
    std::vector<Facts> groups;
    groups.reserve(solved.size());
    for (int node = 0; node < solved.size(); ++node)
      groups.push_back({{Fact::Kind::place, node, node}});
    Random(seed).shuffle(groups);
    const std::vector<int> by_halves = needed_groups(solved, groups, ceiling, meter);

    std::vector<int> one_by_one;
    for (const Facts& group : groups) solved.clues.push_back(group[0].node);
    for (int index = 0; index < std::ssize(groups); ++index) {
      std::erase(solved.clues, groups[index][0].node);
      if (rate(solved, ceiling, meter).missing == 0) continue;
      solved.clues.push_back(groups[index][0].node);
      one_by_one.push_back(index);
    }
    CHECK(by_halves == one_by_one);
  }
}

TEST_CASE("a true supposition is never refuted") {
  Random random(2);
  const Limits limits;
  for (int round = 0; round < 500; ++round) {
    const Puzzle puzzle = test::random_puzzle(random, 12, test::RuleMix::all());
    const std::vector<Path> solutions = test::reference_solutions(puzzle, 1);
    if (solutions.empty() || solutions[0].size() == 1) continue;
    const SolvedPuzzle solved = solved_by(puzzle, solutions[0]);
    Meter meter(limits);
    Notes notes(solved, meter);
    for (int node = 1; node < solved.size(); ++node) {
      REQUIRE(!refute_one(notes, {{Fact::Kind::join, node, solved.way_between(node, node - 1)}}));
      if (notes.is_empty(node)) REQUIRE(!refute_one(notes, {{Fact::Kind::place, node, node}}));
    }
  }
}

}  // namespace
}  // namespace leaper::logic
