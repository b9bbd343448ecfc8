#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

namespace leaper {

/// The memory of a count's tables, shared by its threads.
///
/// Tables of ever-changing sizes fragment malloc's heap, which keeps what is freed. So the heap is
/// charged for the most that it has held, and serves only blocks that are small beside the limit.
/// Larger ones are mapped from the system, which is slower, and go back to it when freed.
class MemoryBudget {
 public:
  /// A `frugal` one maps all but tiny blocks, whatever the limit.
  explicit MemoryBudget(std::uint64_t bytes, bool frugal = false);

  /// Throws std::bad_alloc if that would pass the limit.
  void* allocate(std::size_t bytes);
  void deallocate(void* block, std::size_t bytes);

 private:
  std::uint64_t limit_;
  std::uint64_t least_mapped_;
  std::mutex mutex_;
  std::uint64_t mapped_ = 0;
  std::uint64_t heap_ = 0;
  std::uint64_t heap_peak_ = 0;
};

template <typename Item>
struct BudgetAllocator {
  using value_type = Item;  // NOLINT(readability-identifier-naming): the standard's name

  BudgetAllocator(MemoryBudget& source) : budget(&source) {}
  template <typename Other>
  BudgetAllocator(const BudgetAllocator<Other>& other) : budget(other.budget) {}

  Item* allocate(std::size_t count) {
    return static_cast<Item*>(budget->allocate(count * sizeof(Item)));
  }
  void deallocate(Item* items, std::size_t count) {
    budget->deallocate(items, count * sizeof(Item));
  }
  bool operator==(const BudgetAllocator&) const = default;

  MemoryBudget* budget;
};

template <typename Item>
using BudgetVector = std::vector<Item, BudgetAllocator<Item>>;

}  // namespace leaper
