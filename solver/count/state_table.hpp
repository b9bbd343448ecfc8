#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "count/memory_budget.hpp"
#include "count/tally.hpp"
#include "support/random.hpp"

namespace leaper {

/// A hash table from a state to the number of ways to reach it, with linear probing. An entry is
/// `words` words of state, then the limbs of its count.
template <int words>
class StateTable {
 public:
  /// Its last word is never all ones.
  using State = std::array<std::uint64_t, words>;

  /// Each layer has its own salt, so that reading one in order does not write the next in clumps.
  static std::uint64_t hash(const std::uint64_t* state, std::uint64_t salt) {
    for (int word = 0; word < words; ++word) salt = Random::mix(salt ^ state[word]);
    return salt;
  }

  StateTable(int limbs, std::uint64_t salt, std::size_t expected, MemoryBudget& budget)
      : limbs_(limbs), salt_(salt), entries_(budget) {
    resize(expected + expected / 2 + least_capacity);
  }

  std::size_t size() const { return size_; }

  /// Adds up to `batch` entries that lie one after another. Taking many at once lets the processor
  /// fetch their places in the table side by side.
  static constexpr int batch = 64;
  void add(const std::uint64_t* entries, int count) {
    if (4 * (size_ + count) > 3 * capacity_) resize(capacity_ + capacity_ / 2 + 2 * count);
    std::array<std::uint64_t*, batch> homes;
    for (int at = 0; at < count; ++at) {
      homes[at] = home_of(entries + at * stride());
      __builtin_prefetch(homes[at], 1);
      // Probing often runs on into the next cache line.
      __builtin_prefetch(
          homes[at] + std::min<std::ptrdiff_t>(words_probed, &entries_.back() - homes[at]), 1);
    }
    for (int at = 0; at < count; ++at) add_from(homes[at], entries + at * stride());
  }

  /// Calls visit(entry) for each entry, until it returns false.
  template <typename Visit>
  void for_each(Visit&& visit) const {
    for (std::size_t at = 0; at < entries_.size(); at += stride()) {
      if (entries_[at + words - 1] != vacant && !visit(&entries_[at])) return;
    }
  }

 private:
  static constexpr std::uint64_t vacant = ~std::uint64_t{0};
  static constexpr int words_probed = 6;
  static constexpr std::size_t least_capacity = 8;

  int stride() const { return words + limbs_; }

  std::uint64_t* home_of(const std::uint64_t* state) {
    return &entries_[((hash(state, salt_) & 0xFFFFFFFF) * capacity_ >> 32) * stride()];
  }

  void add_from(std::uint64_t* place, const std::uint64_t* entry) {
    const auto matches = [&] {
      return std::equal(entry, entry + words, place, [](auto a, auto b) { return a == b; });
    };
    while (place[words - 1] != vacant && !matches()) {
      place += stride();
      if (place == entries_.data() + entries_.size()) place = entries_.data();
    }
    size_ += place[words - 1] == vacant ? 1 : 0;
    std::copy_n(entry, words, place);
    add_limbs(place + words, entry + words, limbs_);
  }

  void resize(std::size_t capacity) {
    BudgetVector<std::uint64_t> old(capacity * stride(), entries_.get_allocator());
    old.swap(entries_);
    for (std::size_t at = words - 1; at < entries_.size(); at += stride()) entries_[at] = vacant;
    capacity_ = capacity;
    size_ = 0;
    for (std::size_t at = 0; at < old.size(); at += stride()) {
      if (old[at + words - 1] != vacant) add_from(home_of(&old[at]), &old[at]);
    }
  }

  int limbs_;
  std::uint64_t salt_;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
  BudgetVector<std::uint64_t> entries_;
};

}  // namespace leaper
