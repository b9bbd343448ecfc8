#include "search/domains.hpp"

#include <algorithm>

namespace leaper::search {

Domains::Domains(const Model& model)
    : model_(&model),
      words_(margin + model.word_count()),
      counts_(model.size() + 1),
      ways_(model.size() + 1),
      root_live_(model.size()),
      latest_(model.word_count(), none) {
  std::copy(model.first_numbers().begin(), model.first_numbers().end(), &value(0));
  vectorised([&] {
    for (int word = model.row(0); word < model.row(model.size()); ++word) {
      counts_[model.cell_at(word)] += std::popcount(value(word));
    }
  });
  std::fill(&value(model.edge_word(0)), &value(model.stretch_word(0)), Edge::open);
  std::fill(&value(model.stretch_word(0)), &value(model.constant_word()), all_bits);
  value(model.constant_word()) = 1;
  for (int cell = 0; cell < model.size(); ++cell) {
    root_live_[cell] = ways_[cell].live = model.entries(cell) | model.exits(cell);
  }
  trail_.reserve(std::size_t{8} * model.size());
}

int Domains::lowest_number(int cell) const {
  assert(count(cell) > 0);
  const Word* row = at(model_->row(cell));
  int word = 0;
  while (row[word] == 0) ++word;
  return word * word_bits + std::countr_zero(row[word]);
}

int Domains::highest_number(int cell) const {
  assert(count(cell) > 0);
  const Word* row = at(model_->row(cell));
  int word = model_->row_words() - 1;
  while (row[word] == 0) --word;
  return (word + 1) * word_bits - 1 - std::countl_zero(row[word]);
}

void Domains::remove(int word, Word bits, Reason reason) {
  bits &= value(word);
  if (bits == 0 || failed()) return;
  if (model_->holds_numbers(word)) {
    remove_numbers(model_->cell_at(word), word, bits, reason);
  } else if (model_->holds_edge(word)) {
    for (const int index : Bits(bits)) remove_from_edge(word, bit(index), reason);
  } else {
    record(word, bits, reason);
    if (value(word) == 0) emptied_ = word;
  }
}

void Domains::place(int cell, int number, Reason reason) {
  for (int word = 0; word < model_->row_words(); ++word) {
    const Word kept = word == number / word_bits ? bit(number % word_bits) : 0;
    remove(model_->row(cell) + word, ~kept, reason);
  }
}

void Domains::undo_to(int level) {
  if (level >= this->level()) return;
  vectorised([&] {
    while (trail_size() > level_starts_[level]) undo_event();
  });
  level_starts_.resize(level);
  emptied_ = none;
}

void Domains::settle() {
  assert(level() == 0 && !failed());
  root_words_.assign(words_.begin(), words_.end());
  for (int cell = 0; cell < model_->size(); ++cell) root_live_[cell] = ways_[cell].live;
  for (const Event& past : trail_) latest_[past.word] = none;
  trail_.clear();
}

}  // namespace leaper::search
