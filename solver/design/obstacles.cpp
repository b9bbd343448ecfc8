#include "design/obstacles.hpp"

#include <algorithm>
#include <cstdlib>

#include "design/arrows.hpp"
#include "design/tour_moves.hpp"
#include "graph/move_graph.hpp"
#include "rules/default_piece.hpp"

namespace leaper::designing {
namespace {

std::vector<Orbit> spare_orbits(const Specification& spec, const Puzzle& rules) {
  const std::set<Cell> spare = spare_cells(rules, spec.clue_cells);
  std::vector<Orbit> orbits = open_orbits(spec.base.board, spec.symmetry);
  std::erase_if(orbits, [&](const Orbit& orbit) {
    return !std::all_of(orbit.begin(), orbit.end(),
                        [&](Cell cell) { return spare.contains(cell); });
  });
  return orbits;
}

/// Whether a cell that could reach the orbit is down to one move. `bare` has no random thieves.
bool leaves_dead_end(const MoveGraph& bare, const Board& board, const Orbit& orbit) {
  const auto is_open = [&](int node) { return board.is_open(bare.cell(node)); };
  for (const Cell thief : orbit) {
    for (const int node : bare.predecessors(bare.node(thief))) {
      const std::span<const int> moves = bare.successors(node);
      if (is_open(node) && std::count_if(moves.begin(), moves.end(), is_open) < 2) return true;
    }
  }
  return false;
}

// A path can take only two dead ends, and thieves placed blindly make many. So they avoid making
// any, unless there is no other room.
bool add_thieves(const Specification& spec, Puzzle& rules, Random& random) {
  const MoveGraph bare(rules, numbered_piece(rules));
  std::vector<Orbit> orbits = spare_orbits(spec, rules);
  random.shuffle(orbits);
  std::int64_t left = spec.random_thieves;
  for (const bool is_careful : {true, false}) {
    for (const Orbit& orbit : orbits) {
      if (std::ssize(orbit) > left || rules.board.is_thief(orbit.front())) continue;
      for (const Cell cell : orbit) rules.board.set_thief(cell);
      if (is_careful && leaves_dead_end(bare, rules.board, orbit)) {
        for (const Cell cell : orbit) rules.board.set_thief(cell, false);
      } else {
        left -= std::ssize(orbit);
      }
    }
  }
  return left == 0;
}

/// The centre of a turn is left out, as an arrow there could point nowhere.
std::vector<Orbit> arrow_orbits(const Specification& spec, const Puzzle& rules) {
  std::vector<Orbit> orbits = spare_orbits(spec, rules);
  if (spec.symmetry != Symmetry::none && spec.symmetry != Symmetry::mirror) {
    std::erase_if(orbits, [](const Orbit& orbit) { return orbit.size() == 1; });
  }
  return orbits;
}

/// Points the arrow in `tail` at a random open cell, and its images at that cell's images.
bool aim_arrows(const Specification& spec, Cell tail, Board& board, Random& random) {
  const Images images(spec.base.board, spec.symmetry);
  const std::vector<Cell> tails = images.of(tail);
  std::vector<Cell> cells = board.open_cells();
  random.shuffle(cells);
  for (const Cell cell : cells) {
    const std::vector<Cell> heads = images.of(cell);
    std::map<Cell, Cell> aimed;
    bool fits = true;
    for (std::size_t i = 0; i < tails.size(); ++i) {
      fits = fits && board.is_open(heads[i]) &&
             aimed.emplace(tails[i], heads[i]).first->second == heads[i];
    }
    if (!fits) continue;
    aimed.insert(board.arrows.begin(), board.arrows.end());
    if (spec.every_arrow && shared_head(aimed)) continue;
    board.arrows = std::move(aimed);
    return true;
  }
  return false;
}

bool add_arrows(const Specification& spec, Puzzle& rules, Random& random) {
  std::vector<Orbit> orbits = arrow_orbits(spec, rules);
  random.shuffle(orbits);
  std::vector<Cell> tails;
  std::int64_t left = spec.random_arrows;
  for (const Orbit& orbit : orbits) {
    if (std::ssize(orbit) > left) continue;
    left -= std::ssize(orbit);
    tails.push_back(orbit.front());
    for (const Cell cell : orbit) rules.board.set_thief(cell);  // So that no arrow points here.
  }
  const auto aim = [&](Cell tail) { return aim_arrows(spec, tail, rules.board, random); };
  if (left > 0 || !std::ranges::all_of(tails, aim)) return false;
  for (const auto& arrow : rules.board.arrows) rules.board.set_thief(arrow.first, false);
  return true;
}

bool can_add_up(const std::vector<Orbit>& orbits, int total) {
  std::vector<bool> is_sum(total + 1);
  is_sum[0] = true;
  for (const Orbit& orbit : orbits) {
    for (auto sum = std::ssize(is_sum) - 1; sum >= std::ssize(orbit); --sum) {
      if (is_sum[sum - orbit.size()]) is_sum[sum] = true;
    }
  }
  return is_sum.back();
}

}  // namespace

void cut_hexagon(Board& board) {
  const int middle = board.rows() / 2;
  if (board.rows() % 2 == 0 || board.cols() <= middle + 1) return;
  for (const Cell cell : board.open_cells()) {
    // In half cells, from the left end of the middle row.
    const int x = 2 * cell.col + cell.row % 2 - middle % 2;
    const int inset = std::abs(cell.row - middle);
    const bool is_centre = inset == 0 && x == board.cols() - 1 && middle > 1;
    board.set_thief(cell, x < inset || x > 2 * (board.cols() - 1) - inset || is_centre);
  }
}

std::set<Cell> spare_cells(const Puzzle& puzzle, const std::set<Cell>& clue_cells) {
  const std::vector<Cell> open = puzzle.board.open_cells();
  std::set<Cell> spare(open.begin(), open.end());
  for (const Cell cell : clue_cells) spare.erase(cell);
  for (const auto& clue : puzzle.clues) spare.erase(clue.first);
  for (const auto& entry : puzzle.allowed) spare.erase(entry.first);
  for (const auto& entry : puzzle.labels) spare.erase(entry.first);
  for (const auto& arrow : puzzle.board.arrows) spare.erase(arrow.second);
  for (const CellPair& link : puzzle.links) {
    spare.erase(link.first);
    spare.erase(link.second);
  }
  return spare;
}

bool thieves_fit(const Specification& spec) {
  return can_add_up(spare_orbits(spec, spec.base), spec.random_thieves);
}

bool arrows_fit(const Specification& spec) {
  return can_add_up(arrow_orbits(spec, spec.base), spec.random_arrows);
}

bool add_obstacles(const Specification& spec, Puzzle& rules, Random& random) {
  return (spec.random_thieves == 0 || add_thieves(spec, rules, random)) &&
         (spec.random_arrows == 0 || add_arrows(spec, rules, random));
}

void set_directions(Puzzle& puzzle, const Path& tour) {
  Board& board = puzzle.board;
  board.directions.assign(board.size().cells(), Direction::none);
  const TourMoves moves(puzzle, tour);
  for (int place = 0; place < moves.size(); ++place) {
    Direction& direction = board.directions[board.size().index(tour[place])];
    do {
      direction = static_cast<Direction>(static_cast<int>(direction) + 1);
    } while (direction != Direction::nw && !moves.from(place));
  }
  puzzle.piece.reset();
}

}  // namespace leaper::designing
