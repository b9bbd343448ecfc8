#include "draw/instructions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/formats.hpp"
#include "leaper/tour.hpp"

#include "draw/captions.hpp"
#include "draw/geometry.hpp"
#include "rules/default_piece.hpp"
#include "rules/moves.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

using Topic = WordedRule::Topic;

/// A longer leap than this would leave the cells of its diagram too small to count.
constexpr int longest_drawn_leap = 8;
/// A few milliseconds: an example that is hard to find is left out.
constexpr std::uint64_t example_work = 20'000;

Scene example(std::string_view fields, Path path) {
  const Puzzle puzzle = read_puzzle(fmt::format(R"({{"piece":"wazir",{}}})", fields));
  // A ribbon would hide the marks of allowed numbers.
  return {.puzzle = puzzle, .path = std::move(path), .line = puzzle.allowed.empty()};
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
    if (!puzzle.spells.empty() && !puzzle.waypoints) {
      const std::string_view text =
          path.size() == 12 ? "JUMPINGBEANS" : "EVERYROUTEBEGINSWITHASTEP";
      for (std::size_t at = 0; at < path.size(); ++at) small.labels[path[at]] = text.at(at);
      return Scene{.puzzle = small, .path = path, .line = false, .large_numbers = true};
    }
    small.waypoints = puzzle.waypoints;
    const auto last = static_cast<int>(path.size());
    for (const int number : {1, last / 2, last}) {
      small.clues.emplace(path[number - 1], puzzle.waypoints ? small.clues.size() + 1 : number);
    }
    return Scene{
        .puzzle = small, .path = path, .line = moves_by_steps(small), .large_numbers = true};
  }
  return std::nullopt;
}

/// A few steps of a wazir that show a rule of the board.
std::optional<Scene> stepped_example(Topic topic) {
  switch (topic) {
    case Topic::thieves:
      return example(R"("grid":[". . .","1 # .",". . ."])",
                     {{1, 0}, {0, 0}, {0, 1}, {0, 2}, {1, 2}});
    case Topic::wrap:
      return example(R"("wrap":"horizontal","grid":[". . . .",". . 1 .",". . . ."])",
                     {{1, 2}, {1, 3}, {1, 0}, {1, 1}});
    case Topic::arrows:
      return example(R"("grid":[". . . .",". . . .","1 >r1c4 . ."])", {{2, 0}, {0, 3}, {1, 3}});
    case Topic::walls:
      return example(R"("walls":[["r2c1","r2c2"]],"grid":[". . .","1 . .",". . ."])",
                     {{1, 0}, {0, 0}, {0, 1}, {1, 1}});
    case Topic::parity:
      return example(R"("allowed":{"r1c3":"odd","r2c3":"even"},"grid":["1 . .",". . ."])",
                     {{0, 0}, {0, 1}, {0, 2}, {1, 2}});
    case Topic::lists:
      return example(R"("allowed":{"r1c3":"3,7-9"},"grid":["1 . .",". . ."])",
                     {{0, 0}, {0, 1}, {0, 2}});
    case Topic::rays:
      return example(R"("rays":{"4":"r2c1 E"},"grid":["1 . .",". . ."])",
                     {{0, 0}, {0, 1}, {0, 2}, {1, 2}});
    case Topic::links:
      return example(R"("links":[["r2c2","r2c3"]],"grid":["1 . .",". . .",". . ."])",
                     {{0, 0}, {1, 0}, {1, 1}, {1, 2}});
    case Topic::loop:
      return example(R"("closed":true,"grid":["1 . .","6 . ."])",
                     {{0, 0}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}});
    default:
      return std::nullopt;
  }
}

Instruction illustrated(const WordedRule& rule, const Puzzle& puzzle) {
  if (rule.topic == Topic::aim) {
    const std::optional<Scene> solved = solved_example(puzzle);
    if (puzzle.waypoints || !solved) return {rule, solved, "The example is solved."};
    return {rule, solved,
            puzzle.spells.empty() ? "The example is solved. Given numbers are bold, and the first "
                                    "and the last are ringed."
                                  : "The example spells " + spelled(*solved) + "."};
  }
  if (rule.topic == Topic::move)
    return {rule, moves_diagram(puzzle), "The dots show where the 2 could go."};
  if (rule.topic == Topic::trail) {
    Scene diagram = example(R"("grid":[". . . . .","2 . . 1 .",". . . . ."])", {});
    diagram.dots = {{0, 0}, {2, 0}, {1, 1}, {1, 2}};
    return {rule, diagram, "A rook on the 2 can reach the dots, but cannot pass the 1."};
  }
  return {rule, stepped_example(rule.topic),
          joined({rule.topic == Topic::wrap ? "Such edges are dashed." : "",
                  "The example moves by single steps."},
                 " ")};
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
  scene.large_numbers = true;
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
  std::vector<Instruction> all;
  for (const WordedRule& rule : rules_in_words(puzzle)) all.push_back(illustrated(rule, puzzle));
  return all;
}

}  // namespace leaper::draw
