#include "draw/captions.hpp"

#include <array>

#include <fmt/format.h>

#include "rules/default_piece.hpp"

namespace leaper::draw {
namespace {

// In the order of Wrap.
constexpr std::array wrap_phrases{"", "left and right edges join", "top and bottom edges join",
                                  "opposite edges join"};

std::string wrap_phrase(const Board& board) {
  return wrap_phrases.at(static_cast<std::size_t>(board.wrap));
}

/// "Knight’s tour", or "nNF tour" for a piece that has no name.
std::string named_for_piece(const Puzzle& puzzle, std::string_view what) {
  if (!puzzle.board.directions.empty()) return fmt::format("Signpost {}", what);
  if (puzzle.board.shape == Shape::hex) return fmt::format("Honeycomb {}", what);
  const Piece& piece = numbered_piece(puzzle);
  for (const std::string_view name : piece_names()) {
    if (Piece(name) == piece) return fmt::format("{}’s {}", capitalised(std::string(name)), what);
  }
  return fmt::format("{} {}", piece.name(), what);
}

}  // namespace

std::string printed_name(const Puzzle& puzzle) {
  const std::optional<Kind> kind = kind_of(puzzle);
  if (kind == Kind::ali_baba) return "Ali Baba";
  if (kind == Kind::numbrix || kind == Kind::zip) return "Square path";
  return named_for_piece(puzzle, "path");
}

std::string rules_line(const Puzzle& puzzle) {
  const std::string numbers =
      puzzle.waypoints ? "waypoints" : fmt::format("1 to {}", puzzle.board.open_count());
  return joined(
      {printed_name(puzzle), numbers, puzzle.closed ? "loop" : "", wrap_phrase(puzzle.board)});
}

std::string caption(const Scene& scene) {
  const Puzzle& puzzle = scene.puzzle;
  if (scene.kind == PathKind::solution) return joined({rules_line(puzzle), puzzle.grade});
  const std::string size = fmt::format("{} × {}", puzzle.board.rows(), puzzle.board.cols());
  if (scene.kind == PathKind::tour) {
    return joined({named_for_piece(puzzle, puzzle.closed ? "closed tour" : "tour"), size,
                   wrap_phrase(puzzle.board)});
  }
  const auto moves = std::ssize(scene.path) - 1;
  const std::string length =
      moves < 0 ? "" : fmt::format("{} move{}", moves, moves == 1 ? "" : "s");
  return joined({named_for_piece(puzzle, "route"), length, size, wrap_phrase(puzzle.board)});
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty() && !part.empty()) text += separator;
    text += part;
  }
  return text;
}

}  // namespace leaper::draw
