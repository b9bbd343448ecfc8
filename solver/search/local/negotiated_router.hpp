#pragma once

#include <array>
#include <optional>
#include <vector>

#include "search/engine.hpp"
#include "search/local/routing.hpp"
#include "search/local/window_search.hpp"

namespace leaper::search {

/// A local search. It finds solutions, perhaps the same ones again, and never proves anything.
class NegotiatedRouter : public Engine {
 public:
  /// Whether it can keep all the problem's rules.
  static bool suits(const Problem& problem);

  /// The problem must suit it.
  NegotiatedRouter(const Problem& problem, Meter& meter, OnOrder on_order);

  State run(std::uint64_t work) override;
  void adopt(const Order& solution) override;

 private:
  static constexpr int window_sizes = 4;

  bool has_solution() const { return !solution_.empty(); }
  std::optional<Order> round(Meter& meter);
  void start_attempt();
  void mark(int cell);
  void enqueue(int strand);
  void mend(int strand, Meter& meter);
  void reroute_at(int strand, int place, Meter& meter);
  int reward(int strand) const;
  bool is_grown() const;
  int reprice_cells();
  int reprice_links();
  void reprice_strands();
  void fade_prices();
  void renew_gradient();
  std::optional<Order> new_solution();

  const Problem& problem_;
  Meter& meter_;
  OnOrder on_order_;
  const CycleReduction reduction_;
  Routing routing_;
  Random random_{0};
  Prices prices_;
  WindowSearch windows_;
  BreadthFirst from_short_strands_;
  /// For each strand, what a cell is worth to it beyond the usual.
  std::vector<int> bonuses_;
  /// For each cell, the round that is to reroute it.
  std::vector<std::int64_t> marked_for_;
  /// The strands for the next round to look at, a flag for each of them, and those of this round.
  std::vector<int> pending_;
  std::vector<char> is_pending_;
  std::vector<int> mended_;
  std::array<std::int64_t, window_sizes> work_by_size_{};

  std::int64_t rounds_ = 0;
  /// For how many rounds the strands' reward has risen, and for how many it was held before that.
  int growth_ = 0;
  int rounds_taut_ = 0;
  /// The fewest faults of this attempt, and how many rounds ago that was.
  int fewest_faults_ = 0;
  std::int64_t stalled_ = 0;
  std::int64_t patience_;
  /// The latest one.
  Order solution_;
};

}  // namespace leaper::search
