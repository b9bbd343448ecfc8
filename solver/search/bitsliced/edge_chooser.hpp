#pragma once

#include <array>
#include <vector>

#include "search/bitsliced/batch.hpp"

namespace leaper::search::bitsliced {

/// Chooses the edge on which each node of a batch branches.
class EdgeChooser {
 public:
  static constexpr int no_edge = -1;

  /// `layout` must outlive this.
  explicit EdgeChooser(const Layout& layout);

  /// Looks at a batch that has been propagated, and is not yet transposed.
  void measure(const Batch& batch);
  /// A multiple of the log of how many choices a lane's node has left.
  int size(int lane) const {
    return static_cast<int>(sizes_[lane % word_bits].words[lane / word_bits]);
  }

  /// The node in this lane came from one of `parent_size` by using or cutting `edge`.
  void note_decision(const Batch& batch, int lane, int edge, bool used, int parent_size);
  /// Brings the scores up to date, after the decisions of a batch.
  void learn(const Batch& batch);

  /// After measure(): for each lane that is alive its best open edge, or `no_edge`.
  std::array<int, lane_count> choose(const Batch& batch);
  /// Appends the best open edges of one node.
  void shortlist(const Word* row, int most, std::vector<int>& edges);

 private:
  using Tightness = Numbers<6>;
  struct Mean {
    float sum = 0;
    float count = 0;
  };

  const Layout& layout_;
  std::vector<Tightness, boost::alignment::aligned_allocator<Tightness, sizeof(Lanes)>> tightness_;
  LanesArray sizes_;
  LanesArray leads_;                        // For each edge: it beat all before it.
  std::vector<std::array<Mean, 2>> gains_;  // Of cutting and of using each edge, lately.
  std::array<Mean, 2> mean_gains_;
  std::vector<float> weights_;  // Each vertex's recent failures.
  std::vector<int> bonuses_;
};

}  // namespace leaper::search::bitsliced
