// A number that is placed leaves every other cell, and a number that only one cell can hold goes
// there. One pass over the cells finds, for 256 numbers at once, which are held once and which
// twice; that is cheaper than keeping a count for each number up to date.

#include "search/propagators/all_different.hpp"

#include <algorithm>
#include <numeric>

namespace leaper::search {

AllDifferent::AllDifferent(const Domains& domains) {
  const Model& model = domains.model();
  stale_blocks_ = bit(model.row_blocks()) - 1;
  affected_.resize(model.size());
  std::iota(affected_.begin(), affected_.end(), 0);
  cells_.assign(model.row_blocks(), affected_);
  unplaced_numbers_.resize(model.row_words());
  newly_placed_.resize(model.row_words());
  cell_of_number_.resize(model.size() + 1);
  for (int cell = 0; cell < model.size(); ++cell) {
    add_number(unplaced_numbers_.data(), cell + 1);
    if (domains.count(cell) == 1) placed(cell, domains.lowest_number(cell));
  }
}

void AllDifferent::propagate_next(Domains& domains) {
  const int block = std::countr_zero(stale_blocks_);
  stale_blocks_ ^= bit(block);
  vectorised([&] { propagate(domains, block); });
}

void AllDifferent::propagate(Domains& domains, int block) {
  const int offset = block * Block::words;
  const auto numbers_of = [&](int cell) {
    return Block::at(domains.at(domains.model().row(cell) + offset));
  };
  Block once;
  Block twice;
  Block unplaced;
  for (const int cell : cells_[block]) {
    const Block numbers = numbers_of(cell);
    twice |= once & numbers;
    once |= numbers;
    unplaced |= numbers & bits_if(domains.count(cell) > 1);
  }
  const Block taken = Block::at(&newly_placed_[offset]) & twice;
  std::fill_n(&newly_placed_[offset], Block::words, 0);

  if (const Block lost = Block::at(&unplaced_numbers_[offset]) & ~once; lost.any()) {
    // Any cell is then the only one that can hold it, which makes the conflict.
    const int number = offset * word_bits + lost.lowest();
    domains.place(0, number, {Rule::only_cell, number});
    return;
  }
  const Block lone = unplaced & ~twice;
  if (!(lone | taken).any()) return;
  int count = 0;
  for (const int cell : cells_[block]) {
    affected_[count] = cell;
    count += int{(numbers_of(cell) & (lone | taken)).any()};
  }
  for (int i = 0; i < count; ++i) narrow(domains, affected_[i], block, lone, taken);
}

void AllDifferent::narrow(Domains& domains, int cell, int block, const Block& lone,
                          const Block& taken) const {
  const int offset = block * Block::words;
  const int first = domains.model().row(cell) + offset;
  const Block numbers = Block::at(domains.at(first));
  if (const Block own = numbers & lone; own.any()) {
    const int number = offset * word_bits + own.lowest();
    domains.place(cell, number, {Rule::only_cell, number});
    return;
  }
  const Block gone = numbers & taken;
  if (cell_of_number_[offset * word_bits + gone.lowest()] == cell) return;
  for (const int lane : Bits(gone.occupied())) {
    domains.remove_numbers(cell, first + lane, gone.lanes[lane], {Rule::taken});
  }
}

void AllDifferent::clear() {
  stale_blocks_ = 0;
  std::fill(newly_placed_.begin(), newly_placed_.end(), 0);
}

void AllDifferent::settle(const Domains& domains) {
  for (int block = 0; block < std::ssize(cells_); ++block) {
    std::erase_if(cells_[block], [&](int cell) {
      if (domains.count(cell) > 1) {
        return !Block::at(domains.at(domains.model().row(cell) + block * Block::words)).any();
      }
      const int number = domains.lowest_number(cell);
      unplaced_numbers_[number / word_bits] &= ~bit(number % word_bits);
      return true;
    });
  }
}

void AllDifferent::explain_taken(const Domains& domains, int word, Word numbers,
                                 Nogood& nogood) const {
  const Model& model = domains.model();
  const int offset = word - model.variable(word);
  for (const int index : Bits(numbers)) {
    const int row = model.row(cell_of_number_[offset * word_bits + index]);
    for (int other = 0; other < model.row_words(); ++other) {
      nogood.blame(row + other, other == offset ? ~bit(index) : all_bits);
    }
  }
}

void AllDifferent::explain_only_cell(const Domains& domains, const Event& event,
                                     Nogood& nogood) const {
  const Model& model = domains.model();
  const int own_row = model.variable(event.word);
  const int offset = event.detail / word_bits;
  const Word number = bit(event.detail % word_bits);
  for (const int cell : cells_[offset / Block::words]) {
    const int word = model.row(cell) + offset;
    if ((*domains.at_root(word) & number) != 0 && word != own_row + offset)
      nogood.blame(word, number);
  }
  // This one reason covers all the cell's other numbers, however they went.
  for (int other = 0; other < model.row_words(); ++other) {
    nogood.absolve(own_row + other, other == offset ? ~number : all_bits);
  }
}

}  // namespace leaper::search
