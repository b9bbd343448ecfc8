// Each half leaves paths whose ends are on the separator. Two halves make a Hamiltonian cycle if
// they are of one class and their paths, laid end to end, close once and not before.
//
// Trying every pair of a class would take its size squared. Instead the second half's states are
// sorted, which makes a trie of their paths. Going down it adds one path to all the first half's
// states at once: two of their paths become one, and states that are then alike are merged, so the
// lists shrink as fast as the trie branches.

#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <mutex>
#include <span>

#include "count/frontier_state.hpp"
#include "count/layer.hpp"

namespace leaper {

/// Which slots have one edge, and which have two, in the first half.
struct DegreeClass {
  /// The class of a last state of half `side`.
  template <typename Front>
  DegreeClass(const Front& front, int side, int slots) {
    for (int slot = 0; slot < slots; ++slot) {
      const int degree = front.degree(slot);
      ends |= static_cast<std::uint64_t>(degree == 1) << slot;
      full |= static_cast<std::uint64_t>(degree == (side == 0 ? 2 : 0)) << slot;
    }
  }

  std::uint64_t hash() const { return Random::mix(Random::mix(ends) ^ full); }
  auto operator<=>(const DegreeClass&) const = default;

  std::uint64_t ends = 0;
  std::uint64_t full = 0;
};

/// One thread's share of join_halves().
template <typename Front>
class Join {
 public:
  using Half = Layer<Front::words>;

  Join(const Half& first, const Half& second, int slots, MemoryBudget& budget, Worker& worker)
      : first_limbs_(first.limbs()),
        second_limbs_(second.limbs()),
        limbs_(first.limbs_of_sum()),
        slots_(slots),
        worker_(worker),
        first_(budget),
        second_(budget),
        lists_(slots / 2 + 1, BudgetVector<std::uint64_t>(budget)),
        places_(budget) {}

  /// Adds the cycles that the states of two tables make.
  void add(const typename Half::Table& first, const typename Half::Table& second) {
    list(first, 0, first_);
    list(second, 1, second_);
    std::sort(first_.begin(), first_.end(), by_class);
    std::sort(second_.begin(), second_.end(), by_class);
    for (auto begin = second_.begin(), end = begin; begin != second_.end(); begin = end) {
      end = std::upper_bound(begin, second_.end(), *begin, by_class);
      const auto [from, to] = std::equal_range(first_.begin(), first_.end(), *begin, by_class);
      if (from == to) continue;
      std::sort(begin, end, by_mates);
      std::uint64_t* entry = room(lists_[0], (to - from) * stride());
      for (const Item& item : std::span(from, to)) {
        entry = std::copy_n(item.entry, words + first_limbs_, entry);
        entry = std::fill_n(entry, limbs_ - first_limbs_, 0);
      }
      descend(0, to - from, {begin, end}, begin->degrees.ends);
    }
  }

  const Natural& sum() const { return sum_; }

 private:
  static constexpr int words = Front::words;

  struct Item {
    Front front() const { return {Half::state_of(entry)}; }

    DegreeClass degrees;
    const std::uint64_t* entry;
  };

  static constexpr auto by_class = [](const Item& a, const Item& b) {
    return a.degrees < b.degrees;
  };
  /// By the mate of the highest slot, then of the next, and so on.
  static constexpr auto by_mates = [](const Item& a, const Item& b) {
    int word = words - 1;
    while (word > 0 && a.entry[word] == b.entry[word]) --word;
    return a.entry[word] < b.entry[word];
  };

  template <typename Items>
  static auto* room(Items& items, std::size_t size) {
    if (items.size() < size) items.resize(size);
    return items.data();
  }

  int stride() const { return words + limbs_; }

  void list(const typename Half::Table& table, int side, BudgetVector<Item>& items) const {
    items.clear();
    items.reserve(table.size());
    table.for_each([&](const std::uint64_t* entry) {
      items.push_back({{Front{Half::state_of(entry)}, side, slots_}, entry});
      return true;
    });
  }

  /// lists_[depth] holds `size` states whose paths have the `ends` left. The `seconds` agree in
  /// all their other paths.
  void descend(int depth, std::size_t size, std::span<const Item> seconds, std::uint64_t ends) {
    if (size == 0 || !worker_.spend(1 + size / 16)) return;
    if (std::popcount(ends) == 2) {
      assert(size == 1 && seconds.size() == 1);
      sum_ += from_limbs(&lists_[depth][words], limbs_) *
              from_limbs(seconds.front().entry + words, second_limbs_);
      return;
    }
    assert(ends != 0);
    const int a = std::bit_width(ends) - 1;
    for (auto begin = seconds.begin(), end = begin; begin != seconds.end(); begin = end) {
      const int b = begin->front().mate(a);
      end = std::find_if(begin, seconds.end(),
                         [&](const Item& item) { return item.front().mate(a) != b; });
      descend(depth + 1, add_path(depth, size, a, b), {begin, end},
              ends ^ std::uint64_t{1} << a ^ std::uint64_t{1} << b);
    }
  }

  /// Makes the next list by adding a path from slot a to slot b, and returns its size.
  std::size_t add_path(int depth, std::size_t size, int a, int b) {
    const int limbs = limbs_;
    const int step = words + limbs;
    const int bits = std::bit_width(2 * size);
    const std::size_t mask = (std::size_t{1} << bits) - 1;
    std::uint32_t* const places = room(places_, mask + 1);
    std::fill_n(places, mask + 1, 0);
    std::uint64_t* const merged = room(lists_[depth + 1], size * step);
    std::uint32_t count = 0;
    const std::uint64_t* entry = lists_[depth].data();
    for (std::size_t left = size; left > 0; --left, entry += step) {
      Front front{Half::state_of(entry)};
      const int end_a = front.mate(a);
      if (end_a == b) continue;
      front.pair(end_a, front.mate(b));
      front.fill(a);
      front.fill(b);
      for (std::size_t at = quick_hash(front) >> (64 - bits);; at = (at + 1) & mask) {
        if (places[at] == 0) {
          std::uint64_t* fresh = merged + std::size_t{count} * step;
          std::copy_n(front.state.begin(), words, fresh);
          fresh[words] = entry[words];
          for (int limb = 1; limb < limbs; ++limb) fresh[words + limb] = entry[words + limb];
          places[at] = ++count;
          break;
        }
        std::uint64_t* known = merged + std::size_t{places[at] - 1} * step;
        if (std::equal(known, known + words, front.state.begin(), std::equal_to())) {
          add_limbs(known + words, entry + words, limbs);
          break;
        }
      }
    }
    return count;
  }

  /// Fibonacci hashing: only the high bits are well spread.
  static std::uint64_t quick_hash(const Front& front) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : front.state)
      hash = (hash ^ word ^ word >> 29) * 0x9e3779b97f4a7c15;
    return hash;
  }

  int first_limbs_;
  int second_limbs_;
  int limbs_;
  int slots_;
  Worker& worker_;
  BudgetVector<Item> first_;
  BudgetVector<Item> second_;
  /// For each depth of the trie: the first half's states and counts, with that many paths added.
  std::vector<BudgetVector<std::uint64_t>> lists_;
  /// A hash table of places in the list that is being made, counted from 1.
  BudgetVector<std::uint32_t> places_;
  Natural sum_;
};

/// The cycles that the last layers of two halves make, which it uses up. The separator has the
/// first `slots` slots, and a class is in the same part of both layers.
template <typename Front>
Tally join_halves(Layer<Front::words>& first, Layer<Front::words>& second, int slots,
                  MemoryBudget& budget, Meter& meter) {
  assert(first.parts() == second.parts());
  std::mutex mutex;
  Natural sum;
  const bool finished = Worker::share(first.parts(), meter, [&](Worker& worker) {
    Join<Front> join(first, second, slots, budget, worker);
    while (const auto part = worker.next_part()) {
      join.add(*first.release(*part), *second.release(*part));
    }
    const std::lock_guard lock(mutex);
    sum += join.sum();
  });
  return finished ? Tally(sum) : std::nullopt;
}

}  // namespace leaper
