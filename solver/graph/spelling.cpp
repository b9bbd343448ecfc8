#include "graph/spelling.hpp"

#include <map>

#include "rules/labels.hpp"
#include "support/graphemes.hpp"

namespace leaper {

Spelling::Spelling(const Puzzle& puzzle, const MoveGraph& graph)
    : on_node(graph.size(), unlabelled) {
  std::map<std::string, int> letters;
  const auto letter_of = [&](const std::string& label) {
    const auto [entry, is_new] = letters.emplace(caseless(label), names.size());
    if (is_new) names.push_back(shown_label(label));
    return entry->second;
  };
  for (const auto& [cell, label] : puzzle.labels) on_node[graph.node(cell)] = letter_of(label);
  for (const std::string& label : puzzle.spells) of_number.push_back(letter_of(label));
}

}  // namespace leaper
