#include "api/sentences.hpp"

#include <fmt/format.h>

#include "design/wording.hpp"
#include "rules/default_piece.hpp"
#include "rules/labels.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

using Sentences = std::vector<std::string>;

std::size_t size_of(const Givens& givens) {
  return givens.clues.size() + givens.links.size() + givens.allowed.size() + givens.rays.size();
}

Sentences why_multiple(const Explanation& why, Puzzle puzzle) {
  const bool exact = why.complete && why.solution_count < solution_count_cap;
  Sentences sentences{fmt::format("It has {0}{1} solutions, and {0}{2} cells are in doubt.",
                                  exact ? "" : "at least ", why.solution_count,
                                  why.in_doubt.size())};
  if (size_of(why.suggested) == 0) return sentences;
  // A suggested number is a place on the path.
  const bool waypoints = std::exchange(puzzle.waypoints, false);
  sentences.push_back(fmt::format("To make it unique, add {}{}.",
                                  waypoints ? "waypoints where the path has " : "",
                                  designing::givens_text(why.suggested, puzzle)));
  return sentences;
}

Sentences why_none(const Explanation& why, const Puzzle& puzzle) {
  // A longer conflict tells a person less than the mend does.
  constexpr std::size_t longest_conflict_beside_mend = 4;
  const std::size_t size = size_of(why.conflict);
  Sentences sentences;
  if (!why.mend.empty()) {
    sentences.push_back(why.mend);
    if (size == 0 || size > longest_conflict_beside_mend) return sentences;
  }
  if (size == 0 && !why.complete) return sentences;
  if (size == 0) return {capitalised(lack_of_any_path(puzzle)) + '.'};
  const std::string givens = designing::givens_text(why.conflict, puzzle);
  sentences.push_back((size == 1 ? "No path can have " : "These conflict: ") + givens + '.');
  if (size > 1 && why.conflict_is_minimal) {
    sentences.emplace_back("Without any one of them, the others can stand together.");
  }
  return sentences;
}

Sentences what_is_spare(const Explanation& why, const Puzzle& puzzle) {
  Sentences sentences;
  if (!why.idle_arrows.empty()) {
    sentences.push_back(
        fmt::format("The solution does not need {}.", designing::arrows_text(why.idle_arrows)));
  }
  if (size_of(why.redundant) > 0) {
    sentences.push_back(fmt::format("Redundant, though perhaps not all at once: {}.",
                                    designing::givens_text(why.redundant, puzzle)));
  } else if (why.complete) {
    sentences.emplace_back("It is minimal: no clue can go.");
  }
  return sentences;
}

}  // namespace

std::string usual_summary(std::string_view status) {
  if (status == "multiple") return "more than one solution";
  if (status == "none") return "no solution";
  return status == "unknown" ? "unknown: stopped before a proof" : std::string(status);
}

std::string rules_text(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Piece& piece = numbered_piece(puzzle);
  std::string text = board.directions.empty() ? piece.name() : "signposts";
  if (board.shape == Shape::hex) text = piece == Piece("wazir") ? "hex" : text + ", hex";
  text += ", " + to_string(board.size());
  if (board.wrap != Wrap::none) text += fmt::format(", wrap {}", to_string(board.wrap));
  if (puzzle.closed) text += ", closed";
  if (puzzle.trail) text += ", trail";
  const auto add = [&](std::int64_t count, std::string_view one, std::string_view many = "") {
    if (count > 0) text += ", " + counted(count, one, many);
  };
  add(board.thief_count(), "thief", "thieves");
  add(std::ssize(board.arrows), "arrow");
  add(std::ssize(board.walls), "wall");
  add(std::ssize(puzzle.links), "link");
  add(std::ssize(puzzle.clues), puzzle.waypoints ? "waypoint" : "clue");
  add(std::ssize(puzzle.allowed), "restricted cell");
  add(std::ssize(puzzle.rays), "ray");
  if (!puzzle.spells.empty()) text += ", a text to spell";
  return text;
}

std::vector<std::string> explanation_sentences(const Explanation& why, const Puzzle& puzzle) {
  Sentences sentences = why.verdict == Verdict::multiple ? why_multiple(why, puzzle)
                        : why.verdict == Verdict::none   ? why_none(why, puzzle)
                        : why.verdict == Verdict::unique ? what_is_spare(why, puzzle)
                                                         : Sentences();
  if (!why.complete && why.mend.empty()) {
    sentences.emplace_back("Stopped before the explanation was complete.");
  }
  return sentences;
}

std::string lack_of_any_path(const Puzzle& puzzle) {
  return fmt::format("no path {}, whatever the clues",
                     puzzle.spells.empty() ? "covers this board" : "spells the text");
}

std::string reading_sentence(const Puzzle& puzzle, const Path& solution) {
  if (puzzle.labels.empty()) return "";
  return fmt::format("It reads “{}”.", reading_of(puzzle, solution));
}

}  // namespace leaper::api
