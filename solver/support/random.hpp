#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace leaper {

/// SplitMix64. The standard's distributions and shuffle differ between libraries, so a seed would
/// not mean the same everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  /// One of many independent generators that share a seed.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(seed) ^ mix(~stream)) {}

  /// A well-spread hash of `value`.
  static std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
  }

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// From 0 to bound - 1, for a bound below 2^31.
  int below(std::int64_t bound) { return static_cast<int>((next() >> 32) * bound >> 32); }
  /// From low to high, both included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool one_in(int chances) { return below(chances) == 0; }

  template <typename Items>
  auto pick(const Items& items) {
    return items[below(std::ssize(items))];
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (auto left = std::ssize(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace leaper
