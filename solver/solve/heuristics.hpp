#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "search/distinct_solutions.hpp"
#include "search/engine.hpp"

namespace leaper {

class CycleSearch;

/// Whether the heuristics should go before the exact search, as any path will do.
bool is_blank_board(const Problem& problem);

/// Gives a solution backwards and from another start, where that makes other solutions: on a blank
/// board none is cheaper to find. Returns whether more are wanted.
bool give_renumbered(const Problem& problem, const Order& solution, DistinctSolutions& solutions);

/// The engines that run beside the exact one, and the work that each has earned.
class Heuristics {
 public:
  /// The arguments must outlive this.
  Heuristics(const Problem& problem, Meter& meter, DistinctSolutions& solutions, Seed seed);

  /// Shares out work for a turn of the exact engine, of which `deep_work` was mere guessing.
  void earn(std::uint64_t work, std::uint64_t deep_work);
  /// Lets each spend what it has earned. refute_by_shape() must have found nothing.
  Engine::State run();

  bool have_all_retired() const;
  /// Once one is exhausted: why there is no solution, if there is a simple reason.
  std::string reason() const;

 private:
  struct Entry {
    /// Few searches ever need the engine.
    std::function<std::unique_ptr<Engine>()> make;
    /// The work that it has earned and not spent.
    std::int64_t allowance = 0;
    /// Whether all work counts as deep until there is a solution.
    bool leads = false;
    std::unique_ptr<Engine> engine;
    bool has_solution = false;
    Engine::State state = Engine::State::paused;
  };

  template <typename Kind>
  void add(std::int64_t head_start, bool leads);
  void take_turn(Entry& entry);

  const Problem& problem_;
  Meter& meter_;
  DistinctSolutions& solutions_;
  Seed seed_;
  std::vector<Entry> entries_;
  const CycleSearch* cycle_search_ = nullptr;
  bool favoured_ = true;
};

}  // namespace leaper
