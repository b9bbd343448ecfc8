// A sweep passes messages forwards and then backwards through the layers of each gap. It keeps just
// the placements and edges of walks that never turn straight back, and that take every used edge of
// the cells that they pass. It has no queue and no trail: it does the same for every node, which is
// what lets one instruction serve 256 of them.

#include "search/bitsliced/batch.hpp"

#include <algorithm>

namespace leaper::search::bitsliced {
namespace {

/// By one of a slot's offsets.
template <typename Vector>
Vector& at(Vector* array, std::size_t offset) {
  using Words = std::conditional_t<std::is_const_v<Vector>, const Word, Word>;
  return *reinterpret_cast<Vector*>(reinterpret_cast<Words*>(array) + offset);
}

/// Walks arrive at a placement by its slots, as arrives(slot) says. Calls goes_on(slot, lanes) with
/// the lanes in which one that came by another slot can go on by this. Returns where any arrived.
template <typename Count, typename Arrives, typename GoesOn>
Lanes pass_through(Count fixed, const Layout::Slot* slots, const Lanes* enough, Arrives arrives,
                   GoesOn goes_on) {
  const int count = fixed;
  constexpr int most = std::is_integral_v<Count> ? word_bits : 8;
  Lanes walks[most];
  Lanes earlier[most];
  Lanes by_any{};
  Lanes by_enough{};
#pragma GCC unroll 8
  for (int i = 0; i < count; ++i) {
    walks[i] = arrives(i);
    earlier[i] = by_any;
    by_any |= walks[i];
    by_enough |= walks[i] & at(enough, slots[i].half);
  }
  Lanes later{};
#pragma GCC unroll 8
  for (int i = count - 1; i >= 0; --i) {
    goes_on(i, (earlier[i] | later) & (by_enough | at(enough, slots[i].half)));
    later |= walks[i];
  }
  return by_any;
}

/// Calls `work` with the count as a constant if it is a usual one, so that its loops unroll.
template <typename Work>
void with_count(int count, Work work) {
  switch (count) {
    case 2:
      return work(std::integral_constant<int, 2>());
    case 3:
      return work(std::integral_constant<int, 3>());
    case 4:
      return work(std::integral_constant<int, 4>());
    case 5:
      return work(std::integral_constant<int, 5>());
    case 6:
      return work(std::integral_constant<int, 6>());
    case 7:
      return work(std::integral_constant<int, 7>());
    case 8:
      return work(std::integral_constant<int, 8>());
    default:
      return work(count);
  }
}

}  // namespace

Batch::Batch(const Layout& layout)
    : layout_(layout),
      row_words_(layout.row_words()),
      may_use_(layout.may_use_bit(0)),
      may_cut_(layout.may_cut_bit(0)),
      state_(row_words_ * word_bits),
      messages_(layout.most_messages),
      enough_(layout.halves.size()),
      supported_(layout.edge_count()),
      single_(layout.blanks),
      failures_(layout.vertices.size()) {
  messages_[Layout::always] = ~Lanes{};
}

void Batch::get(std::span<const int> lanes, Word* rows) {
  vectorised([&] {
    const std::size_t stride = row_words_;
    for (int word = 0; word < row_words_; ++word) {
      Lanes* const words = &state_[word * word_bits];
      transpose(words);
      Word* row = rows + word;
      for (const unsigned lane : lanes) {
        *row = words[lane % word_bits].words[lane / word_bits];
        row += stride;
      }
    }
  });
}

void Batch::put(const Word* rows, int count) {
  for (int word = 0; word < Block::words; ++word) failed_.words[word] = ~numbers_below(count, word);
  vectorised([&] {
    const std::size_t stride = row_words_;
    for (std::size_t word = 0; word < stride; ++word) {
      Lanes* const words = &state_[word * word_bits];
      const Word* row = rows + word;
      for (int quarter = 0; quarter < Block::words; ++quarter) {
        const int end = std::min(count - quarter * word_bits, word_bits);
        for (int i = 0; i < end; ++i, row += stride) words[i].words[quarter] = *row;
      }
      transpose(words);
    }
  });
}

void Batch::propagate(int sweeps) {
  std::fill(failures_.begin(), failures_.end(), 0);
  const auto pass_over_vertices = [&] { vectorised([&] { count_edges(); }); };
  pass_over_vertices();
  for (; sweeps > 0 && alive().any(); --sweeps) {
    pass_over_vertices();
    vectorised([&] { sweep(); });
    pass_over_vertices();
  }
}

void Batch::fail(const Lanes& lanes, int vertex) {
  failures_[vertex] += (lanes & alive()).count();
  failed_ |= lanes;
}

// Each vertex has just the edges that it needs.
void Batch::count_edges() {
  Lanes* const may_use = &state_[may_use_];
  Lanes* const may_cut = &state_[may_cut_];
  for (int index = 0; index < std::ssize(layout_.vertices); ++index) {
    const Layout::Vertex& vertex = layout_.vertices[index];
    const Layout::Half* const halves = layout_.halves.data() + vertex.first_half;
    Lanes* const enough = enough_.data() + vertex.first_half;
    // One that needs a single edge starts as if it had used another.
    const Lanes extra = every_lane_if(vertex.needs == 1);
    Tally live{extra};
    Tally used{extra};
    Lanes spare{};
    Lanes too_many{};
    const int degree = vertex.end_half - vertex.first_half;
    for (int i = 0; i < degree; ++i) {
      spare |= live.twice & may_use[halves[i].edge];
      live.add(may_use[halves[i].edge]);
      too_many |= used.twice & ~may_cut[halves[i].edge];
      used.add(~may_cut[halves[i].edge]);
    }
    fail(too_many | ~live.twice, index);
    for (int i = 0; i < degree; ++i) {
      const Lanes could_use = may_use[halves[i].edge];
      const Lanes could_cut = may_cut[halves[i].edge];
      const Lanes can_cut = could_cut & (spare | ~could_use);
      may_use[halves[i].edge] = could_use & ~(used.twice & could_cut);
      may_cut[halves[i].edge] = can_cut;
      enough[i] = ~(can_cut & used.once);
    }
  }
}

void Batch::sweep() {
  for (int blank = 0; blank < layout_.blanks; ++blank) {
    const Layout::Vertex& vertex = layout_.vertices[blank];
    Tally numbers;
    for (int i = vertex.first_placement; i < vertex.end_placement; ++i) numbers.add(state_[i]);
    single_[blank] = ~numbers.twice;
  }
  std::fill(supported_.begin(), supported_.end(), Lanes{});
  for (const int gap : layout_.sweep_order) sweep_gap(layout_.gaps[gap]);
  order_waypoints();
  for (int edge = 0; edge < layout_.edge_count(); ++edge) {
    const Lanes stranded = ~(supported_[edge] | state_[may_cut_ + edge] | failed_);
    if (stranded.any()) {
      failures_[layout_.ends[edge][0]] += stranded.count();
      fail(stranded, layout_.ends[edge][1]);
    }
    state_[may_use_ + edge] &= supported_[edge];
  }
  Lanes met = every_lane_if(layout_.required.empty());
  for (const int placement : layout_.required) met |= state_[placement];
  failed_ |= ~met;
}

// Going forwards, a slot's message says that a walk from the gap's start can leave by it. Going
// backwards it is replaced by whether a walk can enter by it and reach the gap's end.
void Batch::sweep_gap(const Layout::Gap& gap) {
  Lanes* const supported = supported_.data();
  Lanes* const state = state_.data();
  Lanes* const messages = messages_.data();
  const Lanes* const may_use = state + may_use_;
  const Lanes* const enough = enough_.data();
  const Lanes* const single = single_.data();
  const Layout::Placement* const placements = layout_.placements.data();
  const Layout::Slot* slots = layout_.slots.data() + gap.first_slot;
  Lanes* own = messages + Layout::first_message;

  for (int i = 0; i < gap.from_slots; ++i) *own++ = at(may_use, slots++->edge);
  for (const Layout::Placement& placement :
       std::span(placements + gap.layers.front(), placements + gap.layers.back())) {
    const Lanes held = state[placement.bit];
    with_count(placement.slots, [&](auto count) {
      pass_through(
          count, slots, enough, [&](int i) { return at(messages, slots[i].before); },
          [&](int i, const Lanes& walk) { own[i] = walk & held & at(may_use, slots[i].edge); });
      slots += count;
      own += count;
    });
  }

  for (int layer = static_cast<int>(gap.layers.size()) - 2; layer >= 0; --layer) {
    Tally holders;
    Lanes taken{};
    const std::span<const Layout::Placement> own_layer(placements + gap.layers[layer],
                                                       placements + gap.layers[layer + 1]);
    for (std::size_t index = own_layer.size(); index-- > 0;) {
      const Layout::Placement& placement = own_layer[index];
      Lanes held;
      with_count(placement.slots, [&](auto count) {
        slots -= count;
        own -= count;
        const auto arrives = [&](int i) {
          const Lanes walk = own[i] & at(messages, slots[i].after);
          at(supported, slots[i].edge) |= walk;
          return walk;
        };
        held = pass_through(count, slots, enough, arrives,
                            [&](int i, const Lanes& walk) { own[i] = walk; });
      });
      state[placement.bit] = held;
      holders.add(held);
      taken |= held & single[placement.vertex];
    }
    all_different(own_layer, holders, taken);
  }
  for (int i = 0; i < gap.from_slots; ++i) {
    --slots;
    at(supported, slots->edge) |= *--own & at(messages, slots->after);
  }
}

// A cell's only number leaves the other cells, and a number's only cell loses its other numbers.
void Batch::all_different(std::span<const Layout::Placement> layer, const Tally& holders,
                          const Lanes& taken) {
  failed_ |= ~holders.once;
  const Lanes alone = ~(holders.twice | taken | failed_);
  if (!(alone | (taken & holders.twice & alive())).any()) return;
  for (const Layout::Placement& placement : layer) {
    const Lanes held = state_[placement.bit] & (single_[placement.vertex] | ~taken);
    if (const Lanes claimed = held & alone; claimed.any()) {
      const Layout::Vertex& vertex = layout_.vertices[placement.vertex];
      for (int i = vertex.first_placement; i < vertex.end_placement; ++i) state_[i] &= ~claimed;
    }
    state_[placement.bit] = held;
  }
}

// A waypoint holds a number above the lowest of the one before, and below the highest of the next.
// The root has done so for those whose numbers it knows.
void Batch::order_waypoints() {
  const std::vector<int>& waypoints = layout_.model->waypoints();
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    if (layout_.placed[waypoints[i - 1]] != 0 || layout_.placed[waypoints[i]] != 0) continue;
    const Layout::Vertex& early = layout_.vertices[layout_.vertex_of[waypoints[i - 1]]];
    const Layout::Vertex& late = layout_.vertices[layout_.vertex_of[waypoints[i]]];
    const std::vector<Layout::Index>& numbers = layout_.numbers;
    Lanes passed{};
    for (int a = early.first_placement, b = late.first_placement; b < late.end_placement; ++b) {
      for (; a < early.end_placement && numbers[a] < numbers[b]; ++a) passed |= state_[a];
      state_[b] &= passed;
    }
    passed = Lanes{};
    for (int a = early.end_placement - 1, b = late.end_placement - 1; a >= early.first_placement;
         --a) {
      for (; b >= late.first_placement && numbers[b] > numbers[a]; --b) passed |= state_[b];
      state_[a] &= passed;
    }
  }
}

}  // namespace leaper::search::bitsliced
