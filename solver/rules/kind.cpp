#include <array>

#include "leaper/puzzle.hpp"

#include "rules/default_piece.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

using namespace std::string_view_literals;

// Both in the order of Kind.
constexpr std::array kind_names{"hidoku"sv, "numbrix"sv, "knight"sv,  "ali-baba"sv,
                                "zip"sv,    "rikudo"sv,  "signpost"sv};
constexpr std::array kind_pieces{"king"sv,  "wazir"sv, "knight"sv, "alibaba"sv,
                                 "wazir"sv, "wazir"sv, ""sv};

}  // namespace

std::string_view to_string(Kind kind) {
  return kind_names.at(static_cast<std::size_t>(kind));
}

Kind parse_kind(std::string_view word) {
  return static_cast<Kind>(choose_word("kind", word, kind_names));
}

void apply_kind(Kind kind, Puzzle& puzzle) {
  const std::string_view piece = kind_pieces.at(static_cast<std::size_t>(kind));
  puzzle.piece = piece.empty() ? std::nullopt : std::optional(Piece(piece));
  if (kind == Kind::ali_baba) puzzle.board.wrap = Wrap::both;
  if (kind == Kind::zip) puzzle.waypoints = true;
  if (kind == Kind::rikudo) puzzle.board.shape = Shape::hex;
}

std::optional<Kind> kind_of(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Piece& piece = numbered_piece(puzzle);
  const auto moves_as = [&](Kind kind) {
    return board.shape == Shape::square && board.directions.empty() &&
           piece == Piece(kind_pieces.at(static_cast<std::size_t>(kind)));
  };
  if (puzzle.waypoints) return moves_as(Kind::zip) ? std::optional(Kind::zip) : std::nullopt;
  // Of the kinds, only a Signpost has moves that a trail would change.
  if (!board.directions.empty()) return puzzle.trail ? std::nullopt : std::optional(Kind::signpost);
  if (board.shape == Shape::hex) {
    return piece == Piece("wazir") ? std::optional(Kind::rikudo) : std::nullopt;
  }
  if (moves_as(Kind::ali_baba) && board.wrap == Wrap::both) return Kind::ali_baba;
  for (const Kind kind : {Kind::hidoku, Kind::numbrix, Kind::knight}) {
    if (moves_as(kind)) return kind;
  }
  return std::nullopt;
}

}  // namespace leaper
