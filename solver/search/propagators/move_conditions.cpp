// Under a trail, a move needs the cells that it passes to come later than its origin, and its
// hurdle to come earlier. So the move can only start from a place before the latest that each
// passed cell may have, and after the hurdle's earliest. With the moves narrowed so:
//
//   - a cell can hold k only if some move arrives with k and some move leaves with it;
//   - an edge is cut if neither of its moves is left;
//   - a move that is certain, and can be made in only one way, puts its cells in that order.

#include "search/propagators/move_conditions.hpp"

#include <algorithm>
#include <utility>

namespace leaper::search {
namespace {

// An event's detail is this, or the index of the arc that put its cells in order.
constexpr int no_move_left = -1;

const Word* row_of(const Domains& domains, int cell, bool at_root = false) {
  const int row = domains.model().row(cell);
  return at_root ? domains.at_root(row) : domains.at(row);
}

}  // namespace

MoveConditions::MoveConditions(const Model& model)
    : places_(model), arcs_(make_arcs(model)), queued_(model.size() + 1) {
  queued_.back() = 1;  // The anchor is never revised.
  for (int cell = 0; cell < model.size(); ++cell) wake(cell);
}

std::shared_ptr<const MoveConditions::Arcs> MoveConditions::make_arcs(const Model& model) {
  const auto arcs = std::make_shared<Arcs>();
  arcs->watchers.resize(model.size() + 1);
  const auto node_of = [&](int cell) {
    return cell == model.size() ? model.anchor() : model.node_of(cell);
  };
  const auto add = [&](bool exists, int from, int to, int edge_word) {
    Arc& added = arcs->all.emplace_back(Arc{exists, from, to, edge_word});
    if (!exists) return;
    const auto watch = [&](int cell) {
      arcs->watchers[cell].insert(arcs->watchers[cell].end(), {from, to});
    };
    watch(from);
    watch(to);
    if (node_of(from) == Graph::none || node_of(to) == Graph::none) return;
    for (const auto& way : model.graph().conditions(node_of(from), node_of(to))) {
      Way& own = added.ways.emplace_back();
      for (const int node : way.later) watch(own.later.emplace_back(model.cell_of(node)));
      if (way.earlier != Graph::none) watch(own.earlier = model.cell_of(way.earlier));
    }
  };
  for (int index = 0; index < std::ssize(model.edges()); ++index) {
    const Edge& edge = model.edges()[index];
    add(edge.forward, edge.a, edge.b, model.edge_word(index));
    add(edge.backward, edge.b, edge.a, model.edge_word(index));
  }
  for (std::vector<int>& cells : arcs->watchers) {
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  }
  return arcs;
}

void MoveConditions::wake(int cell) {
  if (std::exchange(queued_[cell], 1) == 0) queue_.push_back(cell);
}

void MoveConditions::notify(const Model& model, const Event& event) {
  if (model.holds_numbers(event.word)) {
    for (const int cell : arcs_->watchers[model.cell_at(event.word)]) wake(cell);
  } else if (model.holds_edge(event.word)) {
    wake(model.edge_at(event.word).a);
    wake(model.edge_at(event.word).b);
  }
}

void MoveConditions::clear() {
  for (const int cell : queue_) queued_[cell] = 0;
  queue_.clear();
}

int MoveConditions::arc_from(const Model& model, int cell, const Slot& slot) {
  return 2 * (slot.edge_word - model.edge_word(0)) + int{model.edge_at(slot.edge_word).a != cell};
}

// The origin's numbers, of one word, with which some way is open.
Word MoveConditions::unblocked(const Domains& domains, const Arc& move, int offset,
                               bool at_root) const {
  Word open = bits_if(move.ways.empty());
  for (const Way& way : move.ways) {
    Word numbers = all_bits;
    for (const int cell : way.later) {
      numbers &= places_.before(places_.latest(row_of(domains, cell, at_root)), offset);
    }
    if (way.earlier != Graph::none) {
      numbers &=
          ~places_.before(places_.earliest(row_of(domains, way.earlier, at_root)) + 1, offset);
    }
    open |= numbers;
  }
  return open;
}

// The origin's numbers, of one word, with which the move can be made.
Word MoveConditions::departures(const Domains& domains, int index, int offset) const {
  const Arc& move = arc(index);
  if (!move.exists || offset < 0) return 0;
  const Word numbers =
      row_of(domains, move.from)[offset] & minus_one(row_of(domains, move.to) + offset);
  return numbers == 0 ? 0 : numbers & unblocked(domains, move, offset, false);
}

// Likewise, the target's.
Word MoveConditions::arrivals(const Domains& domains, int index, int offset) const {
  return departures(domains, index, offset) << 1 | departures(domains, index, offset - 1) >> 63;
}

bool MoveConditions::is_possible(const Domains& domains, int index) const {
  for (int offset = 0; offset < domains.model().row_words(); ++offset) {
    if (departures(domains, index, offset) != 0) return true;
  }
  return false;
}

void MoveConditions::revise_next(Domains& domains) {
  const Model& model = domains.model();
  const int cell = queue_.front();
  queue_.pop_front();
  queued_[cell] = 0;
  for (int offset = 0; offset < model.row_words() && !domains.failed(); ++offset) {
    if (row_of(domains, cell)[offset] != 0) revise_numbers(domains, cell, offset);
  }
  for (const int slot : Bits(domains.ways(cell).live)) {
    if (domains.failed()) return;
    const int out = arc_from(model, cell, model.slots(cell)[slot]);
    if (arc(out).ways.empty() && arc(out ^ 1).ways.empty()) continue;
    const bool can_leave = is_possible(domains, out);
    const bool can_enter = is_possible(domains, out ^ 1);
    if (!can_leave && !can_enter) {
      domains.cut(arc(out).edge_word, {Rule::move_conditions, no_move_left});
    } else if (can_leave != can_enter && domains[arc(out).edge_word] == Edge::may_be_used) {
      order_cells(domains, can_leave ? out : out ^ 1);
    }
  }
}

void MoveConditions::revise_numbers(Domains& domains, int cell, int offset) const {
  const Model& model = domains.model();
  const Domains::Ways ways = domains.ways(cell);
  Word entered = 0;
  Word left = 0;
  Word on_used_edges = all_bits;
  for (const int slot : Bits(ways.live)) {
    const int out = arc_from(model, cell, model.slots(cell)[slot]);
    const Word arriving = arrivals(domains, out ^ 1, offset);
    const Word leaving = departures(domains, out, offset);
    entered |= arriving;
    left |= leaving;
    if ((ways.used & bit(slot)) != 0) on_used_edges &= arriving | leaving;
  }
  domains.remove(model.row(cell) + offset, ~(entered & left & on_used_edges),
                 {Rule::move_conditions, no_move_left});
}

void MoveConditions::order_cells(Domains& domains, int index) const {
  const Arc& move = arc(index);
  if (move.ways.size() != 1) return;
  const Model& model = domains.model();
  const Way& way = move.ways.front();
  const int earliest = places_.earliest(row_of(domains, move.from));
  const int latest = places_.latest(row_of(domains, move.from));
  const Reason reason{Rule::move_conditions, index};
  for (int offset = 0; offset < model.row_words(); ++offset) {
    for (const int cell : way.later) {
      if (cell == model.size()) continue;
      domains.remove(model.row(cell) + offset, places_.before(earliest + 1, offset), reason);
    }
    if (way.earlier == Graph::none || way.earlier == model.size()) continue;
    domains.remove(model.row(way.earlier) + offset, ~places_.before(latest, offset), reason);
  }
}

void MoveConditions::explain(const Domains& domains, const Event& event, Word bits,
                             Nogood& nogood) const {
  const Model& model = domains.model();
  if (model.holds_edge(event.word)) {
    const int forward = 2 * (event.word - model.edge_word(0));
    explain_impossible(domains, forward, nogood);
    explain_impossible(domains, forward + 1, nogood);
    return;
  }
  if (event.detail == no_move_left) return explain_numbers(domains, event.word, bits, nogood);
  const Arc& move = arc(event.detail);
  const int cell = model.cell_at(event.word);
  const int offset = event.word - model.row(cell);
  nogood.blame(move.edge_word, Edge::may_be_cut);
  explain_impossible(domains, event.detail ^ 1, nogood);
  if (cell == move.ways.front().earlier) {
    blame_after(model, move.from, places_.earliest(bits, offset), nogood);
  } else {
    blame_before(model, move.from, places_.latest(bits, offset), nogood);
  }
}

void MoveConditions::explain_numbers(const Domains& domains, int word, Word numbers,
                                     Nogood& nogood) const {
  const Model& model = domains.model();
  const int cell = model.cell_at(word);
  const int offset = word - model.row(cell);
  const Slot* slots = model.slots(cell);
  for (const int slot : Bits(domains.ways(cell).used)) {
    const int out = arc_from(model, cell, slots[slot]);
    const Word refused =
        numbers & ~departures(domains, out, offset) & ~arrivals(domains, out ^ 1, offset);
    if (refused == 0) continue;
    nogood.blame(slots[slot].edge_word, Edge::may_be_cut);
    explain_departures(domains, out, offset, refused, nogood);
    explain_arrivals(domains, out ^ 1, offset, refused, nogood);
    numbers ^= refused;
  }
  Word left = 0;
  for (const int slot : Bits(domains.ways(cell).live)) {
    left |= departures(domains, arc_from(model, cell, slots[slot]), offset);
  }
  for (const int slot : Bits(domains.live_at_root(cell))) {
    const int out = arc_from(model, cell, slots[slot]);
    const Word only_cut = (numbers & ~left & departures(domains, out, offset)) |
                          (numbers & left & arrivals(domains, out ^ 1, offset));
    if (only_cut != 0) {
      nogood.blame(slots[slot].edge_word, Edge::may_be_used);
      continue;
    }
    explain_departures(domains, out, offset, numbers & ~left, nogood);
    explain_arrivals(domains, out ^ 1, offset, numbers & left, nogood);
  }
}

// Why the move cannot be made with these numbers in its origin.
void MoveConditions::explain_departures(const Domains& domains, int index, int offset, Word numbers,
                                        Nogood& nogood) const {
  const Arc& move = arc(index);
  if (!move.exists || numbers == 0) return;
  const Model& model = domains.model();
  numbers &=
      row_of(domains, move.from, true)[offset] & minus_one(row_of(domains, move.to, true) + offset);
  if (numbers == 0) return;
  numbers &= unblocked(domains, move, offset, true);
  const Word no_origin = numbers & ~row_of(domains, move.from)[offset];
  const Word no_target = numbers & ~no_origin & ~minus_one(row_of(domains, move.to) + offset);
  nogood.blame(model.row(move.from) + offset, no_origin);
  nogood.blame_adjacent(model.row(move.to) + offset, 0, no_target);
  numbers &= ~no_origin & ~no_target;
  assert(numbers == 0 || !move.ways.empty());
  for (const Way& way : move.ways) explain_blocked(domains, way, offset, numbers, nogood);
}

// Likewise, in its target.
void MoveConditions::explain_arrivals(const Domains& domains, int index, int offset, Word numbers,
                                      Nogood& nogood) const {
  explain_departures(domains, index, offset, numbers >> 1, nogood);
  if (offset > 0) explain_departures(domains, index, offset - 1, numbers << 63, nogood);
}

// What is blocked at the root needs no reason, so that is taken out first.
void MoveConditions::explain_blocked(const Domains& domains, const Way& way, int offset,
                                     Word numbers, Nogood& nogood) const {
  const Model& model = domains.model();
  for (const bool at_root : {true, false}) {
    for (const int cell : way.later) {
      const int latest = places_.latest(row_of(domains, cell, at_root));
      const Word blocked = numbers & ~places_.before(latest, offset);
      if (blocked != 0) blame_after(model, cell, places_.earliest(blocked, offset), nogood);
      numbers ^= blocked;
    }
    if (way.earlier == Graph::none) continue;
    const int earliest = places_.earliest(row_of(domains, way.earlier, at_root));
    const Word blocked = numbers & places_.before(earliest + 1, offset);
    if (blocked != 0) blame_before(model, way.earlier, places_.latest(blocked, offset), nogood);
    numbers ^= blocked;
  }
  assert(numbers == 0);
}

void MoveConditions::explain_impossible(const Domains& domains, int index, Nogood& nogood) const {
  for (int offset = 0; offset < domains.model().row_words(); ++offset) {
    explain_departures(domains, index, offset, all_bits, nogood);
  }
}

// The cell has no place before this one.
void MoveConditions::blame_before(const Model& model, int cell, int place, Nogood& nogood) const {
  for (int offset = 0; offset < model.row_words(); ++offset) {
    nogood.blame(model.row(cell) + offset, places_.before(place, offset));
  }
}

// The cell has no place after this one.
void MoveConditions::blame_after(const Model& model, int cell, int place, Nogood& nogood) const {
  for (int offset = 0; offset < model.row_words(); ++offset) {
    nogood.blame(model.row(cell) + offset, ~places_.before(place + 1, offset));
  }
}

}  // namespace leaper::search
