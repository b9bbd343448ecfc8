#include "design/wording.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <fmt/format.h>

#include "logic/phrases.hpp"

namespace leaper::designing {
namespace {

std::string clue_text(const Puzzle& puzzle, Cell cell, int number) {
  return fmt::format("{}{} in {}", puzzle.waypoints ? "waypoint " : "", number, to_string(cell));
}

std::string clue_text(const Puzzle& puzzle, Cell cell) {
  return clue_text(puzzle, cell, puzzle.clues.at(cell));
}

/// "between waypoints 7 and 8": where a solution passes the cell of a wrong waypoint.
std::string turn_text(const Slip& slip, int node, const Puzzle& puzzle, const MoveGraph& graph) {
  std::vector<int> before;
  std::vector<int> after;
  bool is_past = false;
  for (const int other : slip.solution) {
    is_past = is_past || other == node;
    const auto clue = puzzle.clues.find(graph.cell(other));
    if (clue == puzzle.clues.end() || contains(slip.givens, {other})) continue;
    (is_past ? after : before).push_back(clue->second);
  }
  return fmt::format("between waypoints {} and {}", before.back(), after.front());
}

/// What the solution has in place of the slip's clues: "that cell holds 31".
std::vector<std::string> instead_text(const Mend& mend, const Puzzle& puzzle) {
  const MoveGraph& graph = *mend.problem.graph;
  const std::vector<int> places = places_in(mend.slip.solution);
  std::vector<std::string> parts;
  for (const auto& [wrong, node] : mend.corrections) {
    if (!wrong.is_clue()) continue;
    const Cell cell = graph.cell(wrong.node);
    const std::string name = mend.corrections.size() == 1 ? "that cell" : to_string(cell);
    if (puzzle.waypoints) {
      parts.push_back(
          fmt::format("{} comes {}", name, turn_text(mend.slip, wrong.node, puzzle, graph)));
      continue;
    }
    parts.push_back(fmt::format("{} holds {}", name, places[wrong.node] + 1));
    if (node != wrong.node && node != Correction::dropped) {
      parts.push_back(
          fmt::format("{} is in {}", puzzle.clues.at(cell), to_string(graph.cell(node))));
    }
  }
  return parts;
}

std::string mend_text(const Mend& mend, const Puzzle& puzzle) {
  const MoveGraph& graph = *mend.problem.graph;
  const std::string givens = givens_text(givens_in(puzzle, graph, mend.slip.givens), puzzle);
  if (mend.slip.kind == Slip::Kind::swap) {
    return fmt::format("With {} swapped there is a solution.", givens);
  }
  if (mend.slip.kind == Slip::Kind::moved_end) {
    const auto& [wrong, node] = mend.corrections.front();
    const std::string_view verb = node == mend.slip.solution.front() ? "starts" : "ends";
    if (node == wrong.node) return fmt::format("There is a solution that {} on {}.", verb, givens);
    return fmt::format("There is a solution that {} in {}, and not on {}.", verb,
                       to_string(graph.cell(node)), givens);
  }
  const std::vector<std::string> instead = instead_text(mend, puzzle);
  return fmt::format("Without {} there is a solution{}{}.", givens,
                     instead.empty() ? "" : ", in which ", listed(instead));
}

}  // namespace

std::string givens_text(const Givens& givens, const Puzzle& puzzle) {
  std::multimap<int, Cell> by_number;
  for (const auto& [cell, number] : givens.clues) by_number.emplace(number, cell);
  std::vector<std::string> items;
  items.reserve(givens.size());
  for (const auto& [number, cell] : by_number) items.push_back(clue_text(puzzle, cell, number));
  for (const CellPair& link : givens.links) {
    items.push_back(fmt::format("the link {}-{}", to_string(link.first), to_string(link.second)));
  }
  for (const Cell cell : givens.allowed) {
    items.push_back(
        fmt::format("the mark \"{}\" in {}", puzzle.allowed.at(cell).text(), to_string(cell)));
  }
  for (const int number : givens.rays) {
    items.push_back(fmt::format("the ray of {} ({})", number, to_string(puzzle.rays.at(number))));
  }
  return listed(items);
}

std::string arrows_text(const std::vector<Cell>& arrows) {
  return fmt::format("the arrow{} in {}", arrows.size() > 1 ? "s" : "", listed(arrows));
}

std::string mends_text(const std::vector<Mend>& mends, const Puzzle& puzzle) {
  if (mends.empty()) return "";
  std::string text = mend_text(mends.front(), puzzle);
  GivenSet others;
  for (const Mend& mend : std::span(mends).subspan(1)) {
    const Slip& slip = mend.slip;
    if (slip.kind == Slip::Kind::stray && slip.givens.size() == 1) others.push_back(slip.givens[0]);
  }
  if (others.empty()) return text;
  return fmt::format("{} There is also one without {}{}.", text,
                     others.size() > 1 ? "any one of " : "",
                     givens_text(givens_in(puzzle, *mends.front().problem.graph, others), puzzle));
}

ClueMend clue_mend(const Mend& mend, const Puzzle& puzzle) {
  const MoveGraph& graph = *mend.problem.graph;
  Puzzle mended = puzzle;
  write_back(mend.problem, mend.slip.solution, mended);
  ClueMend result;
  for (const auto& [cell, number] : puzzle.clues) result.edits[cell] = 0;
  for (const auto& [cell, number] : mended.clues) result.edits[cell] = number;
  std::erase_if(result.edits, [&](const auto& edit) {
    return puzzle.clues.contains(edit.first) && puzzle.clues.at(edit.first) == edit.second;
  });
  std::vector<std::string> parts;
  for (const auto& [wrong, node] : mend.corrections) {
    const Cell cell = result.cells.emplace_back(graph.cell(wrong.node));
    const std::string clue = clue_text(puzzle, cell);
    if (node == Correction::dropped) {
      parts.push_back("remove " + clue);
    } else if (node != wrong.node) {
      parts.push_back(fmt::format("move {} to {}", clue, to_string(graph.cell(node))));
    } else if (result.edits.contains(cell)) {
      parts.push_back(fmt::format("change {} to {}", clue, mended.clues.at(cell)));
    } else {
      parts.push_back("renumber the waypoints around " + to_string(cell));
    }
  }
  if (mend.slip.kind == Slip::Kind::swap) {
    parts = {"swap " + givens_text(givens_in(puzzle, graph, mend.slip.givens), puzzle)};
  }
  result.text = listed(parts);
  result.text[0] = static_cast<char>(std::toupper(result.text[0]));
  return result;
}

std::vector<std::string> changes_text(const Puzzle& before, const Repair& repair,
                                      const std::vector<Correction>& corrections,
                                      const MoveGraph& graph) {
  if (!repair.puzzle) return {};
  const Clues& clues = repair.puzzle->clues;
  Givens removed = repair.removed;
  Givens added = repair.added;
  for (auto& [cell, number] : added.clues) number = clues.at(cell);
  const bool is_renumbered = std::ranges::any_of(before.clues, [&](const auto& clue) {
    return !removed.clues.contains(clue.first) && clues.at(clue.first) != clue.second;
  });

  std::vector<std::string> changes;
  for (const auto& [wrong, node] : corrections) {
    if (node == Correction::dropped) continue;
    const Cell from = graph.cell(wrong.node);
    const Cell to = graph.cell(node);
    if (!removed.clues.contains(from) || added.clues.erase(to) == 0) continue;
    removed.clues.erase(from);
    const std::string old = clue_text(before, from);
    const auto is_swapped = [&, here = wrong.node, there = node](const Correction& other) {
      return other.wrong.node == there && other.node == here && added.clues.contains(from);
    };
    if (from == to) {
      changes.push_back(fmt::format("changed {} to {}", old, clues.at(to)));
    } else if (std::ranges::any_of(corrections, is_swapped)) {
      changes.push_back("swapped " +
                        givens_text({{*before.clues.find(from), *before.clues.find(to)}}, before));
      removed.clues.erase(to);
      added.clues.erase(from);
    } else {
      changes.push_back(fmt::format("moved {} to {}", old, to_string(to)));
    }
  }
  if (!removed.empty()) changes.push_back("removed " + givens_text(removed, before));
  if (!added.empty()) {
    const bool is_choice = repair.verdict == Verdict::multiple;
    changes.push_back(fmt::format("added {}{}", givens_text(added, before),
                                  is_choice ? ", as there was more than one solution" : ""));
  }
  if (is_renumbered) changes.emplace_back("renumbered the waypoints in the order of the path");
  return changes;
}

}  // namespace leaper::designing
