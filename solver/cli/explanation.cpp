#include "cli/explanation.hpp"

#include <fmt/core.h>

#include "cli/grid_text.hpp"
#include "logic/phrases.hpp"

namespace leaper::cli {
namespace {

bool is_exact_count(const Explanation& why) {
  return why.complete && why.solution_count < solution_count_cap;
}

std::string multiple_text(const Puzzle& puzzle, const Explanation& why) {
  const std::string_view bound = is_exact_count(why) ? "" : "at least ";
  const std::set<Cell> in_doubt(why.in_doubt.begin(), why.in_doubt.end());
  std::string text =
      fmt::format("It has {0}{1} solutions, and {0}these {2} cells are in doubt.\n\n{3}", bound,
                  why.solution_count, in_doubt.size(), grid_text(puzzle, Clues{}, in_doubt));
  if (why.suggested.empty()) return text;
  return fmt::format("{}\nTo make it unique, add {}.\n", text,
                     additions_text(why.suggested, puzzle));
}

std::string none_text(const Explanation& why) {
  if (why.conflict.empty()) return "No path covers this board, whatever the clues.\n";
  if (why.conflict.clues.size() + why.conflict.links.size() == 1) {
    return fmt::format("No path can have {}.\n", givens_text(why.conflict));
  }
  return fmt::format(
      "These conflict: {}.\n{}", givens_text(why.conflict),
      why.complete ? "Without any one of them, the others can stand together.\n" : "");
}

std::string unique_text(const Explanation& why) {
  if (why.redundant.empty()) return why.complete ? "It is minimal: no clue can go.\n" : "";
  return fmt::format("Redundant, though perhaps not all at once: {}.\n",
                     givens_text(why.redundant));
}

std::string explanation_text(const Puzzle& puzzle, const Explanation& why) {
  const std::string text = why.verdict == Verdict::multiple ? multiple_text(puzzle, why)
                           : why.verdict == Verdict::none   ? none_text(why)
                           : why.verdict == Verdict::unique ? unique_text(why)
                                                            : "";
  return why.complete ? text : text + "Stopped before the explanation was complete.\n";
}

void add_fields(const Explanation& why, Record& record) {
  record.set("explained", why.complete);
  if (why.verdict == Verdict::none) record.set("conflict", givens_records(why.conflict));
  if (why.verdict == Verdict::unique) record.set("redundant", givens_records(why.redundant));
  if (why.verdict != Verdict::multiple) return;
  record.set("solution_count", why.solution_count).set("count_is_exact", is_exact_count(why));
  record.set("in_doubt", why.in_doubt).set("suggested", givens_records(why.suggested));
}

}  // namespace

std::string givens_text(const Givens& givens) {
  std::map<int, Cell> by_number;
  for (const auto& [cell, number] : givens.clues) by_number[number] = cell;
  std::vector<std::string> items;
  items.reserve(by_number.size() + givens.links.size());
  for (const auto& [number, cell] : by_number) {
    items.push_back(fmt::format("{} in {}", number, to_string(cell)));
  }
  for (const CellPair& link : givens.links) {
    items.push_back(fmt::format("the link {}-{}", to_string(link.first), to_string(link.second)));
  }
  return listed(items);
}

std::vector<Record> givens_records(const Givens& givens) {
  std::vector<Record> records;
  for (const auto& [cell, number] : givens.clues) {
    records.emplace_back().set("cell", cell).set("number", number);
  }
  for (const CellPair& link : givens.links) {
    records.emplace_back().set("link", std::vector{link.first, link.second});
  }
  return records;
}

std::string additions_text(const Givens& givens, const Puzzle& puzzle) {
  return (puzzle.waypoints ? "waypoints where the path has " : "") + givens_text(givens);
}

void add_explanation(const Task& task, Answer& answer) {
  if (answer.status == "unknown") return;
  const auto why = std::make_shared<Explanation>(explain(task.puzzle, task.limits));
  answer.fields = [why, own = std::move(answer.fields)](Record& record) {
    own(record);
    add_fields(*why, record);
  };
  answer.text = [&task, why, own = std::move(answer.text)] {
    return own() + '\n' + explanation_text(task.puzzle, *why);
  };
}

}  // namespace leaper::cli
