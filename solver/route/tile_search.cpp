// Breadth-first search from both ends, 64 cells at a time.
//
// A front is a thin curve, so a row of 64 cells would hold few of its cells where an 8x8 tile holds
// many. The smaller front moves next, so an end that is walled in is found out at once. Until the
// searches meet, every route is longer than their depths together; so the first cell that they
// share lies on a shortest route, and in the latest front of both.

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "route/searches.hpp"
#include "rules/tile_moves.hpp"

namespace leaper {
namespace {

using Heading = TileMoves::Heading;

/// The search from one end.
class TileBfs {
 public:
  TileBfs(const TileMoves& moves, Cell source, Heading heading)
      : moves_(moves),
        heading_(heading),
        unseen_(moves.open_cells()),
        arriving_(unseen_.size()),
        touched_(unseen_.size()) {
    const TileCells start = moves.locate(source);
    unseen_[start.tile] &= ~start.bits;
    tiles_.push_back(start.tile);
    bits_.push_back(start.bits);
  }

  std::size_t front_size() const { return tiles_.size() - front_starts_.back(); }

  std::uint64_t cells_visited() const {
    std::uint64_t cells = 0;
    for (const std::uint64_t bits : bits_) cells += std::popcount(bits);
    return cells;
  }

  void advance() {
    int count = 0;
    // Without branches, which could not be predicted here.
    const auto arrive = [&](int tile, std::uint64_t bits) {
      const std::uint64_t fresh = bits & unseen_[tile];
      touched_[count] = tile;
      count += static_cast<int>(fresh != 0) & static_cast<int>(arriving_[tile] == 0);
      arriving_[tile] |= fresh;
    };
    const std::array<int, 9> offsets = moves_.offsets();
    for (std::size_t at = front_starts_.back(); at < tiles_.size(); ++at) {
      const TileCells cells{tiles_[at], bits_[at]};
      const TileMoves::Around reached = moves_.spread(cells, heading_);
#pragma GCC unroll 9
      for (int place = 0; place < 9; ++place) arrive(cells.tile + offsets[place], reached[place]);
      for (const TileMoves::FarMove& move : moves_.far_moves(cells.tile, heading_)) {
        if ((move.from.bits & cells.bits) != 0) arrive(move.to.tile, move.to.bits);
      }
    }
    front_starts_.push_back(static_cast<std::uint32_t>(tiles_.size()));
    for (int at = 0; at < count; ++at) {
      const int tile = touched_[at];
      tiles_.push_back(tile);
      bits_.push_back(arriving_[tile]);
      unseen_[tile] &= ~std::exchange(arriving_[tile], 0);
    }
  }

  /// A cell of the front that `other` has reached.
  std::optional<Cell> meeting(const TileBfs& other) const {
    for (std::size_t at = front_starts_.back(); at < tiles_.size(); ++at) {
      const std::uint64_t shared = bits_[at] & ~other.unseen_[tiles_[at]];
      if (shared != 0) return moves_.first_cell({tiles_[at], shared});
    }
    return std::nullopt;
  }

  /// Extends `path`, which ends in the front, back to the source.
  void retrace(Path& path) {
    for (std::size_t front = front_starts_.size() - 1; front > 0; --front) {
      path.push_back(step_back(path.back(), front_starts_[front - 1]));
    }
  }

 private:
  /// A cell that leads to `cell`, from the front that starts at `at`.
  Cell step_back(Cell cell, std::size_t at) {
    const TileCells here = moves_.locate(cell);
    const Heading back = heading_ == Heading::forward ? Heading::backward : Heading::forward;
    const TileMoves::Around around = moves_.spread(here, back);
    const auto mark_leads = [&](bool marked) {
      const auto mark = [&](int tile, std::uint64_t bits) {
        arriving_[tile] = marked ? arriving_[tile] | bits : 0;
      };
      for (int place = 0; place < 9; ++place)
        mark(here.tile + moves_.offsets()[place], around[place]);
      for (const TileMoves::FarMove& move : moves_.far_moves(here.tile, back)) {
        if (move.from.bits == here.bits) mark(move.to.tile, move.to.bits);
      }
    };
    mark_leads(true);
    while ((bits_[at] & arriving_[tiles_[at]]) == 0) ++at;
    const Cell lead = moves_.first_cell({tiles_[at], bits_[at] & arriving_[tiles_[at]]});
    mark_leads(false);
    return lead;
  }

  const TileMoves& moves_;
  Heading heading_;
  // For each tile. Between moves no cell is arriving.
  std::vector<std::uint64_t> unseen_;
  std::vector<std::uint64_t> arriving_;
  // The tiles where some are.
  std::vector<int> touched_;
  // Every front so far, one after another.
  std::vector<int> tiles_;
  std::vector<std::uint64_t> bits_;
  std::vector<std::uint32_t> front_starts_{0};
};

PathResult meet(TileBfs& outward, TileBfs& inward, Meter& meter) {
  std::optional<Cell> meeting;
  for (std::uint64_t depth = 0; !meeting; ++depth) {
    TileBfs& side = outward.front_size() <= inward.front_size() ? outward : inward;
    if (side.front_size() == 0) return {Outcome::none};
    meter.set_progress({"moves", depth});
    if (!meter.spend(side.front_size())) return {Outcome::unknown};
    side.advance();
    meeting = side.meeting(&side == &outward ? inward : outward);
  }
  Path path{*meeting};
  outward.retrace(path);
  std::reverse(path.begin(), path.end());
  inward.retrace(path);
  return {Outcome::found, std::move(path)};
}

}  // namespace

PathResult tile_route(const Board& board, const Piece& piece, Cell from, Cell to, Meter& meter) {
  const TileMoves moves(board, piece);
  TileBfs outward(moves, from, Heading::forward);
  TileBfs inward(moves, to, Heading::backward);
  PathResult result = meet(outward, inward, meter);
  // Counting takes another pass over every front.
  if (meter.limits().on_statistic) {
    meter.report("cells_visited", outward.cells_visited() + inward.cells_visited());
  }
  return result;
}

}  // namespace leaper
