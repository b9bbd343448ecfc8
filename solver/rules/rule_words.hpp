#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "leaper/puzzle.hpp"

// The rules in a player's words, for pictures, books, pages and Penpa+ alike.
namespace leaper {

/// "Knight’s tour" for "tour", or "nNF tour" for a piece that has no name.
std::string named_for_piece(const Puzzle& puzzle, std::string_view what);

/// What a printed puzzle is called: "King’s path". The better-known names are other people's marks.
std::string printed_name(const Puzzle& puzzle);

/// "opposite edges join", or nothing.
std::string wrap_phrase(const Board& board);

/// The rules in a few words: "Knight’s path · 1 to 64 · opposite edges join". A `name` takes the
/// place of the printed name.
std::string rules_line(const Puzzle& puzzle, const std::string& name = "");

/// The aim and the move: enough to begin playing with.
std::string rule_in_a_line(const Puzzle& puzzle);

/// Whether the puzzle has a trail that can change any of its moves.
bool trail_matters(const Puzzle& puzzle);

/// Whether the set is "odd" or "even", which are shown by a shape in place of a list.
bool is_parity(const NumberSet& numbers);

/// Where a move goes, as a sentence: "A move goes any distance diagonally."
std::string move_sentence(const Puzzle& puzzle);

/// That, and then what blocks a move and what it passes over.
std::string move_rules(const Puzzle& puzzle);

struct WordedRule {
  /// In the order in which they are best read.
  enum class Topic {
    aim,
    move,
    labels,
    trail,
    thieves,
    wrap,
    arrows,
    walls,
    parity,
    lists,
    rays,
    links,
    loop
  };

  Topic topic = Topic::aim;
  std::string heading;
  std::string text;
};

/// With rules_line(), all that a player must know. No wording depends on the board's size, so
/// puzzles of one kind have the same rules.
std::vector<WordedRule> rules_in_words(const Puzzle& puzzle);

}  // namespace leaper
