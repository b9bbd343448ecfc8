// The rule that does most of the work: a cell can hold k only if two different neighbours can hold
// k - 1 and k + 1, and an edge can be used only if its cells can hold consecutive numbers. On sets
// of bits that is two shifts and a few ANDs a neighbour, for 256 numbers at once. Distances,
// colours and one-way moves all follow from it, with no geometry.

#pragma once

#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

class Support {
 public:
  explicit Support(const Model& model);

  /// Queues whatever rested on numbers that a cell has lost.
  void numbers_lost(const Domains& domains, int cell, const Event& event) {
    const Model& model = domains.model();
    const int offset = event.word - model.row(cell);
    wake_neighbours(domains, cell, offset, event.gone << 1 | event.gone >> 1);
    if ((event.gone & 1) != 0) wake_neighbours(domains, cell, offset - 1, bit(63));
    if (event.gone >> 63 != 0) wake_neighbours(domains, cell, offset + 1, 1);
    // The anchor is never revised, so the cell has to cut its own edges to it.
    wake(event.word, (event.gone & end_numbers_[offset]) != 0);
  }

  /// Queues a cell whose edges have changed.
  void edges_changed(const Domains& domains, int cell) {
    const int row = domains.model().row(cell);
    const bool unplaced = domains.count(cell) > 1;
    for (const int block : Bits(blocks_[cell])) wake(row + block * Block::words, unplaced);
  }

  bool idle() const { return head_ == tail_; }
  /// Revises the block of numbers that has waited longest, and returns its cell.
  int revise_next(Domains& domains) {
    const int first = dequeue();
    revise(domains, first);
    return domains.model().cell_at(first);
  }
  void clear() {
    while (!idle()) dequeue();
  }
  /// At the root: forgets the blocks that are empty for good.
  void settle(const Domains& domains);
  /// A bit for each of the cell's blocks that is not.
  Word blocks(int cell) const { return blocks_[cell]; }

  /// Of Rule::unsupported, with the event undone.
  static void explain_numbers(const Domains& domains, int word, Word numbers, Nogood& nogood) {
    const int cell = domains.model().cell_at(word);
    explain_numbers(domains, word, numbers, domains.ways(cell), domains.live_at_root(cell), nogood);
  }
  /// The same, were the cell's edges `ways`, and had it only the slots `among`.
  static void explain_numbers(const Domains& domains, int word, Word numbers, Domains::Ways ways,
                              Word among, Nogood& nogood);
  /// Of Rule::apart, likewise.
  static void explain_cut(const Domains& domains, int word, Nogood& nogood);

 private:
  void wake(unsigned word, bool needed) {
    const unsigned block = word / Block::words;
    const unsigned fresh = unsigned{needed} & ~queued_[block];
    queue_[tail_ & wrap_] = block;
    tail_ += fresh;
    queued_[block] |= fresh;
  }
  int dequeue() {
    const unsigned block = queue_[head_++ & wrap_];
    queued_[block] = 0;
    return static_cast<int>(block) * Block::words;
  }
  void wake_neighbours(const Domains& domains, int cell, int offset, Word numbers) {
    const Slot* slots = domains.model().slots(cell);
    for (const int index : Bits(domains.ways(cell).live)) {
      const int word = (slots[index].before | slots[index].after) + offset;
      wake(word, (domains[word] & numbers) != 0);
    }
  }

  void revise(Domains& domains, int first) const {
    const Model& model = domains.model();
    const int cell = model.cell_at(first);
    const int offset = first - model.row(cell);
    const Slot* slots = model.slots(cell);
    const Word* numbers = domains.at(offset);
    const Block own = Block::at(domains.at(first));
    const Word used = lowest_bit(domains.ways(cell).used);

    Block entered;
    Block left;
    Block passed;  // Entered from one neighbour and left for another.
    Word apart = 0;
    for (const int index : Bits(domains.ways(cell).live & ~used)) {
      const Block in = Block::plus_one(numbers + slots[index].before);
      const Block out = Block::minus_one(numbers + slots[index].after);
      passed |= (entered & out) | (in & left);
      entered |= in;
      left |= out;
      apart |= Word{!(own & (in | out)).any()} << index;
    }
    if (used != 0) {
      const Slot& slot = slots[std::countr_zero(used)];
      passed = (entered & Block::minus_one(numbers + slot.after)) |
               (Block::plus_one(numbers + slot.before) & left);
    }

    if (apart != 0) cut_apart(domains, cell, apart, blocks_[cell] & ~bit(offset / Block::words));
    const Block gone = own & ~passed;
    for (const int lane : Bits(gone.occupied())) {
      domains.remove_numbers(cell, first + lane, gone.lanes[lane], {Rule::unsupported});
    }
  }

  // Cuts each of the `apart` slots unless it is of use to the cell's other blocks.
  static void cut_apart(Domains& domains, int cell, Word apart, Word other_blocks) {
    const Slot* slots = domains.model().slots(cell);
    for (const int block : Bits(other_blocks)) {
      const Word* numbers = domains.at(block * Block::words);
      const Block own = Block::at(numbers + domains.model().row(cell));
      for (const int index : Bits(apart)) {
        const Block near = Block::plus_one(numbers + slots[index].before) |
                           Block::minus_one(numbers + slots[index].after);
        apart ^= Word{(own & near).any()} << index;
      }
    }
    for (const int index : Bits(apart)) domains.cut(slots[index].edge_word, {Rule::apart});
  }

  std::vector<Word> blocks_;       // For each cell, the blocks that hold a number at the root.
  std::vector<Word> end_numbers_;  // A row that holds the first number and the last.
  std::vector<unsigned> queue_;    // A ring of blocks, with room for all.
  std::vector<unsigned> queued_;
  std::size_t wrap_ = 0;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace leaper::search
