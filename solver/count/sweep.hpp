#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

#include "count/state_table.hpp"
#include "count/tally.hpp"
#include "support/meter.hpp"

namespace leaper {

/// Dynamic programming in layers: each holds states and the number of ways to reach them, and is
/// made from the one before. A layer is split by hash into many small tables, so that threads
/// seldom meet, growing never doubles the memory, and the old layer is freed as it is read.
///
/// Counts take as few words as will do. One state leads to another in at most one way, so no count
/// in a layer is more than the sum of those in the layer before.
template <int words>
class Sweep {
 public:
  using Table = StateTable<words>;
  using State = typename Table::State;

  /// Holds `start`, reached in one way. Whatever outgrows `memory` throws std::bad_alloc.
  Sweep(const State& start, std::uint64_t memory, Meter& meter) : budget_(memory), meter_(meter) {
    std::vector<std::uint64_t> entry(start.begin(), start.end());
    entry.push_back(1);
    layer_.parts = std::vector<Part>(1);
    layer_.parts[0].table = std::make_unique<Table>(1, 0, 1, budget_);
    layer_.parts[0].table->add(entry.data(), 1);
  }

  /// Makes `steps` more layers, and gives the sum of the last one's counts. For each state of a
  /// layer, expand(step, state, emit) calls emit(State) for each state that follows.
  template <typename Expand>
  Tally run(int steps, const Expand& expand, Shard shard) {
    for (int step = 0; step < steps; ++step) {
      meter_.set_progress(
          {"steps", static_cast<std::uint64_t>(step), static_cast<std::uint64_t>(steps)});
      const auto expand_now = [&](const State& state, const auto& emit) {
        expand(step, state, emit);
      };
      const bool parting = step == steps / 2 || size() >= states_to_part_at;
      if (!advance(expand_now, parting ? std::exchange(shard, {}) : Shard())) return std::nullopt;
    }
    return total();
  }

 private:
  static constexpr std::size_t part_size = 16384;
  static constexpr std::size_t most_parts = 1024;
  // Shards do the same work until they part, and the later they do the less they overlap after.
  static constexpr std::size_t states_to_part_at = std::size_t{1} << 24;
  // Half of what a word holds, which leaves room for rounding and for carries.
  static constexpr double top_sum_limit = 0x1p63;

  struct Part {
    std::mutex mutex;
    std::unique_ptr<Table> table;
  };
  struct Layer {
    std::vector<Part> parts;
    int limbs = 1;
    std::uint64_t salt = 0;
    /// The size that a part's table starts at.
    std::size_t expected = 0;
    /// The sum of the counts' highest words.
    double top_sum = 0;
  };

  /// One thread's entries on their way to the next layer, a batch for each part.
  class Outbox {
   public:
    Outbox(Layer& layer, MemoryBudget& budget)
        : layer_(layer),
          budget_(budget),
          stride_(words + layer.limbs),
          entries_(layer.parts.size() * Table::batch * stride_),
          counts_(layer.parts.size()) {}

    /// `limbs` is the same in every call; any higher word stays 0.
    void post(const State& state, const std::uint64_t* count, int limbs) {
      const std::size_t part =
          (Table::hash(state.data(), layer_.salt) >> 32) * counts_.size() >> 32;
      std::uint64_t* entry = &entries_[(part * Table::batch + counts_[part]) * stride_];
      std::copy_n(state.begin(), words, entry);
      entry[words] = count[0];
      for (int limb = 1; limb < limbs; ++limb) entry[words + limb] = count[limb];
      top_sum_ += static_cast<double>(static_cast<std::int64_t>(entry[stride_ - 1] / 2));
      if (++counts_[part] == Table::batch) send(part);
    }

    /// Returns the sum of the highest words.
    double finish() {
      for (std::size_t part = 0; part < counts_.size(); ++part) send(part);
      return 2 * top_sum_;
    }

   private:
    void send(std::size_t index) {
      Part& part = layer_.parts[index];
      const std::lock_guard lock(part.mutex);
      if (!part.table) {
        part.table = std::make_unique<Table>(layer_.limbs, layer_.salt, layer_.expected, budget_);
      }
      part.table->add(&entries_[index * Table::batch * stride_], std::exchange(counts_[index], 0));
    }

    Layer& layer_;
    MemoryBudget& budget_;
    int stride_;
    std::vector<std::uint64_t> entries_;
    std::vector<int> counts_;
    double top_sum_ = 0;
  };

  /// Makes the next layer from the states of `shard`. Returns false if the meter ran out.
  template <typename Expand>
  bool advance(const Expand& expand, Shard shard) {
    const std::size_t states = size();
    Layer next{
        .parts = std::vector<Part>(std::clamp<std::size_t>(states / part_size, 1, most_parts)),
        .limbs = layer_.limbs + (layer_.top_sum < top_sum_limit ? 0 : 1),
        .salt = Random::mix(layer_.salt + 1)};
    next.expected = states / next.parts.size() / 2;
    next_part_ = 0;
    std::vector<std::future<double>> helpers;
    const int threads = std::min<int>(meter_.limits().threads, layer_.parts.size() / 2);
    try {
      while (std::ssize(helpers) + 1 < threads) {
        helpers.push_back(
            std::async(std::launch::async, [&] { return work(next, expand, shard, nullptr); }));
      }
    } catch (const std::system_error&) {
      // The system has no more threads to give; those we have will do the work.
    }
    double top_sum = work(next, expand, shard, &meter_);
    for (std::future<double>& helper : helpers) top_sum += helper.get();
    next.top_sum = top_sum;
    layer_ = std::move(next);
    return meter_.spend() && !stopped_;
  }

  std::size_t size() const {
    std::size_t states = 0;
    for (const Part& part : layer_.parts) states += part.table ? part.table->size() : 0;
    return states;
  }

  /// The sum of the layer's counts.
  Tally total() const {
    std::vector<std::uint64_t> sum(layer_.limbs + 1);
    std::vector<std::uint64_t> term = sum;
    for (const Part& part : layer_.parts) {
      if (!part.table) continue;
      part.table->for_each([&](const std::uint64_t* entry) {
        std::copy_n(entry + words, layer_.limbs, term.begin());
        add_limbs(sum.data(), term.data(), layer_.limbs + 1);
        return true;
      });
    }
    return sum;
  }

  /// One thread's share of advance(). Only the calling thread has the meter.
  template <typename Expand>
  double work(Layer& next, const Expand& expand, Shard shard, Meter* meter) try {
    Outbox outbox(next, budget_);
    const int limbs = layer_.limbs;
    for (std::size_t at = next_part_++; at < layer_.parts.size() && !stopped_; at = next_part_++) {
      const std::unique_ptr<Table> table = std::move(layer_.parts[at].table);
      table->for_each([&](const std::uint64_t* entry) {
        if (shard.count > 1 && Table::hash(entry, 0) % shard.count != shard.index) return true;
        State state;
        std::copy_n(entry, words, state.begin());
        expand(state,
               [&](const State& following) { outbox.post(following, entry + words, limbs); });
        if (meter != nullptr && !meter->spend()) stopped_ = true;
        return !stopped_.load(std::memory_order_relaxed);
      });
    }
    return outbox.finish();
  } catch (...) {
    stopped_ = true;
    throw;
  }

  MemoryBudget budget_;
  Meter& meter_;
  Layer layer_;
  std::atomic<std::size_t> next_part_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace leaper
