#pragma once

#include <optional>
#include <vector>

#include "search/domains.hpp"

namespace leaper::search {

/// Chooses which edge to try next.
class Brancher {
 public:
  explicit Brancher(const Model& model);

  /// The word of the most promising open edge, if any is open.
  std::optional<int> choose(const Domains& domains);

  /// Just after choose: the words of up to `count` open edges, the most promising first.
  std::vector<int> shortlist(const Model& model, int count) const;

  /// Notes that a variable took part in the latest conflict.
  void bump(const Model& model, int variable) {
    if (model.holds_numbers(variable)) {
      cell_activity_[model.cell_at(variable)] += increment_;
    } else if (model.holds_edge(variable)) {
      edge_activity_[variable - model.edge_word(0)] += increment_;
    }
  }
  /// Makes all conflicts so far count for less than the next.
  void decay();
  /// Replaces all activities by random ones.
  void randomise(std::uint64_t seed);

 private:
  std::optional<int> best_edge(const Domains& domains);
  float score(const Model& model, int edge) const;

  std::vector<float> edge_activity_;
  std::vector<float> cell_activity_;
  std::vector<float> tightness_;
  std::vector<int> open_at_root_;
  std::vector<int> open_now_;
  int open_count_ = 0;
  float increment_ = 1;
};

}  // namespace leaper::search
