#include "draw/captions.hpp"

#include <fmt/format.h>

#include "rules/labels.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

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

std::string caption(const Scene& scene) {
  const Puzzle& puzzle = scene.puzzle;
  if (scene.kind == PathKind::solution) return joined({rules_line(puzzle), puzzle.grade});
  const std::string size = fmt::format("{} × {}", puzzle.board.rows(), puzzle.board.cols());
  if (scene.kind == PathKind::tour) {
    const bool is_partial = std::ssize(scene.path) < puzzle.board.open_count();
    const std::string what = is_partial && !scene.path.empty() ? "path" : "tour";
    return joined({named_for_piece(puzzle, puzzle.closed ? "closed " + what : what), size,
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

std::string spelled(const Scene& scene) {
  const std::string text = reading_of(scene.puzzle, scene.path);
  return text.empty() ? "" : "“" + text + "”";
}

std::string small_print(const Scene& scene) {
  using Topic = WordedRule::Topic;
  std::vector<std::string> texts;
  for (const WordedRule& rule : rules_in_words(scene.puzzle)) {
    const bool of_words =
        rule.topic == Topic::aim && !scene.puzzle.spells.empty() && scene.path.empty();
    if (of_words || rule.topic == Topic::move || rule.topic == Topic::lists ||
        rule.topic == Topic::rays)
      texts.push_back(rule.text);
  }
  return joined(texts, " ");
}

}  // namespace leaper::draw
