#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "count/state_table.hpp"
#include "count/tally.hpp"
#include "count/workers.hpp"
#include "support/meter.hpp"

namespace leaper {

/// One layer of a dynamic programme: states, and the number of ways to reach each. It is split by
/// hash into many small tables, so that threads seldom meet, growing never doubles the memory, and
/// a layer is freed as the next is made from it.
///
/// Counts take as few words as will do. One state leads to another in at most one way, so no count
/// in a layer is more than the sum of those in the layer before.
template <int words>
class Layer {
 public:
  using Table = StateTable<words>;
  using State = typename Table::State;

  /// Holds `start`, reached in one way. Whatever outgrows the budget throws std::bad_alloc.
  Layer(const State& start, MemoryBudget& budget) : Layer(1, 1, 0, budget) {
    Outbox outbox(*this);
    const std::uint64_t one = 1;
    outbox.post(start, 0, &one, 1);
    outbox.finish();
  }

  /// Becomes the next layer: expand(state, emit) calls emit(State) for each state that follows.
  /// Returns false if the meter ran out.
  template <typename Expand>
  bool advance(const Expand& expand, Meter& meter) {
    const auto hash = [](const State& state, auto salt) { return Table::hash(state.data(), salt); };
    return advance(expand, meter, suitable_parts(), hash);
  }

  /// Likewise into that many parts. States that agree in hash(state, salt) go to the same one.
  template <typename Expand, typename Hash>
  bool advance(const Expand& expand, Meter& meter, std::size_t parts, const Hash& hash) {
    Layer next(parts, limbs_of_sum(), Random::mix(salt_ + 1), *budget_);
    // A large layer starts small, to grow into the memory that this one frees.
    next.expected_ = size() / parts / (size() < large_size ? 1 : 2);
    const bool finished = Worker::share(parts_.size(), meter, [&](Worker& worker) {
      Outbox outbox(next);
      const int limbs = limbs_;
      while (const auto part = worker.next_part()) {
        release(*part)->for_each([&](const std::uint64_t* entry) {
          expand(state_of(entry), [&](const State& following) {
            outbox.post(following, hash(following, next.salt_), entry + words, limbs);
          });
          return worker.spend();
        });
      }
      outbox.finish();
    });
    *this = std::move(next);
    return finished;
  }

  static State state_of(const std::uint64_t* entry) {
    State state;
    std::copy_n(entry, words, state.begin());
    return state;
  }

  /// Takes a part's table out of the layer.
  std::unique_ptr<Table> release(std::size_t part) { return std::move(parts_[part].table); }

  std::size_t parts() const { return parts_.size(); }
  /// A good number of parts for the next layer.
  std::size_t suitable_parts() const {
    return std::clamp<std::size_t>(size() / part_size, 1, most_parts);
  }
  int limbs() const { return limbs_; }
  /// Enough for the sum of all the counts.
  int limbs_of_sum() const {
    double top_sum = 0;
    for (const Part& part : parts_) top_sum += part.top_sum;
    return limbs_ + (top_sum < top_sum_limit ? 0 : 1);
  }

  std::size_t size() const {
    std::size_t states = 0;
    for (const Part& part : parts_) states += part.table->size();
    return states;
  }

  Natural sum() const {
    Natural sum;
    for (const Part& part : parts_) {
      part.table->for_each([&](const std::uint64_t* entry) {
        sum += from_limbs(entry + words, limbs_);
        return true;
      });
    }
    return sum;
  }

 private:
  static constexpr std::size_t part_size = 16384;
  static constexpr std::size_t large_size = 1 << 20;
  static constexpr std::size_t most_parts = 1024;
  // Half of what a word holds, which leaves room for rounding and for carries.
  static constexpr double top_sum_limit = 0x1p63;

  struct Part {
    std::mutex mutex;
    /// Made when first written to, by which time some of the layer before has been freed.
    std::unique_ptr<Table> table;
    /// The sum of the counts' highest words.
    double top_sum = 0;
  };

  /// One thread's entries on their way into a layer, a batch for each part.
  class Outbox {
   public:
    explicit Outbox(Layer& layer)
        : layer_(layer),
          stride_(words + layer.limbs_),
          entries_(layer.parts() * Table::batch * stride_, *layer.budget_),
          counts_(layer.parts()) {}

    /// `limbs` is the same in every call; any higher word stays 0.
    void post(const State& state, std::uint64_t hash, const std::uint64_t* count, int limbs) {
      const std::size_t part = (hash >> 32) * counts_.size() >> 32;
      std::uint64_t* entry = &entries_[(part * Table::batch + counts_[part]) * stride_];
      std::copy_n(state.begin(), words, entry);
      entry[words] = count[0];
      for (int limb = 1; limb < limbs; ++limb) entry[words + limb] = count[limb];
      if (++counts_[part] == Table::batch) send(part);
    }

    void finish() {
      for (std::size_t part = 0; part < counts_.size(); ++part) send(part);
    }

   private:
    void send(std::size_t index) {
      const std::uint64_t* batch = &entries_[index * Table::batch * stride_];
      const int count = std::exchange(counts_[index], 0);
      // Six bits are dropped so that a batch of 64 words cannot overflow.
      std::uint64_t top_sum = 0;
      for (int at = 1; at <= count; ++at) top_sum += batch[at * stride_ - 1] / Table::batch;
      Part& part = layer_.parts_[index];
      const std::lock_guard lock(part.mutex);
      if (!part.table) {
        part.table =
            std::make_unique<Table>(layer_.limbs_, layer_.salt_, layer_.expected_, *layer_.budget_);
      }
      part.table->add(batch, count);
      part.top_sum += static_cast<double>(top_sum) * Table::batch;
    }

    Layer& layer_;
    int stride_;
    BudgetVector<std::uint64_t> entries_;
    std::vector<int> counts_;
  };

  Layer(std::size_t parts, int limbs, std::uint64_t salt, MemoryBudget& budget)
      : parts_(parts), limbs_(limbs), salt_(salt), budget_(&budget) {}

  std::vector<Part> parts_;
  int limbs_;
  std::uint64_t salt_;
  MemoryBudget* budget_;
  /// The size that a part's table starts at.
  std::size_t expected_ = 0;
};

/// Makes `steps` layers from `start`, by expand(step, state, emit), and sums the last one's counts.
/// A shard keeps only its share of one layer, by hash. That divides the count but little of the
/// work, since the shards meet many of the same states afterwards.
template <int words, typename Expand>
Tally count_in_layers(const typename Layer<words>::State& start, int steps, const Expand& expand,
                      Shard shard, std::uint64_t memory, Meter& meter) {
  // Shards do the same work until they part, and the later they do the less they overlap after.
  constexpr std::size_t states_to_part_at = std::size_t{1} << 24;
  MemoryBudget budget(memory);
  Layer<words> layer(start, budget);
  for (int step = 0; step < steps; ++step) {
    meter.set_progress(
        {"steps", static_cast<std::uint64_t>(step), static_cast<std::uint64_t>(steps)});
    const bool parting = step == steps / 2 || layer.size() >= states_to_part_at;
    const Shard kept = parting ? std::exchange(shard, {}) : Shard();
    const auto expand_kept = [&](const auto& state, const auto& emit) {
      if (kept.count == 1 || StateTable<words>::hash(state.data(), 0) % kept.count == kept.index) {
        expand(step, state, emit);
      }
    };
    if (!layer.advance(expand_kept, meter)) return std::nullopt;
  }
  return layer.sum();
}

}  // namespace leaper
