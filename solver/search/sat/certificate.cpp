// The formula and its refutation are made apart, from the same clauses in the same order.

#include "leaper/certificate.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"
#include "search/sat/formula.hpp"
#include "support/sat_solver.hpp"

namespace leaper {
namespace {

constexpr std::string_view preface =
    "c A jump puzzle: number the cells 1 to N so that each is one move from the one before.\n"
    "c The first variables are placements, listed below: \"7 r1c2=5\" says that variable 7 is "
    "true\n"
    "c if row 1, column 2 holds 5. Every placement has a variable, and every clause states a "
    "rule.\n"
    "c \"Exactly one\" of more than 6 takes helper variables, each of which says that one of the\n"
    "c first few is true.\n";

/// The claim that a puzzle has no solution but, perhaps, one.
class Claim {
 public:
  /// Throws Stopped if `meter` runs out.
  Claim(const Puzzle& puzzle, const Path& except, Meter& meter)
      : problem_(compile(puzzle, numbered_piece(puzzle))),
        placements_(problem_, sat::Placements::Pruning::derived, meter) {
    if (except.empty()) return;
    if (const auto fault = solution_fault(puzzle, except)) {
      throw Error("the path to leave out is no solution: " + *fault);
    }
    for (const Cell cell : except) except_.push_back(problem_.graph->node(cell));
  }

  int placement_count() const { return placements_.count(); }

  void encode(sat::Cnf& cnf) const {
    sat::encode(problem_, placements_, cnf);
    if (except_.empty()) return;
    cnf.section("The numbering differs from the known solution.");
    cnf.add(placements_.differs_from(except_));
  }

  std::string placement_comments() const {
    std::string text;
    for (int node = 0; node < problem_.size(); ++node) {
      const std::string cell = to_string(problem_.graph->cell(node));
      for (const int number : placements_.numbers(node)) {
        text += fmt::format("c {} {}={}\n", placements_.holds(node, number), cell, number + 1);
      }
    }
    return text;
  }

 private:
  Problem problem_;
  sat::Placements placements_;
  Order except_;
};

/// No text of the user's goes in: drat-trim would take "cnf 1 1" in a comment for the header.
std::string dimacs(const Claim& claim, Meter& meter) {
  std::string text(preface);
  std::string body;
  std::uint64_t clauses = 0;
  const auto write_clause = [&](std::span<const int> clause) {
    for (const int literal : clause) body.append(fmt::format_int(literal).c_str()).push_back(' ');
    body += "0\n";
    ++clauses;
  };
  const auto write_section = [&](std::string_view meaning, int first_variable) {
    text +=
        fmt::format("c\nc From clause {}, with new variables from {}:\nc {}\n", clauses + 1,
                    first_variable, boost::replace_all_copy(std::string(meaning), ". ", ".\nc "));
  };
  sat::Cnf cnf(claim.placement_count(), meter, write_clause, write_section);
  claim.encode(cnf);
  text += "c\n" + claim.placement_comments();
  text += fmt::format("p cnf {} {}\n", cnf.variables(), clauses);
  body.insert(0, text);
  return body;
}

SatSolver::Answer refute(const Claim& claim, std::FILE* drat, Meter& meter) {
  SatSolver solver(meter, drat);
  sat::Cnf cnf(claim.placement_count(), meter,
               [&](std::span<const int> clause) { solver.add(clause); });
  claim.encode(cnf);
  return solver.solve();
}

}  // namespace

std::optional<std::string> write_cnf(const Puzzle& puzzle, const Path& except,
                                     const Limits& limits) {
  Meter meter(limits);
  try {
    return dimacs(Claim(puzzle, except, meter), meter);
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

bool write_refutation(const Puzzle& puzzle, const Path& except, std::FILE* drat,
                      const Limits& limits) {
  Meter meter(limits);
  try {
    const SatSolver::Answer answer = refute(Claim(puzzle, except, meter), drat, meter);
    if (answer == SatSolver::Answer::unknown) return false;
    if (answer == SatSolver::Answer::satisfiable) {
      throw Error(except.empty() ? "the puzzle has a solution" : "the puzzle has another solution");
    }
  } catch (const Stopped&) {
    return false;
  }
  // CaDiCaL derives no empty clause if the formula has one, and some checkers insist on it.
  std::fputs("0\n", drat);
  return true;
}

}  // namespace leaper
