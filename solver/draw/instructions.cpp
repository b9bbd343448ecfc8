#include "draw/instructions.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "leaper/formats.hpp"
#include "leaper/tour.hpp"

#include "draw/captions.hpp"
#include "draw/geometry.hpp"
#include "rules/default_piece.hpp"
#include "rules/moves.hpp"

namespace leaper::draw {
namespace {

using Topic = Instruction::Topic;

/// A longer leap than this would leave the cells of its diagram too small to count.
constexpr int longest_drawn_leap = 8;
/// A few milliseconds: an example that is hard to find is left out.
constexpr std::uint64_t example_work = 20'000;

Scene example(std::string_view json, Path path) {
  return {read_puzzle(json), std::move(path)};
}

/// `leap` goes right and down, and no further down than right.
std::string leap_phrase(const Leap& leap) {
  const std::string_view way = leap.rows == 0 ? "up, down, left or right" : "diagonally";
  const bool in_line = leap.rows == 0 || leap.rows == leap.cols;
  if (leap.cols == 1) return fmt::format("{} {}", leap.rides ? "any distance" : "one cell", way);
  const std::string once =
      in_line
          ? fmt::format("exactly {} cells {}", leap.cols, way)
          : fmt::format("{} cells along a row or column and {} to the side", leap.cols, leap.rows);
  return leap.rides ? once + ", repeated at will in a straight line" : once;
}

std::string piece_text(const Piece& piece) {
  // The others are turns and mirrors of these.
  std::vector<Leap> atoms = piece.leaps();
  std::erase_if(atoms, [](const Leap& leap) { return leap.rows < 0 || leap.rows > leap.cols; });
  std::vector<std::string> phrases;
  std::string limits;
  for (const Leap& leap : atoms) {
    phrases.push_back(leap_phrase(leap));
    if (!leap.lame) continue;
    limits += fmt::format(" {} begins with one {} step, and a dark cell there blocks it.",
                          atoms.size() == 1 ? "It" : "The move of " + phrases.back(),
                          leap.rows == 2 ? "diagonal" : "straight");
  }
  if (std::any_of(atoms.begin(), atoms.end(), [](const Leap& leap) { return leap.rides; })) {
    limits += " A long move passes over numbers, but a dark cell in its way stops it.";
  }
  const bool jumps =
      std::any_of(atoms.begin(), atoms.end(), [](const Leap& leap) { return leap.cols > 1; });
  if (jumps && limits.empty()) limits = " It jumps over whatever lies between.";
  return fmt::format("A move goes {}.{}", joined(phrases, ", or "), limits);
}

/// A 1 in the middle of a small board, and a dot wherever the 2 could go.
std::optional<Scene> moves_diagram(const Puzzle& puzzle) {
  const Piece& piece = numbered_piece(puzzle);
  int reach = 2;
  for (const Leap& leap : piece.leaps())
    reach = std::max(reach, leap.rides ? std::max(3, 2 * leap.cols) : leap.cols);
  if (reach > longest_drawn_leap) return std::nullopt;
  const Cell middle{reach, reach};
  Scene scene{{.board = Board({2 * reach + 1, 2 * reach + 1}), .clues = {{middle, 1}}}};
  Board& board = scene.puzzle.board;
  scene.puzzle.piece = puzzle.piece;
  board.shape = puzzle.board.shape;
  if (!puzzle.board.directions.empty()) {
    board.directions.resize(board.size().cells());
    board.directions[board.size().index(middle)] = Direction::se;
  }
  const auto lame = std::find_if(piece.leaps().begin(), piece.leaps().end(),
                                 [](const Leap& leap) { return leap.lame; });
  if (lame != piece.leaps().end())
    board.set_thief({reach + lame->rows / 2, reach + lame->cols / 2});
  Moves(board, piece).for_each(middle, 0, [&](const Move& move) { scene.dots.push_back(move.to); });
  return scene;
}

Instruction move_instruction(const Puzzle& puzzle) {
  std::string text = piece_text(numbered_piece(puzzle));
  if (puzzle.board.shape == Shape::hex) text = "A move goes to any of the six cells that touch.";
  if (!puzzle.board.directions.empty()) {
    text =
        "A move goes any distance in the direction of the cell’s arrow. It passes over numbers, "
        "but a dark cell stops it.";
  }
  return {Topic::move, printed_name(puzzle), text, moves_diagram(puzzle)};
}

/// A small board filled in by the puzzle's own piece, if one of those tried can be.
std::optional<Scene> solved_example(const Puzzle& puzzle) {
  if (!puzzle.board.directions.empty()) return std::nullopt;
  for (const Size size : {Size{3, 4}, Size{5, 5}}) {
    Puzzle small{.board = Board(size), .piece = numbered_piece(puzzle)};
    small.board.shape = puzzle.board.shape;
    if (size.rows == size.cols && small.board.shape == Shape::square)
      small.board.wrap = puzzle.board.wrap;
    const Path path = find_tour(small, {.work = example_work}).path;
    if (path.empty()) continue;
    small.waypoints = puzzle.waypoints;
    const auto last = static_cast<int>(path.size());
    for (const int number : {1, last / 2, last}) {
      small.clues.emplace(path[number - 1], puzzle.waypoints ? small.clues.size() + 1 : number);
    }
    return Scene{.puzzle = small, .path = path, .line = moves_by_steps(small)};
  }
  return std::nullopt;
}

Instruction aim_instruction(const Puzzle& puzzle) {
  if (puzzle.waypoints) {
    return {Topic::aim, "Waypoints",
            "Find one path that visits every white cell exactly once. It starts on the lowest "
            "numbered disc, passes the others in order, and ends on the highest.",
            solved_example(puzzle)};
  }
  return {
      Topic::aim, "The aim",
      "Write a number in every empty cell, so that the numbers run from 1 to the last without a "
      "gap and each is one move from the one before. The numbers given in bold stay where they "
      "are.",
      solved_example(puzzle)};
}

void add_board_features(const Board& board, std::vector<Instruction>& all) {
  if (board.thief_count() > 0) {
    all.push_back({Topic::feature, "Dark cells",
                   "A dark cell is a thief. It takes no number, and no move ends on it.",
                   example(R"({"piece":"wazir","grid":[". . .","1 # .",". . ."]})",
                           {{1, 0}, {0, 0}, {0, 1}, {0, 2}, {1, 2}})});
  }
  if (board.wrap != Wrap::none) {
    all.push_back(
        {Topic::feature, "Joined edges",
         "A dashed edge joins the edge opposite. A move may leave the board on one side and carry "
         "on from the other.",
         example(R"({"piece":"wazir","wrap":"horizontal","grid":[". . . .",". . 1 .",". . . ."]})",
                 {{1, 2}, {1, 3}, {1, 0}, {1, 1}})});
  }
  if (!board.arrows.empty()) {
    all.push_back({Topic::feature, "Jump arrows",
                   "A ringed cell takes no number. A move that lands on it is carried to the head "
                   "of its arrow, and on along any arrow there, all as one move.",
                   example(R"({"piece":"wazir","grid":[". . . .",". . . .","1 >r1c4 . ."]})",
                           {{2, 0}, {0, 3}, {1, 3}})});
  }
  if (!board.walls.empty()) {
    all.push_back(
        {Topic::feature, "Walls", "No move goes directly between two cells that a thick bar parts.",
         example(R"({"piece":"wazir","walls":[["r2c1","r2c2"]],"grid":[". . .","1 . .",". . ."]})",
                 {{1, 0}, {0, 0}, {0, 1}, {1, 1}})});
  }
}

}  // namespace

std::vector<Instruction> instructions_for(const Puzzle& puzzle) {
  std::vector<Instruction> all{aim_instruction(puzzle), move_instruction(puzzle)};
  add_board_features(puzzle.board, all);
  if (!puzzle.links.empty()) {
    all.push_back(
        {Topic::feature, "Diamonds",
         "Two cells joined by a diamond hold consecutive numbers, either way round.",
         example(R"({"piece":"wazir","links":[["r2c2","r2c3"]],"grid":["1 . .",". . .",". . ."]})",
                 {{0, 0}, {1, 0}, {1, 1}, {1, 2}})});
  }
  if (puzzle.closed) {
    all.push_back({Topic::feature, "Loops",
                   "In a puzzle marked “loop”, the 1 is also one move from the last number.",
                   example(R"({"piece":"wazir","closed":true,"grid":["1 . .","6 . ."]})",
                           {{0, 0}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}})});
  }
  return all;
}

}  // namespace leaper::draw
