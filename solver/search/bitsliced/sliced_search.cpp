// Where learned clauses are long, learning prunes little, and the gain lies in walking the tree
// faster. The pending nodes lie on one stack. A thread takes the top 256, propagates them at once,
// and puts back their children.
//
// Near the root most lanes would be idle, and a poor decision costs most. So the first batches look
// ahead instead, and split the root into cubes.

#include "search/bitsliced/sliced_search.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace leaper::search::bitsliced {
namespace {

// Set by the benchmark.
constexpr std::uint64_t most_lookaheads = 10;
constexpr std::size_t most_cubes = 64;
// So that a unit takes about as long as one of clause learning.
constexpr std::size_t slots_per_unit_of_work = 8;
constexpr std::size_t cells_per_unit_of_work = 8;

// Past this, fewer nodes are taken at once, so that the stack all but stops growing.
constexpr std::size_t roomy_stack_words = (std::size_t{32} << 20) / sizeof(Word);
constexpr int fewest_nodes_taken = 8;
constexpr std::size_t most_waiting_solutions = 4096;

std::uint64_t work_per_batch(const Layout& layout) {
  return 1 + (layout.slots.size() + 3 * layout.halves.size()) / slots_per_unit_of_work;
}

}  // namespace

SlicedSearch::SlicedSearch(Layout layout, int threads, Meter& meter, OnOrder on_order)
    : layout_(std::move(layout)),
      meter_(meter),
      on_order_(std::move(on_order)),
      worker_(layout_),
      spare_threads_(threads - 1) {
  add({0, layout_.root_row});
}

SlicedSearch::~SlicedSearch() {
  {
    const Lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  helpers_.clear();
  meter_.report("sliced_nodes", nodes_expanded_);
  meter_.report("sliced_batches", batches_);
  meter_.report("sliced_lookaheads", lookaheads_);
}

Engine::State SlicedSearch::run(std::uint64_t work) {
  for (const Turn turn(meter_, work); !turn.is_over();) {
    Lock lock(mutex_);
    changed_.wait(lock, [&] { return has_task() || busy_ == 0 || failure_; });
    if (failure_) std::rethrow_exception(failure_);
    if (has_task()) do_task(worker_, lock);
    if (nodes_.size() > lane_count) start_helpers();
    const bool is_exhausted = !has_task() && busy_ == 0;
    const std::vector<Order> solutions = std::exchange(solutions_, {});
    const std::uint64_t spent = std::exchange(unpaid_work_, 0);
    lock.unlock();
    changed_.notify_all();
    meter_.spend(spent + solutions.size() * layout_.placed.size() / cells_per_unit_of_work);
    if (!std::all_of(solutions.begin(), solutions.end(), std::cref(on_order_))) {
      return State::satisfied;
    }
    if (is_exhausted) return State::exhausted;
  }
  return State::paused;
}

void SlicedSearch::add(Cube cube) {
  if (!layout_.has_open_edge(cube.row.data())) return nodes_.push(cube.row);
  const auto is_smaller = [&](const Cube& other) { return other.size < cube.size; };
  const auto place = std::find_if(cubes_.begin(), cubes_.end(), is_smaller);
  cubes_.insert(place, std::move(cube));
}

// These three are called with the lock, and let go of it while they propagate.
void SlicedSearch::do_task(Worker& worker, Lock& lock) {
  ++busy_;
  if (!cubes_.empty() && lookaheads_ < most_lookaheads && cubes_.size() < most_cubes) {
    split_largest_cubes(worker, lock);
  } else {
    expand_nodes(worker, lock);
  }
  unpaid_work_ += work_per_batch(layout_);
  --busy_;
}

void SlicedSearch::split_largest_cubes(Worker& worker, Lock& lock) {
  const auto end = cubes_.begin() + 1 + std::ssize(cubes_) / 2;
  const std::vector<Cube> cubes(std::make_move_iterator(cubes_.begin()),
                                std::make_move_iterator(end));
  cubes_.erase(cubes_.begin(), end);
  ++lookaheads_;
  lock.unlock();
  std::vector<Cube> parts = worker.look_ahead(cubes);
  lock.lock();
  for (Cube& part : parts) add(std::move(part));
}

void SlicedSearch::expand_nodes(Worker& worker, Lock& lock) {
  for (const Cube& cube : std::exchange(cubes_, {})) nodes_.push(cube.row);
  const bool is_roomy = nodes_.size() * layout_.root_row.size() < roomy_stack_words;
  const int count = std::min(nodes_.size(), is_roomy ? lane_count : fewest_nodes_taken);
  worker.take(nodes_, count);
  ++batches_;
  nodes_expanded_ += count;
  lock.unlock();
  worker.expand();
  lock.lock();
  worker.give(nodes_, solutions_);
}

void SlicedSearch::start_helpers() {
  try {
    for (; spare_threads_ > 0; --spare_threads_) helpers_.emplace_back([this] { help(); });
  } catch (const std::system_error&) {
    spare_threads_ = 0;  // The system has no more threads to give.
  }
}

void SlicedSearch::help() {
  Lock lock(mutex_, std::defer_lock);
  try {
    Worker worker(layout_);
    for (lock.lock();; changed_.notify_all()) {
      changed_.wait(lock, [&] {
        return stopping_ || (has_task() && solutions_.size() < most_waiting_solutions);
      });
      if (stopping_) return;
      do_task(worker, lock);
    }
  } catch (...) {
    if (!lock.owns_lock()) lock.lock();
    failure_ = std::current_exception();
    changed_.notify_all();
  }
}

}  // namespace leaper::search::bitsliced
