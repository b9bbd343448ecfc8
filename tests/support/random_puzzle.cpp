#include "support/random_puzzle.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "leaper/solve.hpp"

#include "rules/moves.hpp"
#include "support/reference.hpp"

namespace leaper::test {
namespace {

// The most cells on which plain depth-first search is likely to find a path.
constexpr int small_board = 42;

Cell random_cell(Random& random, const Board& board) {
  return board.size().cell(random.below(board.size().cells()));
}

void vary_piece(Random& random, RuleMix mix, Puzzle& puzzle) {
  static constexpr std::array fairies{"WjD", "FjD", "KjA", "WjN",   "WjDD", "jDjAF", "W2",
                                      "Q2",  "B2W", "N0W", "kirin", "king", "FnN",   "knight"};
  static constexpr std::array one_way{"N[1,0]", "F[0,1]", "[0,1][1,0][-1,-1]",
                                      "[0,1][0,-1][1,0][-2,0]", "W[2,-1][0,3]"};
  static constexpr std::array feel_trails{"rook", "queen", "R2",  "BW",  "WnN",  "horse", "WnA",
                                          "WjD",  "KjA",   "WjN", "WN0", "WjDD", "FnDD",  "WnDjA"};
  if (mix.fairy_pieces && random.one_in(3)) {
    const bool is_one_way = puzzle.board.shape == Shape::square && random.one_in(4);
    puzzle.piece = Piece(is_one_way ? random.pick(one_way) : random.pick(fairies));
  }
  if (mix.trail && random.one_in(4)) {
    puzzle.trail = true;
    if (!random.one_in(8)) puzzle.piece = Piece(random.pick(feel_trails));
  }
}

Puzzle random_rules(Random& random, int most_cells, RuleMix mix) {
  static constexpr std::array pieces{
      "king", "king",   "wazir", "wazir", "knight", "horse",      "nNF", "WnA", "alibaba",
      "rook", "bishop", "kirin", "WN",    "camel",  "nightrider", "ZW",  "FnD", "(0,3)(2,2)"};
  const int side = std::max(6, static_cast<int>(std::sqrt(most_cells)) + 1);
  const int rows =
      random.between(most_cells > small_board ? side / 2 : 1, std::min(most_cells, side));
  const int most_cols = std::min(most_cells / rows, side + 1);
  Puzzle puzzle{.board = Board({rows, random.between((most_cols + 1) / 2, most_cols)})};
  Board& board = puzzle.board;
  puzzle.piece = Piece(random.pick(pieces));
  puzzle.closed = random.one_in(4);
  if (random.one_in(2)) board.wrap = static_cast<Wrap>(random.below(4));
  if (random.one_in(8) && (rows % 2 == 0 || !board.wraps_vertically())) {
    board.shape = Shape::hex;
    puzzle.piece.reset();
  }
  for (int left = random.below(4); left > 0 && board.open_count() > 1; --left) {
    board.set_thief(random_cell(random, board));
  }
  for (int left = random.one_in(3) ? random.between(1, 3) : 0; left > 0; --left) {
    const Cell tail = random.pick(board.open_cells());
    const Cell head = random.pick(board.open_cells());
    if (tail != head) board.arrows[tail] = head;
  }
  for (int left = random.one_in(4) ? random.between(1, 6) : 0; left > 0; --left) {
    const Cell a = random_cell(random, board);
    const Cell b = random_cell(random, board);
    if (a != b) board.walls.emplace(a, b);
  }
  vary_piece(random, mix, puzzle);
  return puzzle;
}

Path random_path(Random& random, const Puzzle& puzzle) {
  constexpr std::uint64_t steps = 20'000;
  if (puzzle.board.size().cells() > small_board) {
    Puzzle started = puzzle;
    const std::vector<Cell> cells = puzzle.board.open_cells();
    for (const int number : {1, static_cast<int>(cells.size()) / 2}) {
      started.clues[random.pick(cells)] = number;
    }
    const SolveResult result = solve(started, {}, {.work = 10 * steps});
    return result.solutions.empty() ? Path{} : result.solutions.front();
  }
  return random_solution(puzzle, steps, random);
}

/// Turns a queen's path into a Signpost, each cell pointing a way that reaches the next.
void point_along(Random& random, const Path& path, Puzzle& puzzle) {
  Board& board = puzzle.board;
  board.directions.assign(board.size().cells(), Direction::none);
  for (std::size_t i = 0; i + (puzzle.closed ? 0 : 1) < path.size(); ++i) {
    const int first_try = random.below(8);
    for (int turn = 0; turn < 8; ++turn) {
      board.directions[board.size().index(path[i])] = Direction{1 + (first_try + turn) % 8};
      const Moves moves(board, *puzzle.piece);
      const auto is_in_the_way = [&](Cell cell) {
        return puzzle.trail && std::find(path.begin(), path.end(), cell) - path.begin() < i;
      };
      if (moves.between_with_trail(path[i], path[(i + 1) % path.size()], is_in_the_way)) break;
    }
  }
  puzzle.piece.reset();
}

void add_clues(Random& random, const Path& path, Puzzle& puzzle) {
  const int last = static_cast<int>(path.size()) - 1;
  const int rarity = random.between(2, last < small_board ? 8 : 5);
  puzzle.waypoints = random.one_in(5);
  for (int k = 0; k <= last; ++k) {
    if (random.one_in(rarity) || (puzzle.waypoints && (k == 0 || k == last))) {
      puzzle.clues[path[k]] = puzzle.waypoints ? static_cast<int>(puzzle.clues.size()) + 1 : k + 1;
    }
  }
  for (int left = random.one_in(4) && last > 0 ? random.between(1, 4) : 0; left > 0; --left) {
    const int k = random.below(puzzle.closed ? last + 1 : last);
    puzzle.links.emplace(path[k], path[(k + 1) % path.size()]);
  }
}

/// A set that holds `number`, in any of the forms that can be written.
NumberSet random_set(Random& random, int number, int last) {
  const int stride = random.between(1, 4);
  const int low = number - stride * random.below(1 + std::min(3, (number - 1) / stride));
  switch (random.below(3)) {
    case 0:
      return number % 2 == 1 ? NumberSet::odd() : NumberSet::even();
    case 1:
      return NumberSet::of({number, random.between(1, last), random.between(1, last + 2)});
    default:
      return NumberSet(fmt::format("{}-{}/{}", low, number + random.below(last), stride));
  }
}

Ray random_ray(Random& random, Cell through, Size size) {
  const int way = random.below(8);
  const Ray backwards{through, Direction{1 + (way + 4) % 8}};
  return {random.pick(backwards.cells(size)), Direction{1 + way}};
}

void add_candidates(Random& random, const Path& path, Puzzle& puzzle) {
  const int last = static_cast<int>(path.size());
  const bool sets = random.one_in(5);
  const bool rays = puzzle.board.shape == Shape::square && random.one_in(5);
  const bool in_place_of_clues = !puzzle.waypoints && random.one_in(2);
  for (int number = 1; number <= last; ++number) {
    const Cell cell = path[number - 1];
    const bool has_set = sets && random.one_in(3);
    const bool has_ray = rays && random.one_in(3);
    if (has_set) puzzle.allowed.emplace(cell, random_set(random, number, last));
    if (has_ray) puzzle.rays[number] = random_ray(random, cell, puzzle.board.size());
    if ((has_set || has_ray) && in_place_of_clues) puzzle.clues.erase(cell);
  }
  // Now and then one that takes no notice of the path, and may contradict a clue.
  if (sets && random.one_in(8)) {
    const Cell cell = random.pick(path);
    puzzle.allowed.insert_or_assign(cell, random_set(random, random.between(1, last), last));
  }
  if (rays && random.one_in(8)) {
    const Cell cell = random_cell(random, puzzle.board);
    const Ray ray = random_ray(random, cell, puzzle.board.size());
    puzzle.rays[random.between(1, last)] = ray;
  }
}

/// Few letters, so that the text can often be traced in several ways.
void add_text(Random& random, const Path& path, Puzzle& puzzle) {
  static constexpr std::array<std::array<const char*, 2>, 4> forms{
      {{"a", "A"}, {"é", "E\u0301"}, {"ßen", "SSEN"}, {"馬", "馬"}}};
  const int letters = random.between(1, forms.size());
  for (const Cell cell : path) {
    const auto& letter = forms[random.below(letters)];
    puzzle.labels[cell] = random.pick(letter);
    puzzle.spells.emplace_back(random.pick(letter));
    if (!puzzle.waypoints && random.one_in(2)) puzzle.clues.erase(cell);
  }
  if (random.one_in(8)) std::swap(puzzle.spells[random.below(path.size())], puzzle.spells.back());
  if (random.one_in(16)) puzzle.spells.back() = forms[0][0];
  if (random.one_in(16)) puzzle.labels.erase(random.pick(path));
  if (random.one_in(16)) puzzle.spells.clear();
}

}  // namespace

Puzzle random_puzzle(Random& random, int most_cells, RuleMix mix) {
  for (;;) {
    Puzzle puzzle = random_rules(random, most_cells, mix);
    const bool signpost = puzzle.board.shape == Shape::square && random.one_in(10);
    if (signpost) puzzle.piece = Piece("queen");
    Path path = random_path(random, puzzle);
    if (path.empty() && !random.one_in(10)) continue;
    if (path.empty()) path = puzzle.board.open_cells();
    if (signpost) point_along(random, path, puzzle);
    if (random.one_in(6)) std::swap(path[random.below(path.size())], path.back());
    add_clues(random, path, puzzle);
    if (mix.candidates) add_candidates(random, path, puzzle);
    if (Random own = random; mix.candidates && own.one_in(8)) add_text(own, path, puzzle);
    return puzzle;
  }
}

}  // namespace leaper::test
