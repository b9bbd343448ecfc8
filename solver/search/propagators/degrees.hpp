// Every cell has two edges: one to enter by and one to leave by. With two in use the rest are cut,
// and with only two left both are used. Where moves are one-way, each side is counted too.

#pragma once

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

/// Of the cell's slots `among`, `count` must be used.
inline void use_if_needed(Domains& domains, int cell, Word among, int count, Rule rule) {
  const Domains::Ways ways = domains.ways(cell);
  const int left = std::popcount(ways.live & among);
  if (left > count) return;
  // With too few, using an edge that is cut makes the conflict.
  const Word needed =
      left == count ? ways.live & ~ways.used : domains.live_at_root(cell) & ~ways.live;
  for (const int index : Bits(needed & among)) {
    domains.use(domains.model().slots(cell)[index].edge_word, {rule, cell});
  }
}

/// The first `count` (1 or 2) of the bits of `slots`.
inline Word first_slots(Word slots, int count) {
  return lowest_bit(slots) | (count > 1 ? lowest_bit(slots & (slots - 1)) : 0);
}

/// Of the cell's slots `among`, at most `count` can be used.
inline void cut_if_full(Domains& domains, int cell, Word among, int count, Rule rule) {
  const Domains::Ways ways = domains.ways(cell);
  if (std::popcount(ways.used & among) < count) return;
  for (const int index : Bits(ways.live & among & ~first_slots(ways.used & among, count))) {
    domains.cut(domains.model().slots(cell)[index].edge_word, {rule, cell});
  }
}

inline void after_cut(Domains& domains, int cell) {
  const Model& model = domains.model();
  use_if_needed(domains, cell, all_bits, 2, Rule::needs_two_edges);
  if (model.two_way()) return;
  use_if_needed(domains, cell, model.entries(cell), 1, Rule::needs_entry);
  use_if_needed(domains, cell, model.exits(cell), 1, Rule::needs_exit);
}

inline void after_use(Domains& domains, int cell) {
  const Model& model = domains.model();
  cut_if_full(domains, cell, all_bits, 2, Rule::has_two_edges);
  if (model.two_way()) return;
  cut_if_full(domains, cell, ~model.exits(cell), 1, Rule::has_entry);
  cut_if_full(domains, cell, ~model.entries(cell), 1, Rule::has_exit);
}

/// Of any of these rules, with the event undone.
inline void explain_degree(const Domains& domains, const Event& event, Nogood& nogood) {
  const Model& model = domains.model();
  const int cell = event.detail;
  const Word used = domains.ways(cell).used;
  const Word cut = domains.live_at_root(cell) & ~domains.ways(cell).live;
  Word causes = cut;
  if (event.rule == Rule::needs_entry) causes = cut & model.entries(cell);
  if (event.rule == Rule::needs_exit) causes = cut & model.exits(cell);
  if (event.rule == Rule::has_two_edges) causes = first_slots(used, 2);
  if (event.rule == Rule::has_entry) causes = first_slots(used & ~model.exits(cell), 1);
  if (event.rule == Rule::has_exit) causes = first_slots(used & ~model.entries(cell), 1);
  for (const int index : Bits(causes)) {
    const int word = model.slots(cell)[index].edge_word;
    if (word != event.word) nogood.blame(word, Edge::open ^ event.gone);
  }
}

}  // namespace leaper::search
