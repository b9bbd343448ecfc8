// A stretch is the part of the path from one waypoint to the next. Each cell keeps the set of
// stretches that it may lie on, and a waypoint lies on two. Joined cells share a stretch; a
// waypoint needs a neighbour for each of its own; and a cell can lie on a stretch only if both of
// its waypoints can be reached through cells that may too. These rules see a wrong turn long before
// the numbers do.
//
// Stretches 64 apart share a bit, which only weakens the rules. What guarantees the order is the
// last rule: a waypoint's number is at least the one before plus the distance between them.

#include "search/propagators/waypoints.hpp"

#include <algorithm>

#include "graph/breadth_first.hpp"

namespace leaper::search {
namespace {

// An event's detail is one of these, and a number that goes with it.
enum Cause { joined, unshared, supply_in, supply_out, cut_off, too_low, too_high, causes };

Reason because(Cause cause, int number = 0) {
  return {Rule::waypoints, number * causes + cause};
}

// The stretch that ends on a waypoint (side 0) or starts on it (side 1), if there is one.
Word stretch_at(const Model& model, int rank, int side) {
  const int stretch = rank - 1 + side;
  const bool exists = stretch >= 0 && stretch + 1 < std::ssize(model.waypoints());
  return exists ? bit(stretch % word_bits) : 0;
}

Word stretches(const Domains& domains, int cell) {
  const Model& model = domains.model();
  return cell == model.size() ? 0 : domains[model.stretch_word(cell)];
}

int distance(const Model& model, int from, int to, BreadthFirst& search) {
  for (search.restart(from); !search.done() && !search.has_reached(to);) {
    const int cell = search.next();
    for (const int index : Bits(model.exits(cell))) {
      const int next = model.slots(cell)[index].neighbour;
      if (next != model.size()) search.add(next);
    }
  }
  return std::min(search.distance(to), model.size());
}

}  // namespace

Waypoints::Waypoints(Domains& domains) {
  const Model& model = domains.model();
  const std::vector<int>& waypoints = model.waypoints();
  if (waypoints.empty()) return;
  stale_ = true;
  rank_.assign(model.size() + 1, none);
  BreadthFirst search(model.size());
  for (int rank = 0; rank < std::ssize(waypoints); ++rank) {
    rank_[waypoints[rank]] = rank;
    const Word own = stretch_at(model, rank, 0) | stretch_at(model, rank, 1);
    domains.remove(model.stretch_word(waypoints[rank]), ~own, {});
    if (rank > 0)
      distances_.push_back(distance(model, waypoints[rank - 1], waypoints[rank], search));
  }
}

void Waypoints::notify(Domains& domains, const Event& event) {
  const Model& model = domains.model();
  if (model.holds_numbers(event.word)) {
    stale_ = stale_ || is_waypoint(model.cell_at(event.word));
    return;
  }
  stale_ = true;
  if (model.holds_edge(event.word)) {
    match_ends(domains, event.word);
    return;
  }
  const int cell = event.word - model.stretch_word(0);
  for (const int index : Bits(domains.ways(cell).live)) {
    match_ends(domains, model.slots(cell)[index].edge_word);
  }
}

void Waypoints::match_ends(Domains& domains, int edge_word) const {
  const Model& model = domains.model();
  const Edge& edge = model.edge_at(edge_word);
  if (edge.b == model.size()) return;
  const Word shared = stretches(domains, edge.a) & stretches(domains, edge.b);
  if (shared == 0) domains.cut(edge_word, because(unshared));
  for (const int cell : {edge.a, edge.b}) {
    if (is_waypoint(cell)) {
      supply(domains, cell);
    } else if (domains[edge_word] == Edge::may_be_used) {
      domains.remove(model.stretch_word(cell), ~shared, because(joined, edge_word));
    }
  }
}

void Waypoints::supply(Domains& domains, int waypoint) const {
  const Model& model = domains.model();
  const Slot* slots = model.slots(waypoint);
  for (const int side : {0, 1}) {
    const Word stretch = stretch_at(model, rank_[waypoint], side);
    if (stretch == 0) continue;
    Word suppliers = 0;
    for (const int index : Bits(domains.ways(waypoint).live)) {
      if ((stretches(domains, slots[index].neighbour) & stretch) != 0) suppliers |= bit(index);
    }
    const Reason reason = because(side == 0 ? supply_in : supply_out, waypoint);
    if (suppliers == 0) domains.remove(model.stretch_word(waypoint), all_bits, reason);
    if (!std::has_single_bit(suppliers)) continue;
    const Slot& only = slots[std::countr_zero(suppliers)];
    domains.use(only.edge_word, reason);
    if (!is_waypoint(only.neighbour)) {
      domains.remove(model.stretch_word(only.neighbour), ~stretch, reason);
    }
  }
}

void Waypoints::propagate(Domains& domains) {
  stale_ = false;
  for (const int side : {0, 1}) keep_reachable(domains, side);
  bound_numbers(domains);
}

// Floods every stretch at once, from its last waypoint (side 0) or its first (side 1).
void Waypoints::keep_reachable(Domains& domains, int side) {
  const Model& model = domains.model();
  reached_.assign(model.size() + 1, 0);
  frontier_ = model.waypoints();
  for (const int cell : frontier_) reached_[cell] = stretch_at(model, rank_[cell], side);
  for (std::size_t i = 0; i < frontier_.size(); ++i) {
    const int cell = frontier_[i];
    for (const int index : Bits(domains.ways(cell).live)) {
      const int next = model.slots(cell)[index].neighbour;
      const Word fresh = reached_[cell] & stretches(domains, next) & ~reached_[next];
      if (fresh == 0 || is_waypoint(next)) continue;
      reached_[next] |= fresh;
      frontier_.push_back(next);
    }
  }
  for (int cell = 0; cell < model.size(); ++cell) {
    if (is_waypoint(cell) || reached_[cell] == stretches(domains, cell)) continue;
    domains.remove(model.stretch_word(cell), ~reached_[cell], because(cut_off));
  }
}

void Waypoints::bound_numbers(Domains& domains) const {
  const Model& model = domains.model();
  const std::vector<int>& waypoints = model.waypoints();
  const int last = static_cast<int>(waypoints.size()) - 1;
  for (int rank = 1; rank <= last && !domains.failed(); ++rank) {
    const int least = domains.lowest_number(waypoints[rank - 1]) + distances_[rank - 1];
    for (int offset = 0; offset < model.row_words(); ++offset) {
      domains.remove(model.row(waypoints[rank]) + offset, numbers_below(least, offset),
                     because(too_low));
    }
  }
  for (int rank = last - 1; rank >= 0 && !domains.failed(); --rank) {
    const int most = domains.highest_number(waypoints[rank + 1]) - distances_[rank];
    for (int offset = 0; offset < model.row_words(); ++offset) {
      domains.remove(model.row(waypoints[rank]) + offset, ~numbers_below(most + 1, offset),
                     because(too_high));
    }
  }
}

void Waypoints::explain(const Domains& domains, const Event& event, Word bits,
                        Nogood& nogood) const {
  const Model& model = domains.model();
  const auto cause = static_cast<Cause>(event.detail % causes);
  const int number = event.detail / causes;
  const int cell = event.word - model.stretch_word(0);
  if (cause == joined) {
    const Edge& edge = model.edge_at(number);
    nogood.blame(number, Edge::may_be_cut);
    nogood.blame(model.stretch_word(edge.a == cell ? edge.b : edge.a), bits);
  } else if (cause == unshared) {
    const Edge& edge = model.edge_at(event.word);
    const int a = model.stretch_word(edge.a);
    const int b = model.stretch_word(edge.b);
    nogood.blame(b, domains[a]);
    nogood.blame(a, *domains.at_root(b) & ~nogood.blamed(b));
  } else if (cause == supply_in || cause == supply_out) {
    const Word stretch = stretch_at(model, rank_[number], cause == supply_in ? 0 : 1);
    explain_supply(domains, number, stretch, event.word, nogood);
  } else if (cause == cut_off) {
    for (const int stretch : Bits(bits)) explain_cut_off(domains, cell, bit(stretch), nogood);
  } else {
    const int rank = rank_[model.cell_at(event.word)];
    const int base = (event.word - model.variable(event.word)) * word_bits;
    const bool low = cause == too_low;
    const int limit = low ? base + word_bits - std::countl_zero(bits) - distances_[rank - 1]
                          : base + std::countr_zero(bits) + distances_[rank];
    const int row = model.row(model.waypoints()[low ? rank - 1 : rank + 1]);
    for (int offset = 0; offset < model.row_words(); ++offset) {
      nogood.blame(row + offset, numbers_below(limit, offset) ^ bits_if(!low));
    }
  }
}

// Every neighbour is barred from the stretch, but for the one whose edge or word is `spared`.
void Waypoints::explain_supply(const Domains& domains, int waypoint, Word stretch, int spared,
                               Nogood& nogood) const {
  const Model& model = domains.model();
  for (const int index : Bits(domains.live_at_root(waypoint))) {
    const Slot& slot = model.slots(waypoint)[index];
    const int word = model.stretch_word(slot.neighbour);
    if (slot.neighbour == model.size() || slot.edge_word == spared || word == spared) continue;
    if ((domains[word] & stretch) == 0) {
      nogood.blame(word, stretch);
    } else {
      nogood.blame(slot.edge_word, Edge::may_be_used);
    }
  }
}

// Blames the rim of the region of the stretch that holds the cell.
void Waypoints::explain_cut_off(const Domains& domains, int cell, Word stretch,
                                Nogood& nogood) const {
  const Model& model = domains.model();
  std::vector<int> region{cell};
  std::vector<bool> inside(model.size());
  inside[cell] = true;
  const auto for_each_slot = [&](auto visit) {
    for (std::size_t i = 0; i < region.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
      for (const int index : Bits(domains.live_at_root(region[i]))) {
        const Slot& slot = model.slots(region[i])[index];
        if (slot.neighbour == model.size() || inside[slot.neighbour]) continue;
        visit(slot, (stretches(domains, slot.neighbour) & stretch) != 0,
              (domains[slot.edge_word] & Edge::may_be_used) != 0);
      }
    }
  };
  for_each_slot([&](const Slot& slot, bool on_stretch, bool live) {
    if (!on_stretch || !live || is_waypoint(slot.neighbour)) return;
    inside[slot.neighbour] = true;
    region.push_back(slot.neighbour);
  });
  for_each_slot([&](const Slot& slot, bool on_stretch, bool live) {
    if (!on_stretch) nogood.blame(model.stretch_word(slot.neighbour), stretch);
    if (on_stretch && !live) nogood.blame(slot.edge_word, Edge::may_be_used);
  });
}

}  // namespace leaper::search
