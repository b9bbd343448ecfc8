// CaDiCaL is asked for a 2-factor: a variable for each edge, and two edges at each node. While
// that has several cycles, it is told that a tour must enter and leave each of them, and is
// asked again. Those clauses hold for every tour, so when no 2-factor is left there is none.
// Joining the cycles first ends the search sooner, and gives clauses about larger regions.

#include "tour/cycle_formula.hpp"

#include "support/sat_solver.hpp"
#include "tour/joining.hpp"

namespace leaper {
namespace {

constexpr int work_per_call = 200;
// Up to a knight's or king's edges and a hub's, a clause for each three is better than a counter.
constexpr std::size_t most_for_direct_clauses = 10;

using Literals = std::vector<int>;

int variable(int edge) {
  return edge + 1;
}

}  // namespace

class CycleFormula::Solver {
 public:
  Solver(const EdgeChoices& choices, Meter& meter)
      : choices_(choices),
        graph_(choices.graph()),
        meter_(meter),
        solver_(meter),
        variables_(graph_.edge_count()) {
    add({-never_});
    for (int node = 0; node < graph_.size() && !meter.exhausted(); ++node) {
      Literals edges;
      for (const Graph::Arc& arc : graph_.arcs(node)) {
        if (is_open(arc.edge)) edges.push_back(variable(arc.edge));
      }
      if (edges.size() > most_for_direct_clauses) {
        add_counter(edges, choices.need(node));
      } else if (!edges.empty()) {
        add_direct(edges, choices.need(node));
      }
    }
  }

  Outcome run(TwoFactor& factor, std::uint64_t work) {
    const std::uint64_t stop_at = meter_.spent() + work;
    while (meter_.spend(work_per_call) && meter_.spent() <= stop_at) {
      const SatSolver::Answer answer = solver_.solve(stop_at);
      if (answer == SatSolver::Answer::unsatisfiable) return Outcome::none;
      if (answer != SatSolver::Answer::satisfiable) break;
      read_model(factor);
      const Cycles found(factor);
      if (found.count() == 1) return Outcome::found;
      forbid(found);
      join_parallel_cycles(factor, meter_);
      const Cycles joined(factor);
      if (joined.count() == 1) return Outcome::found;
      if (joined.count() < found.count()) forbid(joined);
    }
    return Outcome::unknown;
  }

 private:
  bool is_open(int edge) const { return choices_.uses()[edge] == Use::open; }

  void add(const Literals& clause) {
    solver_.add(clause);
    meter_.spend();
  }

  /// At least one of `literals` is true, or at least two.
  void add_at_least(const Literals& literals, int count) {
    add(literals);
    if (count == 1) return;
    for (std::size_t left_out = 0; left_out < literals.size(); ++left_out) {
      Literals others = literals;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(left_out));
      add(others);
    }
  }

  void add_direct(const Literals& edges, int need) {
    add_at_least(edges, need);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (need == 1) add({-edges[i], -edges[j]});
        for (std::size_t k = 0; need == 2 && k < j; ++k) add({-edges[i], -edges[j], -edges[k]});
      }
    }
  }

  /// Gives, for each n up to `most`, a literal that is true when at least n of `literals` are.
  Literals count_up_to(const Literals& literals, int most) {
    Literals at_least(most + 1, never_);
    at_least[0] = -never_;
    for (const int literal : literals) {
      for (int count = most; count > 0; --count) {
        const int now = ++variables_;
        add({-at_least[count], now});
        add({-at_least[count - 1], -literal, now});
        add({-now, at_least[count], literal});
        add({-now, at_least[count - 1]});
        at_least[count] = now;
      }
    }
    return at_least;
  }

  void add_counter(const Literals& edges, int need) {
    const Literals at_least = count_up_to(edges, need + 1);
    add({at_least[need]});
    add({-at_least[need + 1]});
  }

  void read_model(TwoFactor& factor) {
    TwoFactor::Exchange differences;
    for (int edge = 0; edge < graph_.edge_count(); ++edge) {
      if (is_open(edge) && factor.has(edge) != solver_.is_true(variable(edge))) {
        differences.push_back(edge);
      }
    }
    factor.flip(differences);
    meter_.spend(graph_.edge_count());
  }

  void forbid(const Cycles& cycles) {
    for (int cycle = 0; cycle < cycles.count(); ++cycle) {
      Literals ways_out;
      for (const int node : cycles.nodes_of(cycle)) {
        for (const auto& [to, edge] : graph_.arcs(node)) {
          if (is_open(edge) && cycles.cycle_of[to] != cycle) ways_out.push_back(variable(edge));
        }
      }
      // A narrow way out is where a second crossing is worth the clauses that demand it.
      add_at_least(ways_out, ways_out.size() <= 2 * most_for_direct_clauses ? 2 : 1);
    }
  }

  const EdgeChoices& choices_;
  const Graph& graph_;
  Meter& meter_;
  SatSolver solver_;
  int variables_;
  const int never_ = ++variables_;
};

CycleFormula::CycleFormula(const EdgeChoices& choices, Meter& meter)
    : solver_(std::make_unique<Solver>(choices, meter)) {}

CycleFormula::~CycleFormula() = default;

Outcome CycleFormula::run(TwoFactor& factor, std::uint64_t work) {
  return solver_->run(factor, work);
}

}  // namespace leaper
