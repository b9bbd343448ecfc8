#include "support/sat_solver.hpp"

#include <cassert>

#include <cadical.hpp>

namespace leaper {

class SatSolver::Engine : public CaDiCaL::Terminator {
 public:
  explicit Engine(Meter& meter) : meter_(meter) {}

  bool terminate() override { return !meter_.spend(work_per_poll) || meter_.spent() > stop_at; }

  CaDiCaL::Solver solver;
  std::uint64_t stop_at = Limits::unlimited;

 private:
  static constexpr int work_per_poll = 200;

  Meter& meter_;
};

SatSolver::SatSolver(Meter& meter, std::FILE* proof) : engine_(std::make_unique<Engine>(meter)) {
  CaDiCaL::Solver& solver = engine_->solver;
  solver.set("quiet", 1);
  // Factoring makes variables of its own. CaDiCaL 3 then aborts unless ours are declared, and its
  // proofs no longer follow by unit propagation alone.
  if (CaDiCaL::Solver::is_valid_option("factor")) solver.set("factor", 0);
  if (proof != nullptr) {
    solver.set("binary", 0);
    solver.trace_proof(proof, "proof");
  }
  solver.connect_terminator(engine_.get());
}

SatSolver::~SatSolver() = default;

void SatSolver::add(std::span<const int> clause) {
  for (const int literal : clause) {
    assert(literal != 0);
    engine_->solver.add(literal);
  }
  engine_->solver.add(0);
}

SatSolver::Answer SatSolver::solve(std::uint64_t stop_at) {
  constexpr int satisfiable = 10;
  constexpr int unsatisfiable = 20;
  engine_->stop_at = stop_at;
  if (engine_->terminate()) return Answer::unknown;
  const int answer = engine_->solver.solve();
  if (answer == satisfiable) return Answer::satisfiable;
  return answer == unsatisfiable ? Answer::unsatisfiable : Answer::unknown;
}

bool SatSolver::is_true(int literal) const {
  // Versions of CaDiCaL differ in what they answer for a negative literal.
  return (engine_->solver.val(literal < 0 ? -literal : literal) > 0) == (literal > 0);
}

}  // namespace leaper
