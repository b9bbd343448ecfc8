// The edges chosen so far form paths, and all that the future depends on is how they meet the
// frontier: each node there has no edge, or two, or is the end of a path whose other end is another
// node of the frontier, its mate. Choices that agree in this are counted together. A path may close
// into a cycle only when that leaves no node wanting an edge.
//
// A slot holds 0 for no edge, and otherwise its mate's slot plus 1; with two edges it is its own
// mate. A node keeps its slot, so a state needs no relabelling, and a choice changes four fields.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "count/frontier_plan.hpp"

namespace leaper {

/// Reads and writes the slots of a state, `bits` bits each.
template <int word_count, int bits>
struct Frontier {
  static constexpr int words = word_count;
  using State = std::array<std::uint64_t, words>;
  static constexpr int per_word = 64 / bits;
  static constexpr std::uint64_t mask = (1 << bits) - 1;
  static constexpr int slots = std::min<int>(words * per_word - (64 % bits == 0 ? 1 : 0), mask);
  static constexpr int bare = -1;

  int mate(unsigned slot) const {
    return static_cast<int>(state[word(slot)] >> shift(slot) & mask) - 1;
  }
  int degree(int slot) const { return (mate(slot) != bare ? 1 : 0) + (mate(slot) == slot ? 1 : 0); }
  /// The other end of the path that a new edge to `slot` extends.
  int far_end(int slot) const { return mate(slot) == bare ? slot : mate(slot); }

  void set_mate(unsigned slot, int mate) {
    std::uint64_t& own = state[word(slot)];
    own = (own & ~(mask << shift(slot))) | static_cast<std::uint64_t>(mate + 1) << shift(slot);
  }
  void fill(int slot) { set_mate(slot, slot); }
  void pair(int a, int b) {
    set_mate(a, b);
    set_mate(b, a);
  }
  bool has_filled(int count) const {
    for (int slot = 0; slot < slots; ++slot) count -= mate(slot) == slot ? 1 : 0;
    return count == 0;
  }

  static unsigned word(unsigned slot) { return words == 1 ? 0 : slot / per_word; }
  static unsigned shift(unsigned slot) { return (words == 1 ? slot : slot % per_word) * bits; }

  State state;
};

/// Emits the states that follow when the step's one edge is left out, and when it is taken.
template <typename Front, typename Emit>
void expand_edge(const FrontierPlan::Step& step, Front front, const Emit& emit) {
  const FrontierPlan::Neighbour& a = step.neighbours[0];
  const FrontierPlan::Neighbour& b = step.neighbours[1];
  const int degree_a = front.degree(a.slot);
  const int degree_b = front.degree(b.slot);
  if ((a.may_skip >> degree_a & b.may_skip >> degree_b & 1) != 0) emit(front.state);
  if ((a.may_take >> degree_a & b.may_take >> degree_b & 1) == 0) return;
  const int end_a = front.far_end(a.slot);
  const int end_b = front.far_end(b.slot);
  if (end_a == b.slot) return;
  front.fill(a.slot);
  front.fill(b.slot);
  front.pair(end_a, end_b);
  emit(front.state);
}

/// Emits the states that follow when the step's node takes the edges that it lacks.
template <typename Front, typename Emit>
void expand_node(const FrontierPlan::Step& step, Front front, const Emit& emit) {
  // Cleared first, since a neighbour that enters the frontier now may take the slot over.
  const int mate = front.mate(step.slot);
  front.set_mate(step.slot, Front::bare);
  std::uint64_t possible = 0;
  std::uint64_t needed = 0;
  for (const FrontierPlan::Neighbour& neighbour : step.neighbours) {
    const int degree = front.degree(neighbour.slot);
    possible |= static_cast<std::uint64_t>(neighbour.may_take >> degree & 1) << neighbour.slot;
    needed |= static_cast<std::uint64_t>(~neighbour.may_skip >> degree & 1) << neighbour.slot;
  }
  if ((needed & ~possible) != 0) return;

  // Gives a last edge to each slot of `among` in turn, from a path whose other end is `end`.
  const auto extend = [&](const Front& before, int end, std::uint64_t among, std::uint64_t due) {
    if ((due & (due - 1)) != 0) return;
    for (std::uint64_t left = due != 0 ? due & among : among; left != 0; left &= left - 1) {
      const int slot = std::countr_zero(left);
      Front after = before;
      after.fill(slot);
      if (slot != end) {
        after.pair(end, before.far_end(slot));
      } else if (step.remaining < 0 || !after.has_filled(step.remaining)) {
        continue;
      }
      emit(after.state);
    }
  };

  if (mate == step.slot) {
    if (needed == 0) emit(front.state);
  } else if (mate != Front::bare) {
    extend(front, mate, possible, needed);
  } else {
    for (std::uint64_t left = possible; left != 0;) {
      const int slot = std::countr_zero(left);
      left &= left - 1;
      Front begun = front;
      begun.fill(slot);
      extend(begun, front.far_end(slot), left, needed & ~(std::uint64_t{1} << slot));
    }
  }
}

template <typename Front, typename Emit>
void expand_step(const FrontierPlan::Step& step, const Front& front, const Emit& emit) {
  if (step.slot == Graph::none) {
    expand_edge(step, front, emit);
  } else {
    expand_node(step, front, emit);
  }
}

/// Calls `use` with an empty state of the smallest kind that has that many slots.
template <typename Use>
auto with_frontier(int slots, const Use& use) {
  static_assert(Frontier<1, 4>::slots == slots_in_one_word &&
                Frontier<2, 5>::slots == slots_in_two_words &&
                Frontier<7, 6>::slots == most_frontier_slots);
  if (slots <= slots_in_one_word) return use(Frontier<1, 4>{});
  if (slots <= slots_in_two_words) return use(Frontier<2, 5>{});
  return use(Frontier<7, 6>{});
}

}  // namespace leaper
