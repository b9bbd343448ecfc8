#pragma once

#include <optional>

#include "search/engine.hpp"
#include "search/sat/placements.hpp"
#include "support/sat_solver.hpp"

namespace leaper {

/// The exact search by CaDiCaL. Its first turn throws Error if the formula would be too large.
class SatSearch : public Engine {
 public:
  SatSearch(const Problem& problem, Meter& meter, OnOrder on_order)
      : problem_(problem), meter_(meter), on_order_(std::move(on_order)), solver_(meter) {}

  State run(std::uint64_t work) override;

 private:
  bool encode();

  const Problem& problem_;
  Meter& meter_;
  OnOrder on_order_;
  SatSolver solver_;
  std::optional<sat::Placements> placements_;
  std::uint64_t spent_ = 0;
};

}  // namespace leaper
