// A tour of one block grows into a tour of that block and the next: replace a move x-y near their
// seam by x-p, a path from p to q through all of the next block, and q-y.
//
//        . . x | . . .      x is a corner, which has only two moves, so the path through the
//        . . . | q . .      next block has such a move too, and can grow in turn.
//        . y . | p . .
//
// The root block holds the tour's ends and whatever rows and columns are left over. A column of
// blocks grows up and down from it, and a row of blocks grows left and right from each of those. So
// any board needs only a few different blocks, and the general search finds them as they are
// needed.

#include "tour/knight_blocks.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <span>

#include "graph/refutation.hpp"
#include "support/huge_pages.hpp"
#include "tour/cycle_search.hpp"

namespace leaper {
namespace {

enum Side { left, right, up, down };

/// The cells x, y, p and q of the picture above, as (along the seam, beyond the seam).
using Splice = std::array<Cell, 4>;
constexpr std::array<Splice, 1> usual_splices{{{{{0, -1}, {2, -2}, {2, 0}, {1, 0}}}}};
// On four rows a tour covers one half of the cells and then the other, so each half grows apart.
constexpr std::array<Splice, 2> four_row_splices{
    {{{{0, -1}, {2, -2}, {1, 1}, {3, 0}}}, {{{3, -1}, {1, -2}, {2, 1}, {0, 0}}}}};

// Every root block that these allow has a tour from every start that the board allows.
constexpr int least_root = 10;
constexpr int end_to_seam = 3;

/// The shortest block that a path from p to q can cross, on a board so many cells broad.
int block_length(int breadth) {
  if (breadth == 3) return 4;
  return breadth == 4 ? 3 : 6;
}

Cell operator+(Cell a, Cell b) {
  return {a.row + b.row, a.col + b.col};
}

Cell operator-(Cell a, Cell b) {
  return {a.row - b.row, a.col - b.col};
}

/// A cell of a Splice, counted from the top left of a block whose seam is on `side`.
Cell beside(Size block, Side side, Cell cell) {
  if (side == left) return {cell.row, -1 - cell.col};
  if (side == right) return {cell.row, block.cols + cell.col};
  return {side == up ? -1 - cell.col : block.rows + cell.col, cell.row};
}

/// The halves of four rows: outer cells of one colour, with inner cells of the other.
int half_of(Cell cell, Size block) {
  const int line = block.rows == 4 ? cell.row : cell.col;
  return (cell.row + cell.col + (line == 0 || line == 3 ? 1 : 0)) % 2;
}

/// What a block's path must do.
struct Brief {
  int rows = 0;
  int cols = 0;
  std::optional<Cell> from;
  std::optional<Cell> to;
  bool is_root = false;
  /// For each Side, whether another block grows from it.
  std::array<bool, 4> grows{};

  auto operator<=>(const Brief&) const = default;
};

/// Where a path turns aside into the next block. Cells count from the top left of the first.
struct Detour {
  /// How many cells of the path come before it.
  std::size_t after = 0;
  Side side = left;
  Cell corner;
  Size size;
  Cell from;
  Cell to;
};

struct Block {
  Path path;
  /// In the path's order.
  std::vector<Detour> detours;
};

/// Where the root block starts along one axis, and its length.
std::pair<int, int> root_span(int length, int step, int one_end, int other_end) {
  const int low = std::min(std::min(one_end, other_end) - end_to_seam, length - least_root);
  const int start = std::max(low, 0) / step * step;
  const int high = std::max(std::max(one_end, other_end) + 1 + end_to_seam, start + least_root);
  return {start, length - start - std::max(length - high, 0) / step * step};
}

/// Empty if there is no tour, or the meter runs out.
Path search_block(const Puzzle& block, Seed seed, Meter& meter) {
  static const Piece knight("knight");
  const Problem problem = compile_any_size(block, knight, &meter);
  Path tour;
  if (refute_by_shape(problem)) return tour;
  CycleSearch(
      problem, meter,
      [&](const Order& order) {
        tour = problem.graph->cells(order);
        return false;
      },
      seed)
      .run(Limits::unlimited);
  return tour;
}

class Builder {
 public:
  Builder(const Puzzle& puzzle, Seed seed, Meter& meter)
      : puzzle_(puzzle),
        board_(puzzle.board.size()),
        breadth_(std::min(board_.rows, board_.cols)),
        step_(block_length(breadth_)),
        seed_(seed),
        meter_(meter) {}

  std::optional<Path> build() {
    if (!enter_root()) return std::nullopt;
    Path tour;
    tour.reserve(board_.cells());
    prefer_huge_pages(tour.data(), tour.capacity() * sizeof(Cell));
    while (!visits_.empty()) {
      Visit& visit = visits_.back();
      const Block& block = *visit.block;
      const bool turns = visit.detours < block.detours.size();
      const std::size_t stop = turns ? block.detours[visit.detours].after : block.path.size();
      for (; visit.cells < stop; ++visit.cells)
        tour.push_back(visit.corner + block.path[visit.cells]);
      meter_.set_progress({"cells", tour.size(), static_cast<std::uint64_t>(board_.cells())});
      if (!turns) {
        visits_.pop_back();
      } else if (!meter_.spend() || !enter(visit.corner, block.detours[visit.detours++])) {
        return std::nullopt;
      }
    }
    return tour;
  }

 private:
  /// A block whose path is being copied into the tour, and how far that has come.
  struct Visit {
    const Block* block = nullptr;
    Cell corner;
    std::size_t cells = 0;
    std::size_t detours = 0;
  };

  bool enter_root() {
    const Cell one = puzzle_.from.value_or(puzzle_.to.value_or(Cell{}));
    const Cell other = puzzle_.to.value_or(one);
    const auto [top, rows] = root_span(board_.rows, step_, one.row, other.row);
    const auto [side, cols] = root_span(board_.cols, step_, one.col, other.col);
    const Cell corner{top, side};
    Brief brief{.rows = rows, .cols = cols, .is_root = true, .grows = {true, true, true, true}};
    if (puzzle_.from || !puzzle_.to) brief.from = one - corner;
    if (puzzle_.to) brief.to = other - corner;
    return enter(corner, brief);
  }

  bool enter(Cell parent, const Detour& detour) {
    Brief brief{detour.size.rows, detour.size.cols, detour.from - detour.corner,
                detour.to - detour.corner};
    brief.grows[detour.side] = true;
    if (detour.side == up || detour.side == down) brief.grows[left] = brief.grows[right] = true;
    return enter(parent + detour.corner, brief);
  }

  bool enter(Cell corner, Brief brief) {
    if (corner.col == 0) brief.grows[left] = false;
    if (corner.col + brief.cols == board_.cols) brief.grows[right] = false;
    if (corner.row == 0) brief.grows[up] = false;
    if (corner.row + brief.rows == board_.rows) brief.grows[down] = false;
    auto known = blocks_.find(brief);
    if (known == blocks_.end()) known = blocks_.emplace(brief, find_block(brief)).first;
    visits_.push_back({&known->second, corner});
    return !known->second.path.empty();
  }

  std::span<const Splice> splices() const {
    if (breadth_ == 4) return four_row_splices;
    return usual_splices;
  }

  Puzzle puzzle_for(const Brief& brief) const {
    const Size size{brief.rows, brief.cols};
    Puzzle small{.board = Board(size), .closed = brief.is_root && puzzle_.closed};
    small.from = brief.from;
    small.to = brief.to;
    if (breadth_ != 4 || brief.is_root) return small;
    for (const Cell cell : small.board.open_cells()) {
      small.board.set_thief(cell, half_of(cell, size) != half_of(*brief.from, size));
    }
    return small;
  }

  /// Its path is empty if there is none.
  Block find_block(const Brief& brief) const {
    Puzzle small = puzzle_for(brief);
    const Size size = small.board.size();
    std::map<std::pair<Cell, Cell>, Detour> detours;
    for (const Side side : {left, right, up, down}) {
      const Size next =
          side == left || side == right ? Size{size.rows, step_} : Size{step_, size.cols};
      const Cell corner = std::min(beside(size, side, {0, 0}), beside(size, side, {0, step_ - 1}));
      for (Splice splice : splices()) {
        for (Cell& cell : splice) cell = beside(size, side, cell);
        const auto [x, y, p, q] = splice;
        if (!brief.grows[side] || !small.board.is_open(x)) continue;
        small.links.emplace(x, y);
        detours[{x, y}] = {0, side, corner, next, p, q};
        detours[{y, x}] = {0, side, corner, next, q, p};
      }
    }

    Block block{search_block(small, seed_, meter_)};
    for (std::size_t after = 1; after < block.path.size(); ++after) {
      const auto detour = detours.find({block.path[after - 1], block.path[after]});
      if (detour != detours.end()) block.detours.emplace_back(detour->second).after = after;
    }
    return block;
  }

  const Puzzle& puzzle_;
  Size board_;
  int breadth_;
  int step_;
  Seed seed_;
  Meter& meter_;
  std::map<Brief, Block> blocks_;
  std::vector<Visit> visits_;
};

/// Ends that lie far apart both ways would make the root block most of the board. So the board is
/// parted just before the right end, and crossed level with the left: each part's root is a strip.
std::optional<Path> build_in_two_parts(Size size, Cell left_end, Cell right_end, Seed seed,
                                       Meter& meter) {
  const int seam = (right_end.col - least_root) / 2 * 2;
  const int inwards = left_end.row < right_end.row ? 1 : -1;
  // The left part has an even number of cells, so its ends differ in colour.
  const int row = left_end.row + left_end.col % 2 * inwards;
  const Cell corner{0, seam};
  const Puzzle first{
      .board = Board({size.rows, seam}), .from = left_end, .to = Cell{row, seam - 1}};
  const Puzzle second{.board = Board({size.rows, size.cols - seam}),
                      .from = Cell{row + 2 * inwards, 0},
                      .to = right_end - corner};
  std::optional<Path> tour = Builder(first, seed, meter).build();
  const std::optional<Path> rest = Builder(second, seed, meter).build();
  if (!tour || !rest) return std::nullopt;
  tour->reserve(size.cells());
  for (const Cell cell : *rest) tour->push_back(corner + cell);
  return tour;
}

}  // namespace

std::optional<Path> knight_tour_from_blocks(const Puzzle& puzzle, Meter& meter, Seed seed) {
  if (std::min(puzzle.board.rows(), puzzle.board.cols()) < 3) return std::nullopt;
  const Cell from = puzzle.from.value_or(Cell{});
  const Cell span = puzzle.from && puzzle.to && !puzzle.closed ? *puzzle.to - from : Cell{};
  if (std::min(std::abs(span.row), std::abs(span.col)) < 4 * least_root) {
    return Builder(puzzle, seed, meter).build();
  }
  if (span.col > 0) return build_in_two_parts(puzzle.board.size(), from, from + span, seed, meter);
  std::optional<Path> tour =
      build_in_two_parts(puzzle.board.size(), from + span, from, seed, meter);
  if (tour) std::reverse(tour->begin(), tour->end());
  return tour;
}

}  // namespace leaper
