#include "rules/default_piece.hpp"

namespace leaper {
namespace {

const Piece& piece_or(const Puzzle& puzzle, const Piece& usual) {
  static const Piece wazir("wazir");
  if (puzzle.piece) return *puzzle.piece;
  return puzzle.board.shape == Shape::hex ? wazir : usual;
}

}  // namespace

const Piece& numbered_piece(const Puzzle& puzzle) {
  static const Piece king("king");
  return piece_or(puzzle, king);
}

const Piece& travelling_piece(const Puzzle& puzzle) {
  static const Piece knight("knight");
  return piece_or(puzzle, knight);
}

}  // namespace leaper
