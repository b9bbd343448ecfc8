#include "search/bitsliced/worker.hpp"

#include <algorithm>
#include <numeric>

namespace leaper::search::bitsliced {
namespace {

// Set by the benchmark.
constexpr int sweeps_per_node = 2;
constexpr int sweeps_per_trial = 3;
constexpr int least_gain = 64;

}  // namespace

void Worker::take(Nodes& nodes, int count) {
  const std::size_t first = nodes.size() - count;
  origins_.assign(nodes.origins.end() - count, nodes.origins.end());
  batch_.put(&nodes.rows[first * layout_.row_words()], count);
  nodes.origins.resize(first);
}

void Worker::expand() {
  batch_.propagate(sweeps_per_node);
  chooser_.measure(batch_);
  for (int lane = 0; lane < std::ssize(origins_); ++lane) {
    const auto [edge, used, parent_size] = origins_[lane];
    if (edge != EdgeChooser::no_edge) chooser_.note_decision(batch_, lane, edge, used, parent_size);
  }
  chooser_.learn(batch_);
  choices_ = chooser_.choose(batch_);
  lanes_.clear();
  for_each_lane(batch_.alive(), [&](int lane) { lanes_.push_back(lane); });
  batch_.get(lanes_, rows_.data());
}

void Worker::give(Nodes& nodes, std::vector<Order>& solutions) {
  const std::size_t words = layout_.row_words();
  nodes.rows.resize(std::max(nodes.rows.size(), (nodes.size() + 2 * lanes_.size()) * words));
  for (std::size_t i = 0; i < lanes_.size(); ++i) {
    const Word* const row = &rows_[i * words];
    const int edge = choices_[lanes_[i]];
    if (edge == EdgeChooser::no_edge) {
      if (std::optional<Order> order = layout_.solution(row))
        solutions.push_back(std::move(*order));
      continue;
    }
    for (const bool use : {false, true}) {
      Word* const child = &nodes.rows[nodes.size() * words];
      std::copy_n(row, words, child);
      layout_.decide(child, edge, use);
      nodes.origins.push_back({edge, use, chooser_.size(lanes_[i])});
    }
  }
}

std::vector<Cube> Worker::look_ahead(const std::vector<Cube>& cubes) {
  const std::size_t words = layout_.row_words();
  std::vector<int> edges;
  std::vector<int> first_lanes{0};
  for (std::size_t i = 0; i < cubes.size(); ++i) {
    const auto share = (lane_count / 2 - edges.size()) / (cubes.size() - i);
    chooser_.shortlist(cubes[i].row.data(), static_cast<int>(share), edges);
    for (int lane = first_lanes.back(); lane < 2 * std::ssize(edges); ++lane) {
      std::copy_n(cubes[i].row.data(), words, &rows_[lane * words]);
      layout_.decide(&rows_[lane * words], edges[lane / 2], lane % 2 != 0);
    }
    first_lanes.push_back(2 * static_cast<int>(edges.size()));
  }
  batch_.put(rows_.data(), first_lanes.back());
  batch_.propagate(sweeps_per_trial);
  chooser_.measure(batch_);
  lanes_.resize(first_lanes.back());
  std::iota(lanes_.begin(), lanes_.end(), 0);
  batch_.get(lanes_, rows_.data());

  std::vector<Cube> parts;
  for (std::size_t i = 0; i < cubes.size(); ++i) {
    int size = 0;  // Of the cube itself, for which its largest trial stands.
    for (int lane = first_lanes[i]; lane < first_lanes[i + 1]; ++lane) {
      if (batch_.is_alive(lane)) size = std::max(size, chooser_.size(lane));
    }
    for (int lane = first_lanes[i]; lane < first_lanes[i + 1]; ++lane) {
      chooser_.note_decision(batch_, lane, edges[lane / 2], lane % 2 != 0, size);
    }
    split({size, cubes[i].row}, first_lanes[i], first_lanes[i + 1], parts);
  }
  chooser_.learn(batch_);
  return parts;
}

// Whatever both sides of some edge lose is lost to the cube as a whole, so the parts lose it too.
void Worker::split(const Cube& cube, int first_lane, int end_lane, std::vector<Cube>& parts) {
  const std::size_t words = layout_.row_words();
  std::vector<Word> common = cube.row;
  int best = first_lane;
  std::int64_t best_score = -1;
  for (int cut = first_lane; cut < end_lane; cut += 2) {
    const int used = cut + 1;
    if (!batch_.is_alive(cut) && !batch_.is_alive(used)) return;
    const Word* const one = &rows_[(batch_.is_alive(cut) ? cut : used) * words];
    const Word* const other = &rows_[(batch_.is_alive(used) ? used : cut) * words];
    for (std::size_t word = 0; word < words; ++word) common[word] &= one[word] | other[word];
    const auto gain = [&](int lane) -> std::int64_t {
      return batch_.is_alive(lane) ? std::max(cube.size - chooser_.size(lane), 0) + least_gain : 0;
    };
    if (gain(cut) * gain(used) > best_score) {
      best_score = gain(cut) * gain(used);
      best = cut;
    }
  }
  for (const int lane : {best, best + 1}) {
    if (!batch_.is_alive(lane)) continue;
    Cube& part = parts.emplace_back(Cube{chooser_.size(lane), common});
    for (std::size_t word = 0; word < words; ++word) part.row[word] &= rows_[lane * words + word];
  }
}

}  // namespace leaper::search::bitsliced
