#include "rules/path_moves.hpp"

#include <limits>

#include "rules/default_piece.hpp"

namespace leaper {

PathMoves::PathMoves(const Puzzle& puzzle, const Path& path)
    : moves_(puzzle.board, numbered_piece(puzzle)), size_(puzzle.board.size()), path_(path) {
  if (!puzzle.trail || !moves_.feels_trail()) return;
  places_.assign(size_.cells(), std::numeric_limits<int>::max());
  for (int place = 0; place < std::ssize(path); ++place) places_[size_.index(path[place])] = place;
}

std::optional<Move> PathMoves::at(std::int64_t time) const {
  const Cell from = path_[time - 1];
  const Cell to = path_[time % path_.size()];
  if (places_.empty()) return moves_.between(from, to, time);
  const auto visited = [&](Cell cell) { return places_[size_.index(cell)] < time; };
  return moves_.between_with_trail(from, to, visited);
}

}  // namespace leaper
