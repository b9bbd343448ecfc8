#include "search/propagators/support.hpp"

#include <algorithm>

namespace leaper::search {

Support::Support(const Model& model)
    : blocks_(model.size() + 1, bit(model.row_blocks()) - 1),
      end_numbers_(model.row_words()),
      queued_(model.edge_word(0) / Block::words) {
  queue_.resize(std::bit_ceil(queued_.size() + 1));
  wrap_ = queue_.size() - 1;
  add_number(end_numbers_.data(), 1);
  add_number(end_numbers_.data(), model.size());
  // The anchor's blocks pass as queued for ever, and so are never revised.
  std::fill_n(&queued_[model.row(model.size()) / Block::words], model.row_blocks(), 1);
  for (int word = model.row(0); word < model.row(model.size()); word += Block::words) {
    wake(word, true);
  }
}

void Support::settle(const Domains& domains) {
  const Model& model = domains.model();
  if (model.row_blocks() == 1) return;
  for (int cell = 0; cell < model.size(); ++cell) {
    for (const int block : Bits(blocks_[cell])) {
      const bool empty = !Block::at(domains.at(model.row(cell) + block * Block::words)).any();
      if (empty) blocks_[cell] ^= bit(block);
    }
  }
}

void Support::explain_numbers(const Domains& domains, int word, Word numbers, Domains::Ways ways,
                              Word among, Nogood& nogood) {
  const Model& model = domains.model();
  const int cell = model.cell_at(word);
  const int offset = word - model.row(cell);
  const Slot* slots = model.slots(cell);
  const Word* now = domains.at(offset);
  const Word* root = domains.at_root(offset);
  const auto blame = [&](const Slot& slot, Word not_entered, Word not_left) {
    nogood.blame_adjacent((slot.before | slot.after) + offset, not_entered, not_left);
  };

  // The shortest reason is a used edge to a cell that can be neither before nor after.
  for (const int index : Bits(ways.used)) {
    const Slot& slot = slots[index];
    const Word refused = numbers & ~plus_one(now + slot.before) & ~minus_one(now + slot.after);
    if (refused == 0) continue;
    nogood.blame(slot.edge_word, Edge::may_be_cut);
    blame(slot, refused & plus_one(root + slot.before), refused & minus_one(root + slot.after));
    numbers ^= refused;
    if (numbers == 0) return;
  }

  Word entered = 0;
  Word left = 0;
  for (const int index : Bits(ways.live)) {
    entered |= plus_one(now + slots[index].before);
    left |= minus_one(now + slots[index].after);
  }
  const Word no_entry = numbers & ~entered;
  const Word no_exit = numbers & entered & ~left;
  const Word one_neighbour = numbers & entered & left;  // It would have to serve as both.

  for (const int index : Bits(among)) {
    const Slot& slot = slots[index];
    const Word live = bits_if((ways.live >> index & 1) != 0);
    const Word in = plus_one(now + slot.before);
    const Word out = minus_one(now + slot.after);
    const Word neither = one_neighbour & ~(in & live);
    const Word not_entered = (no_entry | neither) & plus_one(root + slot.before);
    const Word not_left = (no_exit | neither) & minus_one(root + slot.after);
    // A cut edge takes the blame if the numbers alone would not do, or if it has some already.
    const Word shared = nogood.blamed(slot.edge_word) & Edge::may_be_used;
    const Word by_edge = ~live & bits_if(((not_entered & in) | (not_left & out) | shared) != 0);
    nogood.blame(slot.edge_word, by_edge & Edge::may_be_used);
    blame(slot, not_entered & ~by_edge, not_left & ~by_edge);
  }
}

// The cell with more numbers lacks all that are next to the other's. The other is then blamed only
// for lacking those next to what the first could still hold.
void Support::explain_cut(const Domains& domains, int word, Nogood& nogood) {
  const Model& model = domains.model();
  const Edge& edge = model.edge_at(word);
  const bool a_is_narrow = domains.count(edge.a) <= domains.count(edge.b);
  const int narrow = model.row(a_is_narrow ? edge.a : edge.b);
  const int wide = model.row(a_is_narrow ? edge.b : edge.a);
  const Word onward = bits_if(a_is_narrow ? edge.forward : edge.backward);
  const Word back = bits_if(a_is_narrow ? edge.backward : edge.forward);
  for (int offset = 0; offset < model.row_words(); ++offset) {
    const Word at_root = *domains.at_root(wide + offset);
    if (at_root == 0) continue;
    const Word* held = domains.at(narrow + offset);
    nogood.blame(wide + offset, (plus_one(held) & onward) | (minus_one(held) & back));
    const Word possible = at_root & ~nogood.blamed(wide + offset);
    nogood.blame_adjacent(narrow + offset, possible & onward, possible & back);
  }
}

}  // namespace leaper::search
