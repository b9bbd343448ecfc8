// The best edge to try is one that was in recent conflicts, between cells with few edges and
// few numbers left: then using it and cutting it both have consequences at once. Edges make far
// smaller trees than numbers do, since one edge serves every number that could pass along it.

#include "search/cdcl/brancher.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "support/random.hpp"

namespace leaper::search {
namespace {

// Set by the benchmark. It is not sensitive to any of them.
constexpr float decay_factor = 0.85F;
constexpr float base_activity = 0.3F;
constexpr float weight_of_cells = 0.15F;
constexpr int numbers_of_no_account = 10;

// Far from both ends of a float's range.
constexpr float largest_increment = 1e15F;
constexpr float least_activity = 1e-15F;

// For each count of open edges, that count to the power -3/2.
const std::array<float, word_bits + 1> scarcity = [] {
  std::array<float, word_bits + 1> table{};
  for (int count = 1; count <= word_bits; ++count) {
    table[count] = 1 / std::sqrt(static_cast<float>(count * count * count));
  }
  return table;
}();

}  // namespace

Brancher::Brancher(const Model& model)
    : edge_activity_(model.edges().size(), 1),
      cell_activity_(model.size() + 1, 1),
      tightness_(model.size() + 1),
      open_at_root_(model.edges().size()),
      open_now_(model.edges().size()) {
  std::iota(open_at_root_.begin(), open_at_root_.end(), 0);
}

std::optional<int> Brancher::choose(const Domains& domains) {
  return vectorised([&] { return best_edge(domains); });
}

std::optional<int> Brancher::best_edge(const Domains& domains) {
  const Model& model = domains.model();
  int count = 0;
  for (const int edge : open_at_root_) {
    open_now_[count] = edge;
    count += int{domains[model.edge_word(edge)] == Edge::open};
  }
  if (domains.level() == 0) open_at_root_.assign(open_now_.begin(), open_now_.begin() + count);
  open_count_ = count;
  if (count == 0) return std::nullopt;

  for (int cell = 0; cell < model.size(); ++cell) {
    const Domains::Ways ways = domains.ways(cell);
    tightness_[cell] = scarcity[std::popcount(ways.live & ~ways.used)] /
                       static_cast<float>(numbers_of_no_account + domains.count(cell));
  }
  int best = 0;
  float best_score = -1;
  for (int i = 0; i < count; ++i) {
    const float own = score(model, open_now_[i]);
    if (own > best_score) {
      best_score = own;
      best = open_now_[i];
    }
  }
  return model.edge_word(best);
}

float Brancher::score(const Model& model, int edge) const {
  const int a = model.edges()[edge].a;
  const int b = model.edges()[edge].b;
  const float activity = base_activity * increment_ + edge_activity_[edge] +
                         weight_of_cells * (cell_activity_[a] + cell_activity_[b]);
  return activity * tightness_[a] * tightness_[b];
}

std::vector<int> Brancher::shortlist(const Model& model, int count) const {
  std::vector<std::pair<float, int>> ranked(open_count_);
  for (int i = 0; i < open_count_; ++i) ranked[i] = {-score(model, open_now_[i]), open_now_[i]};
  std::vector<int> words(std::min(count, open_count_));
  std::partial_sort(ranked.begin(), ranked.begin() + std::ssize(words), ranked.end());
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = model.edge_word(ranked[i].second);
  return words;
}

void Brancher::randomise(std::uint64_t seed) {
  constexpr int steps = 1024;
  Random random(seed);
  for (float& activity : edge_activity_) activity = static_cast<float>(random.below(steps)) / steps;
  std::fill(cell_activity_.begin(), cell_activity_.end(), 0);
  increment_ = 1;
}

void Brancher::decay() {
  increment_ /= decay_factor;
  if (increment_ < largest_increment) return;
  for (std::vector<float>* activities : {&edge_activity_, &cell_activity_}) {
    for (float& activity : *activities) activity = activity / increment_ + least_activity;
  }
  increment_ = 1;
}

}  // namespace leaper::search
