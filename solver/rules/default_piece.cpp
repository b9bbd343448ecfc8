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

std::optional<std::string> piece_note(const Puzzle& puzzle) {
  if (puzzle.board.shape != Shape::hex || puzzle.piece != Piece("king")) return std::nullopt;
  return "on a hex board a king has 12 moves, as in Glinski's chess; the piece that goes only to "
         "the 6 cells that touch is the wazir";
}

}  // namespace leaper
