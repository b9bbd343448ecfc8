#include <algorithm>

#include <fmt/format.h>

#include "rules/default_piece.hpp"
#include "rules/moves.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

/// A leap in all its directions, which then goes right and no further down, or in just one.
struct WordedAtom {
  Leap leap;
  bool one_way = false;
};

std::pair<int, int> lengths_of(const Leap& leap) {
  return std::minmax({std::abs(leap.rows), std::abs(leap.cols)});
}

std::vector<WordedAtom> atoms_of(const Piece& piece) {
  const std::vector<Leap>& leaps = piece.leaps();
  std::vector<WordedAtom> atoms;
  for (const Leap& leap : leaps) {
    const auto is_image = [&](Leap other) {
      const bool same_lengths = lengths_of(other) == lengths_of(leap);
      other.rows = leap.rows;
      other.cols = leap.cols;
      return same_lengths && other == leap;
    };
    const auto [shorter, longer] = lengths_of(leap);
    const int directions = shorter == 0 || shorter == longer ? 4 : 8;
    const bool one_way = std::count_if(leaps.begin(), leaps.end(), is_image) < directions;
    if (one_way || (leap.rows >= 0 && leap.rows <= leap.cols)) atoms.push_back({leap, one_way});
  }
  return atoms;
}

/// "1 cell up and 2 right".
std::string one_way_phrase(const Leap& leap) {
  const std::string_view upright = leap.rows < 0 ? "up" : "down";
  const std::string_view sideways = leap.cols < 0 ? "left" : "right";
  const int rows = std::abs(leap.rows);
  const int cols = std::abs(leap.cols);
  if (rows == 0) return fmt::format("{} {}", counted(cols, "cell"), sideways);
  if (cols == 0) return fmt::format("{} {}", counted(rows, "cell"), upright);
  return fmt::format("{} {} and {} {}", counted(rows, "cell"), upright, cols, sideways);
}

std::string_view line_words(const Leap& leap, bool hex) {
  if (!hex) return leap.rows == 0 ? "up, down, left or right" : "diagonally";
  return leap.rows == 0 ? "straight across a side" : "diagonally, along the line out of a corner";
}

std::string atom_phrase(const WordedAtom& atom, bool hex) {
  const Leap& leap = atom.leap;
  const std::string_view way = line_words(leap, hex);
  std::string once;
  if (atom.one_way) {
    once = one_way_phrase(leap);
  } else if (leap.cols == 1) {
    if (leap.range > 0) return fmt::format("up to {} cells {}", leap.range, way);
    if (hex && leap.rows == 0 && !leap.rides) return "to any of the six cells that touch";
    return fmt::format("{} {}", leap.rides ? "any distance" : "one cell", way);
  } else if (leap.rows == 0 || leap.rows == leap.cols) {
    once = fmt::format("exactly {} cells {}", leap.cols, way);
  } else {
    once = hex ? fmt::format("{} cells in a straight line and {} more after a turn of 60°",
                             leap.cols, leap.rows)
               : fmt::format("{} cells along a row or column and {} to the side", leap.cols,
                             leap.rows);
  }
  if (leap.range > 0) return fmt::format("{}, up to {} times in a straight line", once, leap.range);
  return leap.rides ? once + ", repeated at will in a straight line" : once;
}

std::string_view obstacle(const Puzzle& puzzle) {
  return trail_matters(puzzle) ? "a dark cell or a lower number" : "a dark cell";
}

std::string ride_rule(const Puzzle& puzzle) {
  return fmt::format(" A long move passes over {}numbers, but {} in its way stops it.",
                     trail_matters(puzzle) ? "higher " : "", obstacle(puzzle));
}

}  // namespace

bool trail_matters(const Puzzle& puzzle) {
  return puzzle.trail && Moves(puzzle.board, numbered_piece(puzzle)).feels_trail();
}

std::string move_sentence(const Puzzle& puzzle) {
  if (!puzzle.board.directions.empty()) {
    return "A move goes any distance in the direction of the cell’s arrow.";
  }
  std::vector<std::string> phrases;
  for (const WordedAtom& atom : atoms_of(numbered_piece(puzzle))) {
    phrases.push_back(atom_phrase(atom, puzzle.board.shape == Shape::hex) +
                      (atom.leap.hops ? " over an obstacle" : ""));
  }
  return fmt::format("A move goes {}.", joined(phrases, ", or "));
}

std::string move_rules(const Puzzle& puzzle) {
  if (!puzzle.board.directions.empty()) return move_sentence(puzzle) + ride_rule(puzzle);
  const std::vector<WordedAtom> atoms = atoms_of(numbered_piece(puzzle));
  std::string limits;
  bool rides = false;
  bool jumps = false;
  for (const WordedAtom& atom : atoms) {
    const Leap& leap = atom.leap;
    rides = rides || leap.rides;
    jumps = jumps || lengths_of(leap).second > 1;
    if (!leap.lame && !leap.hops) continue;
    const std::string move =
        atoms.size() == 1 ? "It"
                          : "The move of " + atom_phrase(atom, puzzle.board.shape == Shape::hex);
    limits += fmt::format(" {} begins with one {} step, and {} {}.", move,
                          leap.rows == 2 ? "diagonal" : "straight", obstacle(puzzle),
                          leap.lame ? "there blocks it" : "must be there");
  }
  if (rides) limits += ride_rule(puzzle);
  if (jumps && limits.empty()) limits = " It jumps over whatever lies between.";
  return move_sentence(puzzle) + limits;
}

}  // namespace leaper
