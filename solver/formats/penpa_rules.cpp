#include "formats/penpa_rules.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/default_piece.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

std::string leap_in_words(const Leap& leap, bool hex, bool symmetric) {
  const std::string far = counted(std::abs(leap.cols), "cell");
  std::string words;
  if (!symmetric) {
    words = fmt::format("{} {} and {} {}", counted(std::abs(leap.rows), "cell"),
                        leap.rows < 0 ? "up" : "down", far, leap.cols < 0 ? "left" : "right");
  } else if (leap.rows == 0) {
    words = far + (hex ? " in any of the six directions" : " up, down, left or right");
  } else if (hex) {
    words = fmt::format("{} one way and {} more after a turn of 60 degrees", far, leap.rows);
  } else if (leap.rows == leap.cols) {
    words = far + " diagonally";
  } else {
    words = fmt::format("{} along a row or column and {} to the side", far, leap.rows);
  }
  const std::string_view step = leap.rows == 2 && !hex ? "diagonal" : "straight";
  if (leap.lame) words += fmt::format(" if its first {} step is not onto an obstacle", step);
  if (leap.hops) words += fmt::format(" if its first {} step is onto an obstacle", step);
  if (!leap.rides) return words;
  return fmt::format(
      "{} (repeated {} in a straight line, but not past an obstacle)", words,
      leap.range == 0 ? "at will" : fmt::format("up to {} times in all", leap.range));
}

std::string move_in_words(const Puzzle& puzzle) {
  if (!puzzle.board.directions.empty()) {
    return "A move goes any distance in the direction of the cell's arrow, but not past an "
           "obstacle.";
  }
  const Piece& piece = numbered_piece(puzzle);
  std::vector<std::string> leaps;
  for (const Leap& leap : piece.leaps()) {
    // The other leaps of a symmetric piece are turns and mirrors of these.
    if (piece.is_symmetric() && (leap.rows < 0 || leap.rows > leap.cols)) continue;
    leaps.push_back(leap_in_words(leap, puzzle.board.shape == Shape::hex, piece.is_symmetric()));
  }
  return fmt::format("A move goes {}.", fmt::join(leaps, "; or "));
}

}  // namespace

std::vector<std::string> penpa_rules(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::vector<std::string> rules{
      puzzle.waypoints
          ? "Draw one line through every white cell. It starts on the lowest number, passes the "
            "others in order, and ends on the highest."
          : fmt::format("Write the numbers 1 to {} in the white cells, so that each is one move "
                        "from the one before.",
                        board.open_count()),
      move_in_words(puzzle)};
  const auto add = [&](bool applies, std::string_view rule) {
    if (applies) rules.emplace_back(rule);
  };
  add(rules.back().find("obstacle") != std::string::npos,
      puzzle.trail ? "The obstacles are the black cells and all cells already visited."
                   : "The obstacles are the black cells.");
  add(puzzle.closed, "The first cell is one move from the last.");
  add(board.wraps_horizontally(), "The left edge of the board joins the right.");
  add(board.wraps_vertically(), "The top edge of the board joins the bottom.");
  add(!board.arrows.empty(),
      "A grey cell takes no number. A move that lands on it follows its arrow, and ends on the "
      "arrow's head.");
  add(!board.walls.empty(),
      "No step goes directly between two cells with a thick line between them.");
  add(!puzzle.links.empty(),
      "Two cells with a diamond between them are visited one after the other.");
  add(!puzzle.allowed.empty(), "A grey circle holds an odd number, and a grey square an even one.");
  add(!puzzle.rays.empty(),
      "A number outside the board lies on the line that its arrow points along.");
  return rules;
}

}  // namespace leaper
