#include "leaper/certificate.hpp"

#include <array>
#include <fstream>
#include <map>
#include <memory>

#include <boost/algorithm/string/replace.hpp>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/solve.hpp"
#include "leaper/verify.hpp"

#include "search/drat_checker.hpp"
#include "support/catch.hpp"
#include "support/half_made.hpp"
#include "support/reference.hpp"
#include "support/sat_solver.hpp"

namespace leaper {
namespace {

std::optional<std::string> refutation(const Puzzle& puzzle, const Path& except,
                                      const Limits& limits = {}) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  if (!write_refutation(puzzle, except, file.get(), limits)) return std::nullopt;
  std::string text(std::ftell(file.get()), '\0');
  std::rewind(file.get());
  REQUIRE(std::fread(text.data(), 1, text.size(), file.get()) == text.size());
  return text;
}

/// Solves the text as anyone else would, and reads the answer by its comments. Empty if it has
/// none.
Path solution_of_formula(const Puzzle& puzzle, const std::string& text) {
  const Limits limits;
  Meter meter(limits);
  SatSolver solver(meter);
  for (const test::Clause& clause : test::read_dimacs(text).clauses) solver.add(clause);
  if (solver.solve() == SatSolver::Answer::unsatisfiable) return {};
  Path path(puzzle.board.open_count());
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line) && line.starts_with('c');) {
    std::istringstream words(line);
    char mark = 0;
    int variable = 0;
    int number = 0;
    Cell cell;
    if (words >> mark >> variable >> mark >> cell.row >> mark >> cell.col >> mark >> number &&
        solver.is_true(variable)) {
      path.at(number - 1) = {cell.row - 1, cell.col - 1};
    }
  }
  return path;
}

/// The proof of a unique puzzle must not refute the formula that lets its solution back in.
void require_certificate(const Puzzle& puzzle, const Path& except) {
  test::Dimacs formula = test::read_dimacs(write_cnf(puzzle, except).value());
  const std::string proof = refutation(puzzle, except).value();
  REQUIRE(test::refutes(proof, formula));
  if (except.empty()) {
    // Without the clauses that demand anything, all variables can be false.
    std::erase_if(formula.clauses, [](const test::Clause& clause) {
      return std::all_of(clause.begin(), clause.end(), [](int literal) { return literal > 0; });
    });
  } else {
    formula.clauses.pop_back();
  }
  REQUIRE_FALSE(test::refutes(proof, formula));
}

TEST_CASE("the checker of proofs takes only lemmas that follow") {
  const test::Dimacs formula = test::read_dimacs("p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n");
  CHECK(test::refutes("1 0\nd 1 2 0\n0\n", formula));
  CHECK_FALSE(test::refutes("0\n", formula));
  CHECK_FALSE(test::refutes("1 0\n", formula));
  CHECK_FALSE(test::refutes("-1 0\n0\n", test::read_dimacs("p cnf 2 2\n1 2 0\n1 -2 0\n")));
}

TEST_CASE("formulas and proofs are right for random puzzles of every rule") {
  std::map<std::size_t, int> by_solutions;
  for (int seed = 0; seed < 300; ++seed) {
    INFO("seed " << seed);
    Random random(seed);
    const Puzzle puzzle = test::random_puzzle(random, 14, test::RuleMix::all());
    const auto solutions = test::reference_solutions(puzzle, 2, 100'000);
    if (!solutions) continue;
    ++by_solutions[solutions->size()];
    const Path found = solution_of_formula(puzzle, write_cnf(puzzle).value());
    REQUIRE(found.empty() == solutions->empty());
    if (!found.empty()) REQUIRE_FALSE(solution_fault(puzzle, found));
    if (solutions->size() < 2) {
      require_certificate(puzzle, found);
    } else {
      REQUIRE_THROWS_WITH(refutation(puzzle, found), ContainsSubstring("another solution"));
    }
  }
  for (const std::size_t solutions : {0, 1, 2}) CHECK(by_solutions[solutions] >= 30);
}

TEST_CASE("Ali Baba and a hard knight's tour have certificates") {
  for (const std::string name : {"ali-baba", "gallery/knight-hard"}) {
    INFO(name);
    std::ifstream file(LEAPER_SOURCE_DIR "/puzzles/" + name + ".txt");
    const Puzzle puzzle = PuzzleReader(file, name).next().value().puzzle.value();
    const Path solution = solution_of_formula(puzzle, write_cnf(puzzle).value());
    REQUIRE_FALSE(solution_fault(puzzle, solution));
    require_certificate(puzzle, solution);
  }
}

TEST_CASE("a proof derives the pruning, from a formula that only the wrong clue spoils") {
  // The second is large enough for its formula to be abridged.
  for (const int side : {4, 11}) {
    INFO("side " << side);
    const Puzzle sound{
        .board = Board({side, side}), .piece = Piece("king"), .clues = {{{0, 0}, 1}}};
    Puzzle spoiled = sound;
    spoiled.clues[{0, 3}] = 3;  // Three moves from the 1.
    require_certificate(spoiled, {});

    const std::string text = write_cnf(spoiled).value();
    const int wrong_clue = 3 * side * side + 3;
    REQUIRE_THAT(text, ContainsSubstring("\nc " + std::to_string(wrong_clue) + " r1c4=3\n"));
    const std::string mended =
        boost::replace_first_copy(text, "\n" + std::to_string(wrong_clue) + " 0\n", "\n1 0\n");
    REQUIRE(mended != text);
    const Path found = solution_of_formula(sound, mended);
    REQUIRE_FALSE(found.empty());
    if (side == 4) CHECK_FALSE(solution_fault(sound, found));
  }
}

TEST_CASE("an abridged formula has just the puzzle's solutions") {
  for (const Kind kind : {Kind::hidoku, Kind::numbrix, Kind::zip}) {
    const Puzzle puzzle = test::half_made_puzzle(kind, 11, 40, 1);
    const Path found = solution_of_formula(puzzle, write_cnf(puzzle).value());
    REQUIRE_FALSE(found.empty());
    CHECK_FALSE(solution_fault(puzzle, found));
  }
  CHECK_THROWS_WITH(write_cnf({.board = Board({38, 38})}), ContainsSubstring("1414 open cells"));
}

TEST_CASE("a certificate is given up at a limit, and leaves out only a real solution") {
  // A count of colours refutes it, and that is what resolution is worst at.
  const Puzzle odd{.board = Board({9, 9}), .piece = Piece("knight"), .clues = {{{0, 1}, 1}}};
  CHECK_FALSE(write_cnf(odd, {}, {.work = 1000}));
  CHECK_FALSE(refutation(odd, {}, {.work = 400'000}));
  CHECK_THROWS_WITH(write_cnf(odd, {{0, 0}}), ContainsSubstring("no solution"));
}

}  // namespace
}  // namespace leaper
