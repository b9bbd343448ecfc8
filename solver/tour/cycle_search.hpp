#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graph/cycle_graph.hpp"
#include "graph/edge_choices.hpp"
#include "graph/two_factor.hpp"
#include "search/engine.hpp"
#include "tour/cycle_formula.hpp"

namespace leaper {

/// Finds tours as the Hamiltonian cycles of a CycleGraph, which must suit the problem. It decides
/// whether there is one. After that it only varies the one that it has, and proves nothing.
class CycleSearch : public Engine {
 public:
  /// refute_by_shape() must have found nothing.
  /// With a seed, the first tour is varied at random before it is given.
  CycleSearch(const Problem& problem, Meter& meter, OnOrder on_order, Seed seed = {});

  State run(std::uint64_t work) override;
  /// Once it is exhausted: why there is no tour, if there is a simple reason.
  const std::string& reason() const { return reason_; }

 private:
  State walk();
  State join();
  State count_neighbours();
  State solve_and_join();
  State vary();

  bool joins(std::uint64_t patience);
  State give();
  State found(std::vector<Use> tour);
  State none(std::string reason);

  const Problem& problem_;
  Meter& meter_;
  OnOrder on_order_;
  const CycleGraph cycles_;
  EdgeChoices choices_;
  State (CycleSearch::*next_step_)() = &CycleSearch::walk;
  std::uint64_t patience_;
  std::optional<TwoFactor> factor_;
  std::optional<CycleFormula> formula_;
  std::vector<Use> tour_;
  std::string reason_;
  int shuffles_left_;
  Random random_;
};

}  // namespace leaper
