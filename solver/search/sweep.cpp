// At the start nearly every number must go from nearly every cell. The propagator would record each
// removal and work out whom to tell; a plain sweep over all the cells, which records nothing and
// has no branch to mispredict, does the bulk of that work ten times as fast. It applies a simple
// form of the rules in support.hpp and homes.cpp, which is all that many published puzzles need.

#include "search/sweep.hpp"

#include <algorithm>
#include <numeric>

namespace leaper::search {
namespace {

// In blocks read. It keeps a sweep of the largest board, which watches no clock, to a moment.
constexpr std::int64_t most_reads = 30'000'000;
constexpr int typical_neighbours = 8;

class Sweep {
 public:
  Sweep(const Network& network, const MoveGraph& graph, Words& numbers)
      : network_(network), graph_(graph), numbers_(numbers), rows_(graph.size()) {
    for (int node = 0; node < graph.size(); ++node)
      rows_[node] = network.row(network.cell_of(node));
    unplaced_.resize(network.size());
    std::iota(unplaced_.begin(), unplaced_.end(), 0);
    ends_.resize(network.row_words());
    if (graph.size() == network.size()) {  // The anchor is no node, and next to them all.
      add_number(ends_.data(), 1);
      add_number(ends_.data(), network.size());
    }
    free_.assign(network.row_words(), all_bits);
    lone_.assign(network.row_words(), 0);
  }

  bool run() {
    std::int64_t left = -1;
    for (std::int64_t reads = 0; reads < most_reads;) {
      const std::int64_t before = left;
      left = drop_placed();
      if (left == 0 || left == before) break;
      for (int offset = 0; offset < network_.row_words(); offset += Block::words) pass(offset);
      std::reverse(unplaced_.begin(), unplaced_.end());
      reads += std::ssize(unplaced_) * network_.row_blocks() * typical_neighbours;
    }
    return left == 0;
  }

 private:
  // Returns how many numbers the other cells have.
  std::int64_t drop_placed() {
    std::int64_t total = 0;
    std::size_t kept = 0;
    const int words = network_.row_words();
    for (const int cell : unplaced_) {
      Word* row = &numbers_[network_.row(cell)];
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
      const int node = network_.node_of(cell);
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
      Word* own = &numbers_[network_.row(cell) + offset];
      const Block kept = Block::at(own) & passed & Block::at(&free_[offset]);
      kept.store(own);
      twice |= once & kept;
      once |= kept;
    }
    (once & ~twice).store(&lone_[offset]);
  }

  const Network& network_;
  const MoveGraph& graph_;
  Words& numbers_;
  std::vector<int> rows_;  // Of each node.
  std::vector<int> unplaced_;
  std::vector<Word> ends_;
  std::vector<Word> free_;  // The numbers that are not placed.
  std::vector<Word> lone_;  // Those that only one cell could hold at the last pass.
};

}  // namespace

bool sweep_numbers(const Network& network, const MoveGraph& graph, Words& numbers) {
  return vectorised([&] { return Sweep(network, graph, numbers).run(); });
}

}  // namespace leaper::search
