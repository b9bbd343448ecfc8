// No package has CaDiCaL for WebAssembly. The studio needs it only where our own search cannot hold
// the board, and there it refuses.

#include "leaper/error.hpp"

#include "support/sat_solver.hpp"

namespace leaper {
namespace {

[[noreturn]] void refuse_sat() {
  throw Error("this needs the CaDiCaL solver, which this site lacks; the leaper program has it");
}

}  // namespace

class SatSolver::Engine {};

SatSolver::SatSolver(Meter& /*meter*/, std::FILE* /*proof*/) {
  refuse_sat();
}

SatSolver::~SatSolver() = default;

void SatSolver::add(std::span<const int> /*clause*/) {
  refuse_sat();
}

SatSolver::Answer SatSolver::solve(std::uint64_t /*stop_at*/) {
  refuse_sat();
}

bool SatSolver::is_true(int /*literal*/) const {
  refuse_sat();
}

}  // namespace leaper
