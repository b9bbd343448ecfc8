#include "logic/reach.hpp"

#include <algorithm>

namespace leaper::logic {
namespace {

/// The bits of one word that stand for numbers below `limit`.
Word numbers_below(int limit, int word) {
  const int count = limit - word * word_bits;
  return count <= 0 ? 0 : count >= word_bits ? all_bits : bit(count) - 1;
}

/// The numbers that some way can enter, that some way can leave, and that two ways can pass.
struct Support {
  Word entered = 0;
  Word left = 0;
  Word passed = 0;

  void add(Word enters, Word leaves) {
    passed |= (entered & leaves) | (left & enters);
    entered |= enters;
    left |= leaves;
  }
};

}  // namespace

Reach::Reach(const Entries& entries, const Lines& lines, Meter& meter)
    : puzzle_(&entries.puzzle()), entries_(&entries), lines_(&lines), meter_(&meter) {
  if (!puzzle_->waypoints.empty()) return;
  const int size = puzzle_->size();
  numbers_ = BitMatrix(size, size);
  places_ = BitMatrix(size, size);
  tracked_ = BitMatrix(1, size);
  is_queued_.resize(size);
}

inline Word Reach::above(int node, int word) const {
  const Word* row = numbers_.row(node);
  if (word > 0) return plus_one(row + word);
  return row[0] << 1 | (puzzle_->closed && has(node, puzzle_->size() - 1) ? 1 : 0);
}

inline Word Reach::below(int node, int word) const {
  const Word* row = numbers_.row(node);
  if (word + 1 < numbers_.words()) return minus_one(row + word);
  const bool wraps = puzzle_->closed && has(node, 0);
  return row[word] >> 1 | (wraps ? bit((puzzle_->size() - 1) % word_bits) : 0);
}

Word Reach::movers(int way, int word, int shift) const {
  if (puzzle_->conditions(way).empty()) return all_bits;
  Word bits = 0;
  for (const TrailCondition& condition : puzzle_->conditions(way)) {
    const NumberRange range = entries_->movers(condition);
    bits |= numbers_below(range.high + shift, word) & ~numbers_below(range.low + shift, word);
    // One above the last number is the first.
    if (shift > 0 && word == 0 && range.contains(puzzle_->size() - 1)) bits |= 1;
  }
  return bits;
}

[[gnu::flatten]] bool Reach::can_use(int way) const {
  const int from = puzzle_->from(way);
  const int to = puzzle_->to(way);
  Word shared = 0;
  numbers_.for_each_word(from, [&](int word) {
    const Word enters = lines_->leads_in(way) ? above(to, word) & movers(back(way), word, 1) : 0;
    const Word leaves = lines_->leads_out(way) ? below(to, word) & movers(way, word, 0) : 0;
    shared |= numbers_.row(from)[word] & (enters | leaves);
  });
  return shared != 0;
}

bool Reach::can_pass(int before, int node, int after) const {
  Word shared = 0;
  numbers_.for_each_word(node, [&](int word) {
    shared |= numbers_.row(node)[word] & above(before, word) & below(after, word);
  });
  return shared != 0;
}

template <bool has_trail>
Word Reach::supported(int node, int word) const {
  const Lines& lines = *lines_;
  Support drawn;
  Support free;
  // The ends of an open path need no neighbour on their outer side.
  if (!puzzle_->closed && word == 0) free.add(1, 0);
  if (!puzzle_->closed && word + 1 == numbers_.words()) {
    free.add(0, bit((puzzle_->size() - 1) % word_bits));
  }
  for (const auto [way, to] : puzzle_->ways(node)) {
    if (!lines.is_open(way)) continue;
    Word enters = above(to, word) & bits_if(lines.leads_in(way));
    Word leaves = below(to, word) & bits_if(lines.leads_out(way));
    if constexpr (has_trail) {
      if (enters != 0) enters &= movers(back(way), word, 1);
      if (leaves != 0) leaves &= movers(way, word, 0);
    }
    if (lines.is_joined(way)) {
      drawn.add(enters, leaves);
    } else {
      free.add(enters, leaves);
    }
  }
  if (lines[node].joins == 0) return free.passed;
  if (lines[node].joins == 2) return drawn.passed;
  return (drawn.entered & free.left) | (drawn.left & free.entered);
}

void Reach::revise(int node) {
  numbers_.for_each_word(node, [&](int word) {
    const Word kept =
        puzzle_->has_trail() ? supported<true>(node, word) : supported<false>(node, word);
    drop(node, word, numbers_.row(node)[word] & ~kept);
  });
}

[[gnu::flatten]] void Reach::settle() {
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const int node = queue_[next];
    is_queued_[node] = 0;
    if (entries_->is_empty(node) && meter_->spend(1 + number_count(node) / 256)) revise(node);
  }
  queue_.clear();
}

// Each number gets the cells one move on from the places of the number before it. That is too
// many, as it takes no notice of the stretch's other end, and settle() removes the rest.
[[gnu::flatten]] void Reach::track(const Stretch& stretch) {
  const bool upward = stretch.below != none || stretch.above == none;
  int previous = upward ? stretch.below : stretch.above;
  for (int step = 0; step < stretch.length; ++step) {
    const int number = stretch.number(upward ? step : stretch.length - 1 - step);
    const auto offer = [&](int node) {
      if (!entries_->is_empty(node) || has(node, number) || !puzzle_->allows(node, number)) return;
      add(node, number);
      wake(node);
    };
    mark_tracked(number);
    if (previous == none) {
      entries_->empty_nodes().for_each(0, offer);
    } else if (meter_->spend(1 + place_count(previous) / 4)) {
      places_.for_each(previous, [&](int node) {
        for (const auto [way, to] : puzzle_->ways(node)) {
          if (upward ? lines_->leads_out(way) : lines_->leads_in(way)) offer(to);
        }
      });
    }
    previous = number;
  }
}

[[gnu::flatten]] void Reach::fill(int node, int number) {
  if (!is_tracked(number)) {
    mark_tracked(number);
    add(node, number);
  }
  numbers_.for_each_word(node, [&](int word) {
    const Word own = word == number / word_bits ? bit(number % word_bits) : 0;
    drop(node, word, numbers_.row(node)[word] & ~own);
  });
  places_.for_each(number, [&](int other) {
    if (other != node) strike(other, number);
  });
}

void Reach::strike(int node, int number) {
  assert(is_tracked(number));
  if (!has(node, number)) return;
  drop(node, number / word_bits, bit(number % word_bits));
}

void Reach::mark_tracked(int number) {
  tracked_.set(0, number);
  changes_.push_back({none, number / word_bits, bit(number % word_bits)});
}

inline void Reach::add(int node, int number) {
  numbers_.set(node, number);
  places_.set(number, node);
  changes_.push_back({node, number / word_bits, bit(number % word_bits)});
}

void Reach::drop(int node, int word, Word bits) {
  if (bits == 0) return;
  changes_.push_back({node, word, bits});
  for (const int index : Bits(bits)) {
    numbers_.reset(node, word * word_bits + index);
    places_.reset(word * word_bits + index, node);
  }
  // Only a neighbour that may hold a number beside one of these can lose by it.
  const Word beside = bits << 1 | bits >> 1;
  const Word outermost = 1 | bit(word_bits - 1) | bit((puzzle_->size() - 1) % word_bits);
  const bool spills = (bits & outermost) != 0;
  for (const auto [way, to] : puzzle_->ways(node)) {
    if (spills || (numbers_.row(to)[word] & beside) != 0) wake(to);
  }
}

[[gnu::flatten]] void Reach::restore(std::size_t version) {
  for (const int node : queue_) is_queued_[node] = 0;
  queue_.clear();
  for (; changes_.size() > version; changes_.pop_back()) {
    const auto [node, word, bits] = changes_.back();
    for (const int index : Bits(bits)) {
      const int number = word * word_bits + index;
      if (node == none) {
        tracked_.reset(0, number);
      } else if (has(node, number)) {
        numbers_.reset(node, number);
        places_.reset(number, node);
      } else {
        numbers_.set(node, number);
        places_.set(number, node);
      }
    }
  }
}

}  // namespace leaper::logic
