#include "rules/rule_words.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "rules/default_piece.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

// In the order of Wrap.
constexpr std::array wrap_phrases{"", "left and right edges join", "top and bottom edges join",
                                  "opposite edges join"};

WordedRule aim_rule(const Puzzle& puzzle) {
  if (!puzzle.spells.empty() && !puzzle.waypoints) {
    return {WordedRule::Topic::aim, "Word tours",
            "Find the hidden text. Its letters or syllables lie one move apart, and it uses each "
            "of them exactly once. A small number gives a cell’s place in the text."};
  }
  if (puzzle.waypoints) {
    return {WordedRule::Topic::aim, "Waypoints",
            "Draw one path that visits every white cell exactly once. It starts on the lowest "
            "numbered disc, passes the others in order, and ends on the highest."};
  }
  return {WordedRule::Topic::aim, "The aim",
          "Write a number in every empty cell, so that the numbers run from 1 to the last without "
          "a gap and each is one move from the one before. The given numbers stay where they are."};
}

}  // namespace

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

std::string printed_name(const Puzzle& puzzle) {
  if (!puzzle.spells.empty())
    return named_for_piece(puzzle, trail_matters(puzzle) ? "word trail" : "word tour");
  const std::optional<Kind> kind = kind_of(puzzle);
  if (kind == Kind::ali_baba) return "Ali Baba";
  if (kind == Kind::numbrix || kind == Kind::zip) return "Square path";
  return named_for_piece(puzzle, trail_matters(puzzle) ? "trail" : "path");
}

std::string wrap_phrase(const Board& board) {
  return wrap_phrases.at(static_cast<std::size_t>(board.wrap));
}

std::string rules_line(const Puzzle& puzzle, const std::string& name) {
  const std::string numbers =
      puzzle.waypoints ? "waypoints" : fmt::format("1 to {}", puzzle.board.open_count());
  return joined({name.empty() ? printed_name(puzzle) : name, numbers, puzzle.closed ? "loop" : "",
                 wrap_phrase(puzzle.board)});
}

std::string rule_in_a_line(const Puzzle& puzzle) {
  if (!puzzle.spells.empty()) return "Find the hidden text. " + move_sentence(puzzle);
  if (puzzle.waypoints)
    return "Draw one path through every cell, and the discs in order. " + move_sentence(puzzle);
  return fmt::format("Fill in 1 to {}, each one move from the last. {}", puzzle.board.open_count(),
                     move_sentence(puzzle));
}

bool is_parity(const NumberSet& numbers) {
  return numbers == NumberSet::odd() || numbers == NumberSet::even();
}

std::vector<WordedRule> rules_in_words(const Puzzle& puzzle) {
  using Topic = WordedRule::Topic;
  const Board& board = puzzle.board;
  std::vector<WordedRule> rules{aim_rule(puzzle),
                                {Topic::move, printed_name(puzzle), move_rules(puzzle)}};
  const auto add = [&](bool applies, Topic topic, const char* heading, std::string text) {
    if (applies) rules.push_back({topic, heading, std::move(text)});
  };
  add(!puzzle.spells.empty() && puzzle.waypoints, Topic::labels, "Hidden text",
      "The letters or syllables along the path spell a text.");
  add(trail_matters(puzzle), Topic::trail, "Trails",
      "In a trail, the path is an obstacle to itself. For each move, every cell with a lower "
      "number counts as a dark cell, and those with higher numbers are clear.");
  add(board.thief_count() > 0, Topic::thieves, "Dark cells",
      "A dark cell is a thief. It takes no number, and no move ends on it.");
  add(board.wrap != Wrap::none, Topic::wrap, "Joined edges",
      "Where two edges join, a move may leave the board by one and carry on from the other.");
  add(!board.arrows.empty(), Topic::arrows, "Jump arrows",
      "The cell at the tail of a long arrow takes no number. A move that lands on it is carried "
      "to the arrow’s head, and on along any arrow there, all as one move.");
  add(!board.walls.empty(), Topic::walls, "Walls",
      "No move goes directly between two cells that a thick bar parts.");

  const auto parities = std::count_if(puzzle.allowed.begin(), puzzle.allowed.end(),
                                      [](const auto& entry) { return is_parity(entry.second); });
  const std::string places =
      puzzle.waypoints ? " Numbers count the cells along the path from 1, not the discs." : "";
  add(parities > 0, Topic::parity, "Odd and even",
      "A cell with a grey circle holds an odd number, and one with a grey square an even number." +
          places);
  add(parities < std::ssize(puzzle.allowed), Topic::lists, "Lists",
      "A cell with small numbers at its foot holds one of them. 7–9 means 7, 8 or 9, and 12–20/4 "
      "every fourth number: 12, 16 or 20." +
          places);
  add(!puzzle.rays.empty(), Topic::rays, "Edge clues",
      "A number with a small arrow lies somewhere on the straight line that the arrow points "
      "along, up to the edge. If it stands in a cell, the line begins with that cell." +
          places);
  add(!puzzle.links.empty(), Topic::links, "Diamonds",
      "Two cells joined by a diamond hold consecutive numbers, either way round.");
  add(puzzle.closed, Topic::loop, "Loops",
      "In a puzzle marked “loop”, the 1 is also one move from the last number.");
  return rules;
}

}  // namespace leaper
