#pragma once

#include <memory>

#include "graph/breadth_first.hpp"
#include "search/engine.hpp"
#include "support/random.hpp"

namespace leaper {

/// A local search for the rules that the others cannot keep: a trail, allowed numbers and rays.
class NeighbourhoodSearch : public Engine {
 public:
  static bool suits(const Problem& problem) {
    if (problem.spelling) return false;  // Its parts would not keep the text.
    return problem.graph->has_conditions() || !problem.allowed.empty() || !problem.rays.empty();
  }

  NeighbourhoodSearch(const Problem& problem, Meter& meter, OnOrder on_order);

  State run(std::uint64_t work) override;
  void adopt(const Order& solution) override;

 private:
  void start_drafts();
  bool take_draft(const Order& order);
  bool is_allowed(int node, int place) const;
  bool is_on_ray(int node, int place) const;
  bool rearrange();
  Problem freed_around(int centre_place);

  const Problem& problem_;
  Meter& meter_;
  OnOrder on_order_;
  const bool can_rearrange_;
  const Problem simpler_;
  /// The schedule of the simpler problem. Null once it has no more to give.
  std::unique_ptr<Engine> drafts_;
  /// It keeps every rule but, perhaps, the allowed numbers and rays. Empty until there is one.
  Order draft_;
  bool satisfied_ = false;
  int failures_ = 0;
  BreadthFirst freed_;
  Random random_{0};
};

}  // namespace leaper
