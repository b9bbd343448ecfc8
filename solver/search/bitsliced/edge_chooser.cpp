// An edge's score is a sum of logs. One part is the node's own: how few numbers and open edges its
// two cells have left. The other, its bonus, is shared by the batch: how much deciding the edge has
// lately gained (its pseudo-cost), and how often nodes have failed at its cells.

#include "search/bitsliced/edge_chooser.hpp"

#include <algorithm>

namespace leaper::search::bitsliced {
namespace {

// Within 0.04 of the natural log, and unlike std::log the same on every platform.
constexpr float near_log(float value) {
  return static_cast<float>(std::bit_cast<std::int32_t>(value) - 0x3f7a7000) * 8.262958e-8F;
}

using Table = std::array<std::uint8_t, 16>;

template <typename Formula>
constexpr Table table_of(Formula formula) {
  Table table{};
  for (int i = 0; i < 16; ++i) {
    table[i] = static_cast<std::uint8_t>(std::max(formula(static_cast<float>(i)), 0.F));
  }
  return table;
}

// The tables of numbers are read at half the count. All weights here were set by the benchmark.
constexpr float numbers_at(float half) {
  return half == 0 ? 1 : 2 * half + 0.5F;
}
constexpr Table few_numbers =
    table_of([](float half) { return 12 * near_log(41 / (10 + numbers_at(half))); });
constexpr Table few_edges =
    table_of([](float open) { return open == 0 ? 0 : 18 * near_log(8 / open); });
constexpr Table log_numbers = table_of([](float half) { return 16 * near_log(numbers_at(half)); });
constexpr Table log_edges = table_of([](float open) { return 16 * near_log(1 + open); });

constexpr float usual_bonus = 60;
constexpr float bonus_of_cost = 18;
constexpr float bonus_of_weight = 6;
constexpr float least_weight = 0.6F;
constexpr float weight_decay = 0.8F;
constexpr float gain_decay = 0.9F;
// An edge starts with so many average gains to its name.
constexpr float prior = 3;
// The fall in size that leaves a subtree smaller by a factor of e.
constexpr float size_per_e_fold = 500;

constexpr int most_bonus = 140;
static_assert(few_numbers[0] + few_edges[1] < 64);
static_assert(2 * (few_numbers[0] + few_edges[1]) + most_bonus < 256);

// The highest four bits of a count of Booleans, which stops at the most that they hold.
template <int width, typename Booleans>
Numbers<4> capped_count(int first, int end, Booleans booleans) {
  Numbers<width> count;
  Lanes overflowed{};
  for (int i = first; i < end; ++i) overflowed |= count.increment(booleans(i));
  Numbers<4> top;
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) top.bits[i] = count.bits[width - 4 + i] | overflowed;
  return top;
}

int count_bits(const Word* row, int first, int end) {
  int count = 0;
  for (int word = first / word_bits; word * word_bits < end; ++word) {
    count += std::popcount(row[word] & numbers_below(end, word) & ~numbers_below(first, word));
  }
  return count;
}

}  // namespace

EdgeChooser::EdgeChooser(const Layout& layout)
    : layout_(layout),
      tightness_(layout.vertices.size()),
      sizes_(word_bits),
      leads_(layout.edge_count()),
      gains_(layout.edge_count()),
      weights_(layout.vertices.size()),
      bonuses_(layout.edge_count(), 1) {}

void EdgeChooser::measure(const Batch& batch) {
  vectorised([&] {
    Numbers<20> size;
    for (int index = 0; index < std::ssize(layout_.vertices); ++index) {
      const Layout::Vertex& vertex = layout_.vertices[index];
      const Numbers<4> numbers = capped_count<5>(vertex.first_placement, vertex.end_placement,
                                                 [&](int i) { return batch.placements()[i]; });
      const Numbers<4> edges = capped_count<4>(vertex.first_half, vertex.end_half, [&](int i) {
        return batch.is_open(layout_.halves[i].edge);
      });
      Tightness tightness = look_up<6, few_numbers>(numbers);
      tightness.add(look_up<6, few_edges>(edges));
      tightness_[index] = tightness;
      Numbers<7> choices = look_up<7, log_numbers>(numbers);
      choices.add(look_up<6, log_edges>(edges));
      size.add(choices);
    }
    std::fill(std::copy(std::begin(size.bits), std::end(size.bits), sizes_.begin()), sizes_.end(),
              Lanes{});
    transpose(sizes_.data());
  });
}

void EdgeChooser::note_decision(const Batch& batch, int lane, int edge, bool used,
                                int parent_size) {
  // About 1 - exp(-shrink): the share of the parent's subtree that is gone.
  const float shrink = static_cast<float>(std::max(parent_size - size(lane), 0)) / size_per_e_fold;
  const float gain = batch.is_alive(lane) ? 1 - 1 / (1 + shrink + shrink * shrink / 2) : 1;
  for (Mean* mean : {&gains_[edge][int{used}], &mean_gains_[int{used}]}) {
    mean->sum += gain;
    mean->count += 1;
  }
}

void EdgeChooser::learn(const Batch& batch) {
  // Keeps what decays clear of the subnormal floats, which are slow.
  constexpr float trace = 1e-9F;
  float total = 0;
  for (std::size_t vertex = 0; vertex < weights_.size(); ++vertex) {
    weights_[vertex] =
        weight_decay * weights_[vertex] + static_cast<float>(batch.failures()[vertex]) + trace;
    total += weights_[vertex];
  }
  const float per_weight = static_cast<float>(weights_.size()) / total;
  const auto decay = [&](Mean& mean) {
    mean = {gain_decay * mean.sum + trace, gain_decay * mean.count + trace};
  };
  std::array<float, 2> per_gain{};
  for (const int used : {0, 1}) {
    per_gain[used] = (mean_gains_[used].count + 1) / (mean_gains_[used].sum + 1);
    decay(mean_gains_[used]);
  }
  for (int edge = 0; edge < layout_.edge_count(); ++edge) {
    auto& [cut, used] = gains_[edge];
    const float cost = (cut.sum * per_gain[0] + prior) * (used.sum * per_gain[1] + prior) /
                       ((cut.count + prior) * (used.count + prior));
    decay(cut);
    decay(used);
    const auto [a, b] = layout_.ends[edge];
    const float weight = least_weight + (weights_[a] + weights_[b]) * per_weight;
    const float bonus =
        usual_bonus + bonus_of_cost * near_log(cost) + bonus_of_weight * near_log(weight);
    bonuses_[edge] = std::clamp(static_cast<int>(bonus), 1, most_bonus);
  }
}

std::array<int, lane_count> EdgeChooser::choose(const Batch& batch) {
  std::array<int, lane_count> choices;
  choices.fill(no_edge);
  vectorised([&] {
    Numbers<8> best;
    for (int edge = 0; edge < layout_.edge_count(); ++edge) {
      leads_[edge] = batch.is_open(edge) & batch.alive();
      if (!leads_[edge].any()) continue;
      Numbers<8> score = Numbers<8>::all(bonuses_[edge]);
      score.add(tightness_[layout_.ends[edge][0]]);
      score.add(tightness_[layout_.ends[edge][1]]);
      leads_[edge] = best.raise_to(score, leads_[edge]);
    }
    Lanes chosen{};
    for (int edge = layout_.edge_count() - 1; edge >= 0; --edge) {
      const Lanes winners = leads_[edge] & ~chosen;
      if (winners.any()) for_each_lane(winners, [&](int lane) { choices[lane] = edge; });
      chosen |= winners;
    }
  });
  return choices;
}

void EdgeChooser::shortlist(const Word* row, int most, std::vector<int>& edges) {
  vectorised([&] {
    std::vector<int> open(layout_.vertices.size());
    std::vector<int> ranks;
    ranks.reserve(layout_.edge_count());
    const Word* const may_use = row + layout_.placement_words;
    for (int word = 0; word < layout_.edge_words; ++word) {
      for (const int index : Bits(may_use[word] & may_use[layout_.edge_words + word])) {
        ranks.push_back(word * word_bits + index);
        for (const int end : layout_.ends[ranks.back()]) ++open[end];
      }
    }
    std::vector<int> tightness(open.size());
    for (std::size_t index = 0; index < open.size(); ++index) {
      const Layout::Vertex& vertex = layout_.vertices[index];
      const int numbers = count_bits(row, vertex.first_placement, vertex.end_placement);
      tightness[index] =
          few_numbers[std::min(numbers / 2, 15)] + few_edges[std::min(open[index], 15)];
    }
    // A rank is a score above the edge's index.
    constexpr int index_bits = 16;
    for (int& edge : ranks) {
      const auto [a, b] = layout_.ends[edge];
      edge |= (tightness[a] + tightness[b] + bonuses_[edge]) << index_bits;
    }
    const auto end = ranks.begin() + std::min<std::ptrdiff_t>(most, std::ssize(ranks));
    std::partial_sort(ranks.begin(), end, ranks.end(), std::greater());
    for (auto rank = ranks.begin(); rank != end; ++rank) edges.push_back(*rank % (1 << index_bits));
  });
}

}  // namespace leaper::search::bitsliced
