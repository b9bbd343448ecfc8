#include "draw/captions.hpp"

#include <array>

#include <fmt/format.h>

#include "draw/move_words.hpp"
#include "rules/default_piece.hpp"
#include "rules/words.hpp"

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
  const Piece& piece = numbered_piece(puzzle);
  const bool hex = puzzle.board.shape == Shape::hex;
  if (hex && piece == Piece("wazir")) return fmt::format("Honeycomb {}", what);
  const std::string shape = hex ? "Honeycomb " : "";
  for (const std::string_view name : piece_names()) {
    if (Piece(name) == piece) return capitalised(fmt::format("{}{}’s {}", shape, name, what));
  }
  return fmt::format("{}{} {}", shape, piece.name(), what);
}

/// "5 moves, 2 of them waits", or nothing if there is no route.
std::string route_length(const Path& path) {
  if (path.empty()) return "";
  int waits = 0;
  for (std::size_t at = 1; at < path.size(); ++at) waits += path[at] == path[at - 1] ? 1 : 0;
  std::string moves = counted(path.size() - 1, "move");
  if (waits == 0) return moves;
  return fmt::format("{}, {} of them {}", moves, waits, waits == 1 ? "a wait" : "waits");
}

}  // namespace

std::string printed_name(const Puzzle& puzzle) {
  const std::optional<Kind> kind = kind_of(puzzle);
  if (kind == Kind::ali_baba) return "Ali Baba";
  if (kind == Kind::numbrix || kind == Kind::zip) return "Square path";
  return named_for_piece(puzzle, trail_matters(puzzle) ? "trail" : "path");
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
                   trail_matters(puzzle) ? "trail" : "", wrap_phrase(puzzle.board)});
  }
  const auto name_of = [&](Cell cell) {
    return cell_name(cell, scene.notation, puzzle.board.size());
  };
  std::string ends = puzzle.from ? "from " + name_of(*puzzle.from) : "";
  if (puzzle.to) ends = joined({ends, "to " + name_of(*puzzle.to)}, " ");
  const bool is_map = scene.path.empty() && !scene.distances.empty();
  const bool has_none = scene.path.empty() && puzzle.to;
  return joined({named_for_piece(puzzle, is_map ? "distances" : "route"), route_length(scene.path),
                 has_none ? "no route " + ends : ends, size, wrap_phrase(puzzle.board)});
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
