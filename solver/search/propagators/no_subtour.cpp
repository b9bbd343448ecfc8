// The only cycle is the one through the anchor, so an edge that joins a chain's two ends is cut.
// The numbers would refute such a loop too, but only after wearing away one number at a time.

#include "search/propagators/no_subtour.hpp"

namespace leaper::search {

NoSubtour::NoSubtour(const Model& model) : members_(model.size()) {
  for (int cell = 0; cell < model.size(); ++cell) members_[cell].far_end = cell;
  joins_.reserve(model.size());
}

void NoSubtour::join(Domains& domains, int event_index) {
  const Model& model = domains.model();
  const int word = domains.event(event_index).word;
  const Edge& edge = model.edge_at(word);
  if (edge.b == model.size()) return;
  Member& a = members_[edge.a];
  Member& b = members_[edge.b];
  if (a.edges[1] != none || b.edges[1] != none) return;  // The count of edges will fail.

  const int head = a.far_end;
  const int tail = b.far_end;
  joins_.push_back({event_index, {edge.a, edge.b}, {head, tail}});
  a.next_edge() = word;
  b.next_edge() = word;
  members_[head].far_end = tail;
  members_[tail].far_end = head;
  for (const int index : Bits(domains.ways(head).live)) {
    const Slot& slot = model.slots(head)[index];
    if (slot.neighbour == tail && slot.edge_word != word) {
      domains.cut(slot.edge_word, {Rule::loop, head});
    }
  }
}

void NoSubtour::undo_from(int event_index) {
  for (; !joins_.empty() && joins_.back().event_index >= event_index; joins_.pop_back()) {
    const Join& last = joins_.back();
    for (const int side : {0, 1}) {
      members_[last.cells[side]].last_edge() = none;
      members_[last.far_ends[side]].far_end = last.cells[side];
    }
  }
}

// The chain may have grown since, but the first edge of its old end still leads inwards.
void NoSubtour::explain(const Domains& domains, const Event& event, Nogood& nogood) const {
  const auto across = [&](int word, int cell) {
    const Edge& edge = domains.model().edge_at(word);
    return edge.a == cell ? edge.b : edge.a;
  };
  const int tail = across(event.word, event.detail);
  int word = none;
  for (int cell = event.detail; cell != tail; cell = across(word, cell)) {
    const std::array<int, 2>& edges = members_[cell].edges;
    word = edges[0] == word ? edges[1] : edges[0];
    nogood.blame(word, Edge::may_be_cut);
  }
}

}  // namespace leaper::search
