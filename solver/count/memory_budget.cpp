#include "count/memory_budget.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#include <sys/mman.h>

#include "support/huge_pages.hpp"

namespace leaper {
namespace {

// Two layers have up to 2,048 tables, so the heap holds at most a sixteenth of a large limit.
constexpr std::uint64_t limit_per_heap_block = 32768;
constexpr std::uint64_t least_mapped_bytes = 1 << 16;
// The heap was measured to take a quarter more than it holds.
constexpr double heap_overhead = 1.4;
// A mapped block ends on a whole page, which is no larger than this on common systems.
constexpr std::uint64_t page_bytes = 1 << 14;

#ifdef MAP_POPULATE
// A table is written in full at once, and one call costs less than a fault for each page.
constexpr int populate = MAP_POPULATE;
#else
constexpr int populate = 0;
#endif
constexpr std::size_t least_bytes_for_huge_pages = std::size_t{4} << 20;

void* map_block(std::size_t bytes) {
  const bool huge = bytes >= least_bytes_for_huge_pages;
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | (huge ? 0 : populate), -1, 0);
  if (block == MAP_FAILED) return nullptr;
  if (huge) prefer_huge_pages(block, bytes);
  return block;
}

}  // namespace

MemoryBudget::MemoryBudget(std::uint64_t bytes, bool frugal)
    : limit_(bytes),
      least_mapped_(std::max(frugal ? 0 : bytes / limit_per_heap_block, least_mapped_bytes)) {}

void* MemoryBudget::allocate(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  const bool maps = bytes >= least_mapped_;
  const std::uint64_t mapped = mapped_ + (maps ? bytes + page_bytes : 0);
  const std::uint64_t heap = heap_ + (maps ? 0 : bytes);
  const std::uint64_t heap_peak = std::max(heap_peak_, heap);
  const auto heap_cost = static_cast<std::uint64_t>(static_cast<double>(heap_peak) * heap_overhead);
  if (mapped + heap_cost > limit_) throw std::bad_alloc();
  void* block = maps ? map_block(bytes) : std::malloc(bytes);
  if (block == nullptr) throw std::bad_alloc();
  mapped_ = mapped;
  heap_ = heap;
  heap_peak_ = heap_peak;
  return block;
}

void MemoryBudget::deallocate(void* block, std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  if (bytes >= least_mapped_) {
    munmap(block, bytes);
    mapped_ -= bytes + page_bytes;
  } else {
    std::free(block);
    heap_ -= bytes;
  }
}

}  // namespace leaper
