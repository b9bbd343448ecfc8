#pragma once

#include <array>
#include <optional>
#include <vector>

#include "search/local/routing.hpp"
#include "support/meter.hpp"

namespace leaper::search {

/// A local search. It finds solutions, perhaps the same ones again, and never proves anything.
class NegotiatedRouter {
 public:
  /// Whether it can keep all the model's rules: not given links, nor numbers among waypoints.
  static bool suits(const Model& model);

  /// The model must suit it, be possible, and outlive this.
  explicit NegotiatedRouter(const Model& model);

  /// If not, there is no solution, and no round may be run.
  bool possible() const { return weave_.possible(); }
  /// Mends the draft once at each of its faults. Returns it, if that leaves none.
  std::optional<Order> round(Meter& meter);

 private:
  static constexpr int window_sizes = 4;

  void mend(int strand, Meter& meter);
  void reroute_at(int strand, int place, Meter& meter);
  int reward(int strand) const;
  bool reprice_cells();
  void update_hunger();

  const Model& model_;
  Routing weave_;
  Random random_{0};
  std::vector<Routing::Price> prices_;
  std::vector<int> hunger_;    // For each strand, what a cell is worth to it beyond the usual.
  std::vector<char> to_mend_;  // For each cell.
  std::array<std::int64_t, window_sizes> work_by_size_{};
  int rounds_ = 0;
};

}  // namespace leaper::search
