// A cell with the number k is entered from a neighbour with k - 1 and left for another with k + 1.
// Support removes the numbers that have no such pair of edges; this asks the same of the edges,
// which makes the cell's constraint arc consistent. It costs more, so it waits for Support.

#include "search/propagators/edge_pairs.hpp"

namespace leaper::search {
namespace {

// Every pair has the used edge in it.
void revise_with_used_edge(Domains& domains, int cell, Word blocks) {
  const Slot* slots = domains.model().slots(cell);
  const Domains::Ways ways = domains.ways(cell);
  const Slot& used = slots[std::countr_zero(ways.used)];
  Word unpaired = ways.live & ~ways.used;
  for (const int block : Bits(blocks)) {
    const Word* numbers = domains.at(block * Block::words);
    const Block own = Block::at(numbers + domains.model().row(cell));
    const Block entered = own & Block::plus_one(numbers + used.before);
    const Block left = own & Block::minus_one(numbers + used.after);
    for (const int index : Bits(unpaired)) {
      const Block passed = (entered & Block::minus_one(numbers + slots[index].after)) |
                           (left & Block::plus_one(numbers + slots[index].before));
      unpaired ^= Word{passed.any()} << index;
    }
  }
  for (const int index : Bits(unpaired)) {
    domains.cut(slots[index].edge_word, {Rule::edge_pairs, cell});
  }
}

// The numbers that at least one, two and three of a cell's edges offer it.
struct Offers {
  void add(const Block& numbers) {
    thrice |= twice & numbers;
    twice |= once & numbers;
    once |= numbers;
  }
  Block once_without(const Block& own) const { return twice | (once & ~own); }
  Block twice_without(const Block& own) const { return thrice | (twice & ~own); }

  Block once;
  Block twice;
  Block thrice;
};

void revise(Domains& domains, int cell, Word blocks) {
  const Slot* slots = domains.model().slots(cell);
  const Word live = domains.ways(cell).live;
  Word paired = 0;    // In some pair.
  Word optional = 0;  // Not in some pair.
  for (const int block : Bits(blocks)) {
    const Word* numbers = domains.at(block * Block::words);
    const Block own = Block::at(numbers + domains.model().row(cell));
    Offers entries;
    Offers exits;
    Offers either;
    for (const int index : Bits(live)) {
      const Block in = Block::plus_one(numbers + slots[index].before);
      const Block out = Block::minus_one(numbers + slots[index].after);
      entries.add(in);
      exits.add(out);
      either.add(in | out);
    }
    for (const int index : Bits(live)) {
      const Block in = Block::plus_one(numbers + slots[index].before);
      const Block out = Block::minus_one(numbers + slots[index].after);
      const Block other_in = own & entries.once_without(in);
      const Block other_out = own & exits.once_without(out);
      paired |= Word{((in & other_out) | (out & other_in)).any()} << index;
      optional |= Word{(other_in & other_out & either.twice_without(in | out)).any()} << index;
    }
  }
  const Reason reason{Rule::edge_pairs, cell};
  if (const Word needed = live & ~optional; needed != 0) {
    return domains.use(slots[std::countr_zero(needed)].edge_word, reason);
  }
  for (const int index : Bits(live & ~paired)) domains.cut(slots[index].edge_word, reason);
}

}  // namespace

EdgePairs::EdgePairs(const Model& model) : stack_(model.size() + 1), queued_(model.size()) {}

void EdgePairs::propagate(Domains& domains, const Support& support) {
  vectorised([&] {
    const int events = domains.trail_size();
    while (!idle() && domains.trail_size() == events) {
      const int cell = pop();
      const Domains::Ways ways = domains.ways(cell);
      if (std::popcount(ways.live) <= 2) continue;
      if (ways.used != 0) {
        revise_with_used_edge(domains, cell, support.blocks(cell));
      } else {
        revise(domains, cell, support.blocks(cell));
      }
    }
  });
}

// Had the edge gone the other way, Support would have taken every number that the cell has left.
void EdgePairs::explain(const Domains& domains, const Event& event, Nogood& nogood) {
  const Model& model = domains.model();
  const int cell = event.detail;
  const Edge& edge = model.edge_at(event.word);
  const Word own_slot = edge.a == cell ? edge.at_a : edge.at_b;
  const Slot& slot = model.slots(cell)[std::countr_zero(own_slot)];
  const bool was_cut = event.gone == Edge::may_be_used;

  Domains::Ways supposed = domains.ways(cell);
  Word among = domains.live_at_root(cell);
  if (!was_cut) {
    among &= ~own_slot;
  } else if (supposed.used == 0) {
    supposed.used = own_slot;
  } else {
    nogood.blame(model.slots(cell)[std::countr_zero(supposed.used)].edge_word, Edge::may_be_cut);
    among = supposed.used = lowest_bit(supposed.used) | own_slot;
  }
  supposed.live &= among;

  const Word blamed_before = nogood.blamed(event.word);
  for (int offset = 0; offset < model.row_words(); ++offset) {
    const int word = model.row(cell) + offset;
    if (*domains.at_root(word) == 0) continue;
    const Word* root = domains.at_root(offset);
    const Word through_edge = plus_one(root + slot.before) | minus_one(root + slot.after);
    nogood.blame(word, ~domains[word] & (through_edge | bits_if(!was_cut)));
    if (domains[word] != 0) {
      Support::explain_numbers(domains, word, domains[word], supposed, among, nogood);
    }
  }
  nogood.absolve(event.word, ~blamed_before);  // What was only supposed is no cause.
}

}  // namespace leaper::search
