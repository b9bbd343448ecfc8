#include "draw/instructions.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "leaper/formats.hpp"
#include "leaper/tour.hpp"

#include "draw/captions.hpp"
#include "draw/geometry.hpp"
#include "draw/move_words.hpp"
#include "draw/number_marks.hpp"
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

/// A small board filled in by the puzzle's own piece, if one of those tried can be.
std::optional<Scene> solved_example(const Puzzle& puzzle) {
  if (!puzzle.board.directions.empty()) return std::nullopt;
  for (const Size size : {Size{3, 4}, Size{5, 5}}) {
    Puzzle small{.board = Board(size), .piece = numbered_piece(puzzle)};
    small.board.shape = puzzle.board.shape;
    small.trail = puzzle.trail;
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
  const std::optional<Scene> solved = solved_example(puzzle);
  const std::string key =
      solved ? fmt::format("The example is a solved {}.", printed_name(solved->puzzle)) : "";
  if (puzzle.waypoints) {
    return {Topic::aim, "Waypoints",
            "Find one path that visits every white cell exactly once. It starts on the lowest "
            "numbered disc, passes the others in order, and ends on the highest.",
            solved, key};
  }
  return {
      Topic::aim, "The aim",
      "Write a number in every empty cell, so that the numbers run from 1 to the last without a "
      "gap and each is one move from the one before. The numbers given in bold stay where they "
      "are.",
      solved, key};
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

Instruction trail_instruction() {
  Scene diagram = example(R"({"piece":"rook","grid":[". . . . .","2 . . 1 .",". . . . ."]})", {});
  diagram.dots = {{0, 0}, {2, 0}, {1, 1}, {1, 2}};
  return {
      Topic::feature, "Trails",
      "In a puzzle called a trail, the path is an obstacle to itself. For each move, every "
      "cell with a lower number counts as a dark cell, and those with higher numbers are clear.",
      diagram, "A rook on the 2 can reach the dots, but cannot pass the 1."};
}

void add_number_features(const Puzzle& puzzle, std::vector<Instruction>& all) {
  const auto parities = std::count_if(puzzle.allowed.begin(), puzzle.allowed.end(),
                                      [](const auto& entry) { return is_parity(entry.second); });
  const std::string places =
      puzzle.waypoints ? " Numbers count the cells along the path from 1, not the discs." : "";
  if (parities > 0) {
    all.push_back(
        {Topic::feature, "Odd and even",
         "A cell with a grey circle holds an odd number, and one with a grey square an even "
         "number." +
             places,
         example(
             R"({"piece":"wazir","allowed":{"r1c3":"odd","r2c3":"even"},"grid":["1 . .",". . ."]})",
             {{0, 0}, {0, 1}, {0, 2}, {1, 2}})});
  }
  if (parities < std::ssize(puzzle.allowed)) {
    all.push_back(
        {Topic::feature, "Lists",
         "A cell with small numbers at its foot holds one of them. 7–9 means 7, 8 or 9, "
         "and 12–20/4 every fourth number: 12, 16 or 20." +
             places,
         example(R"({"piece":"wazir","allowed":{"r1c3":"3,7-9"},"grid":["1 . .",". . ."]})",
                 {{0, 0}, {0, 1}, {0, 2}})});
  }
  if (!puzzle.rays.empty()) {
    all.push_back(
        {Topic::feature, "Edge clues",
         "A number with a small arrow lies somewhere on the straight line that the arrow "
         "points along, up to the edge. If it stands in a cell, the line begins with that "
         "cell." +
             places,
         example(R"({"piece":"wazir","rays":{"4":"r2c1 E"},"grid":["1 . .",". . ."]})",
                 {{0, 0}, {0, 1}, {0, 2}, {1, 2}})});
  }
}

}  // namespace

std::optional<Scene> moves_diagram(const Puzzle& puzzle) {
  const Piece& piece = numbered_piece(puzzle);
  const bool hex = puzzle.board.shape == Shape::hex;
  int reach = 2;
  for (const Leap& leap : piece.leaps()) {
    const int rows = std::abs(leap.rows);
    const int cols = std::abs(leap.cols);
    const int once = hex ? rows + cols : std::max(rows, cols);
    // One cell past a limited ride shows that it ends.
    const int ride = leap.range > 0 ? leap.range * once + 1 : std::max(3, 2 * once);
    reach = std::max(reach, leap.rides ? ride : once);
  }
  if (reach > longest_drawn_leap) return std::nullopt;
  const Cell middle{reach, reach};
  const int side = 2 * reach + 1;
  Scene scene{{.board = hex ? hexagon(reach + 1) : Board({side, side}), .clues = {{middle, 1}}}};
  Board& board = scene.puzzle.board;
  scene.puzzle.piece = puzzle.piece;
  if (!puzzle.board.directions.empty()) {
    board.directions.resize(board.size().cells());
    board.directions[board.size().index(middle)] = Direction::se;
  }
  const auto with_leg = std::find_if(piece.leaps().begin(), piece.leaps().end(),
                                     [](const Leap& leap) { return leap.lame || leap.hops; });
  if (with_leg != piece.leaps().end()) {
    const bool diagonal = std::abs(with_leg->rows) == std::abs(with_leg->cols);
    board.set_thief(hex && diagonal ? Cell{reach - 2, reach}
                                    : Cell{reach - int{diagonal}, reach - 1});
  }
  Moves(board, piece).for_each(middle, 0, [&](const Move& move) { scene.dots.push_back(move.to); });
  return scene;
}

std::vector<Instruction> instructions_for(const Puzzle& puzzle) {
  std::vector<Instruction> all{aim_instruction(puzzle),
                               {Topic::move, printed_name(puzzle), move_rules(puzzle),
                                moves_diagram(puzzle), "The dots show where the 2 could go."}};
  if (trail_matters(puzzle)) all.push_back(trail_instruction());
  add_board_features(puzzle.board, all);
  add_number_features(puzzle, all);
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
