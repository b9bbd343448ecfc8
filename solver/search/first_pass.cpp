// At the start nearly every number must go from nearly every cell. The propagator would record each
// removal and work out whom to tell; a plain pass over all the cells, which records nothing and
// has no branch to mispredict, does the bulk of that work ten times as fast. It applies a simple
// form of the rules in support.hpp and all_different.cpp, which is all that many published puzzles
// need.

#include "search/first_pass.hpp"

#include <algorithm>
#include <numeric>

namespace leaper::search {
namespace {

// In blocks read. It keeps a pass over the largest board, which watches no clock, to a moment.
constexpr std::int64_t most_reads = 30'000'000;
constexpr int typical_neighbours = 8;

class FirstPass {
 public:
  FirstPass(const Model& model, const MoveGraph& graph, WordArray& numbers)
      : model_(model), graph_(graph), numbers_(numbers), rows_(graph.size()) {
    for (int node = 0; node < graph.size(); ++node) rows_[node] = model.row(model.cell_of(node));
    unplaced_.resize(model.size());
    std::iota(unplaced_.begin(), unplaced_.end(), 0);
    ends_.resize(model.row_words());
    if (graph.size() == model.size()) {  // The anchor is no node, and next to them all.
      add_number(ends_.data(), 1);
      add_number(ends_.data(), model.size());
    }
    free_.assign(model.row_words(), all_bits);
    lone_.assign(model.row_words(), 0);
  }

  bool run() {
    std::int64_t left = -1;
    for (std::int64_t reads = 0; reads < most_reads;) {
      const std::int64_t before = left;
      left = drop_placed();
      if (left == 0 || left == before) break;
      for (int offset = 0; offset < model_.row_words(); offset += Block::words) pass(offset);
      std::reverse(unplaced_.begin(), unplaced_.end());
      reads += std::ssize(unplaced_) * model_.row_blocks() * typical_neighbours;
    }
    return left == 0;
  }

 private:
  // Returns how many numbers the other cells have.
  std::int64_t drop_placed() {
    std::int64_t total = 0;
    std::size_t kept = 0;
    const int words = model_.row_words();
    for (const int cell : unplaced_) {
      Word* row = &numbers_[model_.row(cell)];
      Block own;
      for (int at = 0; at < words; at += Block::words)
        own |= Block::at(row + at) & Block::at(&lone_[at]);
      const Word has_none = bits_if(!own.any());
      int count = 0;
      for (int at = 0; at < words; at += Block::words) {
        const Block numbers = Block::at(row + at) & ~(~Block::at(&lone_[at]) & ~has_none);
        numbers.store(row + at);
        count += numbers.count();
      }
      for (int at = 0; at < words; at += Block::words) {
        (Block::at(&free_[at]) & ~(Block::at(row + at) & bits_if(count == 1))).store(&free_[at]);
      }
      unplaced_[kept] = cell;
      kept += count > 1 ? 1 : 0;
      total += count > 1 ? count : 0;
    }
    unplaced_.resize(kept);
    return total;
  }

  void pass(int offset) {
    const Word* numbers = &numbers_[offset];
    Block once;
    Block twice;
    for (const int cell : unplaced_) {
      const int node = model_.node_of(cell);
      Block entered;
      Block left;
      Block passed;
      if (graph_.two_way()) {
        for (const int other : graph_.successors(node)) {
          const Block in = Block::plus_one(numbers + rows_[other]);
          const Block out = Block::minus_one(numbers + rows_[other]);
          passed |= (entered & out) | (in & left);
          entered |= in;
          left |= out;
        }
      } else {
        for (const int other : graph_.predecessors(node))
          entered |= Block::plus_one(numbers + rows_[other]);
        for (const int other : graph_.successors(node))
          left |= Block::minus_one(numbers + rows_[other]);
        passed = entered & left;
      }
      passed |= Block::at(&ends_[offset]) & (entered | left);
      Word* own = &numbers_[model_.row(cell) + offset];
      const Block kept = Block::at(own) & passed & Block::at(&free_[offset]);
      kept.store(own);
      twice |= once & kept;
      once |= kept;
    }
    (once & ~twice).store(&lone_[offset]);
  }

  const Model& model_;
  const MoveGraph& graph_;
  WordArray& numbers_;
  std::vector<int> rows_;  // Of each node.
  std::vector<int> unplaced_;
  std::vector<Word> ends_;
  std::vector<Word> free_;  // The numbers that are not placed.
  std::vector<Word> lone_;  // Those that only one cell could hold at the last pass.
};

}  // namespace

bool run_first_pass(const Model& model, const MoveGraph& graph, WordArray& numbers) {
  return vectorised([&] { return FirstPass(model, graph, numbers).run(); });
}

}  // namespace leaper::search
