#include "search/model.hpp"

#include <algorithm>
#include <numeric>

#include "graph/allowed_numbers.hpp"
#include "search/first_pass.hpp"

namespace leaper::search {
namespace {

constexpr int empty_row = 0;
// A cell may be joined to the anchor twice: as the start, and as the end.
constexpr int most_neighbours = word_bits - 2;
// The anchor's two numbers, and a top bit that stays 0 so that no shift carries between rows.
constexpr int spare_bits = 3;

}  // namespace

bool Model::can_hold(const Problem& problem) {
  const MoveGraph& graph = *problem.graph;
  for (int node = 0; node < graph.size(); ++node) {
    const auto behind = graph.predecessors(node);
    std::size_t neighbours = graph.successors(node).size();
    if (neighbours + behind.size() <= most_neighbours) continue;
    for (const int other : behind) neighbours += graph.has_move(node, other) ? 0 : 1;
    if (neighbours > most_neighbours) return false;
  }
  return true;
}

Model::Model(const Problem& problem)
    : CycleReduction(problem),
      graph_(problem.graph),
      two_way_(problem.graph->two_way()),
      impossible_(contradictory()) {
  if (problem.waypoints.size() > 2) waypoints_ = problem.waypoints;
  row_words_ = (size() + spare_bits + Block::words * word_bits - 1) / (Block::words * word_bits) *
               Block::words;
  first_edge_word_ = row(size() + 2);
  fill_numbers();
  if (problem.restricts_numbers()) restrict_numbers(problem);
  if (run_first_pass(*this, *problem.graph, numbers_) && take_first_pass_solution(problem)) return;
  vectorised([&] { make_edges(*problem.graph); });
  first_stretch_word_ = edge_word(static_cast<int>(edges_.size()));
  cell_of_block_.resize(first_edge_word_ / Block::words);
  for (int cell = 0; cell <= size(); ++cell) {
    std::fill_n(&cell_of_block_[row(cell) / Block::words], row_blocks(), cell);
  }
  make_slots();
  find_given_links(problem);
}

void Model::fill_numbers() {
  numbers_.resize(first_edge_word_);
  std::vector<Word> unplaced(row_words_);
  for (int number = 1; number <= size(); ++number) add_number(unplaced.data(), number);
  for (const int clue : clues()) unplaced[clue / word_bits] &= ~bit(clue % word_bits);
  for (int cell = 0; cell < size(); ++cell) {
    if (clues()[cell] == blank) std::copy(unplaced.begin(), unplaced.end(), &numbers_[row(cell)]);
    if (clues()[cell] != blank) add_number(&numbers_[row(cell)], clues()[cell]);
  }
  add_number(&numbers_[row(size())], 0);
  add_number(&numbers_[row(size())], size() + 1);
}

void Model::restrict_numbers(const Problem& problem) {
  const AllowedNumbers allowed(problem);
  if (!has_imaginary_anchor() && !allowed.allows(anchor(), place_of(0))) impossible_ = true;
  for (int cell = 0; cell < size(); ++cell) {
    for (int offset = 0; offset < row_words_; ++offset) {
      Word& numbers = numbers_[row(cell) + offset];
      for (const int index : Bits(numbers)) {
        const int place = place_of(offset * word_bits + index);
        numbers &= ~(bit(index) & bits_if(!allowed.allows(node_of(cell), place)));
      }
    }
  }
}

// The first pass is sound, so if all that it leaves is a solution, there is no other.
bool Model::take_first_pass_solution(const Problem& problem) {
  if (impossible_ || problem.closed || !problem.links.empty() || !problem.waypoints.empty() ||
      graph_->has_conditions()) {
    return false;
  }
  Order order(size(), Graph::none);
  for (int cell = 0; cell < size(); ++cell) {
    for (int word = 0; word < row_words_; ++word) {
      for (const int index : Bits(numbers_[row(cell) + word]))
        order[word * word_bits + index - 1] = cell;
    }
  }
  for (int place = 0; place < size(); ++place) {
    if (order[place] == Graph::none) return false;
    if (place > 0 && !problem.graph->has_move(order[place - 1], order[place])) return false;
  }
  solved_order_ = std::move(order);
  return true;
}

// Whether `to` can hold the number after that of `from` or, if `either_way`, the one before.
bool Model::can_meet(int from, int to, bool either_way) const {
  Block shared;
  for (int offset = 0; offset < row_words_; offset += Block::words) {
    const Word* own = &numbers_[row(from) + offset];
    const Block near = Block::plus_one(own) | (Block::minus_one(own) & bits_if(either_way));
    shared |= near & Block::at(&numbers_[row(to) + offset]);
  }
  return shared.any();
}

void Model::make_edges(const MoveGraph& graph) {
  const bool imaginary = has_imaginary_anchor();
  edges_.reserve(std::size_t{4} * size());
  first_slot_.assign(size() + 2, 0);
  for (int cell = 0; cell < size(); ++cell) {
    const int node = node_of(cell);
    const std::span<const int> nodes = graph.successors(node);
    for (auto later = nodes.rbegin(); later != nodes.rend() && (!two_way_ || *later > node);
         ++later) {
      const int next = *later;
      const bool backward = two_way_ || graph.has_move(next, node);
      if (next == anchor() || (backward && next < node)) continue;
      const int other = cell_of(next);
      if (can_meet(cell, other, backward)) add_edge(cell, other, true, backward);
    }
    if (has_number(&numbers_[row(cell)], 1) && (imaginary || graph.has_move(anchor(), node))) {
      add_edge(cell, size(), false, true);
    }
    if (has_number(&numbers_[row(cell)], size()) && (imaginary || graph.has_move(node, anchor()))) {
      add_edge(cell, size(), true, false);
    }
  }
}

// Until make_slots, first_slot_[cell + 1] counts the cell's edges.
void Model::add_edge(int a, int b, bool forward, bool backward) {
  edges_.push_back({a, b, forward, backward, bit(first_slot_[a + 1]++),
                    b == size() ? 0 : bit(first_slot_[b + 1]++)});
}

void Model::make_slots() {
  std::partial_sum(first_slot_.begin(), first_slot_.end(), first_slot_.begin());
  slots_.resize(first_slot_.back());
  entries_.assign(size(), 0);
  exits_.assign(size(), 0);
  const auto add_slot = [&](int cell, Word at, int neighbour, int word, bool in, bool out) {
    slots_[first_slot_[cell] + std::countr_zero(at)] = {
        neighbour, word, in ? row(neighbour) : empty_row, out ? row(neighbour) : empty_row};
    entries_[cell] |= at & bits_if(in);
    exits_[cell] |= at & bits_if(out);
  };
  for (int word = first_edge_word_; word < first_stretch_word_; ++word) {
    const Edge& edge = edge_at(word);
    add_slot(edge.a, edge.at_a, edge.b, word, edge.backward, edge.forward);
    if (edge.b != size()) add_slot(edge.b, edge.at_b, edge.a, word, edge.forward, edge.backward);
  }
  for (int cell = 0; cell < size(); ++cell) {
    if (degree(cell) < 2 || entries_[cell] == 0 || exits_[cell] == 0) impossible_ = true;
  }
}

void Model::find_given_links(const Problem& problem) {
  const bool ends_meet = problem.closed && has_imaginary_anchor();
  for (const auto& [one, other] : problem.links) {
    const int low = std::min(cell_of(one), cell_of(other));
    const int high = std::max(cell_of(one), cell_of(other));
    if (high == size()) {
      given_ends_.push_back(low);
      continue;
    }
    if (ends_meet && std::abs(clues()[low] - clues()[high]) == size() - 1 &&
        clues()[low] != blank && clues()[high] != blank) {
      continue;
    }
    const std::span<const Slot> own(slots(low), degree(low));
    const auto slot =
        std::find_if(own.begin(), own.end(), [&](const Slot& s) { return s.neighbour == high; });
    if (slot == own.end()) {
      impossible_ = true;
    } else {
      given_links_.push_back(slot->edge_word);
    }
  }
}

}  // namespace leaper::search
