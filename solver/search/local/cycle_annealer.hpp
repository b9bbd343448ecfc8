#pragma once

#include <array>
#include <optional>
#include <vector>

#include "graph/cycle_graph.hpp"
#include "search/engine.hpp"
#include "support/random.hpp"

namespace leaper::search {

/// A local search that always covers every cell, and so is not hindered by walls and holes. It
/// finds solutions, perhaps the same ones again, and never proves anything.
class CycleAnnealer : public Engine {
 public:
  static bool suits(const Problem& problem);

  /// The problem must suit it, and refute_by_shape() must have found nothing.
  CycleAnnealer(const Problem& problem, Meter& meter, OnOrder on_order);

  State run(std::uint64_t work) override;

 private:
  static constexpr int no_rank = -1;

  struct Node {
    bool is_joined(int other) const { return joined[0] == other || joined[1] == other; }
    int after(int behind) const { return joined[0] ^ joined[1] ^ behind; }

    /// Its two neighbours in the 2-factor, and those of them that every tour has.
    std::array<int, 2> joined{};
    std::array<int, 2> forced{Graph::none, Graph::none};
    /// For a clue or a hub, its place among those on the tour. The hubs share rank 0.
    int rank = no_rank;
    /// The last walk that passed it.
    std::uint64_t seen = 0;
  };
  /// What a fault costs beyond the usual, in sixteenths.
  struct Weight {
    int extra = 0;
    bool is_violated = false;
  };

  void rank_clues();
  bool cover_board();
  void reweigh();
  int total_cost();
  bool draw_exchange();
  void try_exchange();
  void flip(int first_dropped);
  int cost_of_edges(int first);
  int cost_of_strand(int a, int b);
  int cost_between(int rank, int other_rank, int moves);
  std::optional<Order> solution() const;

  const Problem& problem_;
  Meter& meter_;
  OnOrder on_order_;
  const CycleGraph cycles_;
  std::vector<Node> nodes_;
  /// For each node, the neighbours to which its edge is neither forced nor ruled out.
  std::vector<std::vector<int>> open_;
  std::vector<int> hubs_;
  /// For each rank the moves to the next. Empty between waypoints, where any number will do.
  std::vector<int> gaps_;
  /// For each rank: of a strand from it to a wrong clue, and of a wrong length to the next.
  std::vector<Weight> pair_weights_;
  std::vector<Weight> length_weights_;
  /// An alternating cycle, whose first edge is in the 2-factor.
  std::vector<int> exchange_;
  std::uint64_t walks_ = 0;
  std::uint64_t steps_ = 0;
  int cost_ = 0;
  int draws_left_ = 0;
  bool possible_ = false;
  Random random_{0};
};

}  // namespace leaper::search
