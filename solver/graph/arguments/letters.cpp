// The slips that keep a word tour from spelling its text, whatever the path.

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "graph/arguments/arguments.hpp"
#include "rules/words.hpp"

namespace leaper::arguments {
namespace {

Refutation missing_label(const Evidence& evidence, const Spelling& spelling) {
  const auto bare = std::ranges::find(spelling.on_node, Spelling::unlabelled);
  if (bare == spelling.on_node.end()) return std::nullopt;
  return fmt::format("{} has no label, so no part of the text can lie there",
                     evidence.name(bare - spelling.on_node.begin()));
}

/// Text and board are equally long, so if one letter is short, another is spare.
Refutation other_letters(const Evidence& evidence, const Spelling& spelling) {
  std::vector<int> surplus(spelling.names.size());
  for (const int letter : spelling.on_node) ++surplus[letter];
  for (const int letter : spelling.of_number) --surplus[letter];
  const auto [least, most] = std::ranges::minmax_element(surplus);
  if (*most == 0) return std::nullopt;
  const int spare = most - surplus.begin();
  const auto& on_node = spelling.on_node;
  const std::string where =
      std::ranges::count(on_node, spare) > 1
          ? ""
          : ", in " + evidence.name(std::ranges::find(on_node, spare) - on_node.begin());
  return fmt::format("for the text, the board has {} {} too few and {} {} too many{}", -*least,
                     in_quotes(spelling.names[least - surplus.begin()]), *most,
                     in_quotes(spelling.names[spare]), where);
}

Refutation clue_on_other_letter(const Evidence& evidence, const Spelling& spelling) {
  for (const int node : evidence.holders) {
    if (node == Graph::none || spelling.allows(node, evidence.clues[node])) continue;
    return fmt::format("{} is on {}, but the text has {} there", evidence.clue_name(node),
                       in_quotes(spelling.names[spelling.on_node[node]]),
                       in_quotes(spelling.names[spelling.of_number[evidence.clues[node]]]));
  }
  return std::nullopt;
}

Refutation letters_apart(const Evidence& evidence, const Spelling& spelling) {
  std::set<std::pair<int, int>> moves;
  for (int node = 0; node < evidence.size(); ++node) {
    for (const int next : evidence.graph.successors(node))
      moves.emplace(spelling.on_node[node], spelling.on_node[next]);
  }
  for (int number = 1; number < evidence.size(); ++number) {
    const std::pair step(spelling.of_number[number - 1], spelling.of_number[number]);
    if (moves.contains(step)) continue;
    return fmt::format("no move leads from {} to {}, which are {} and {} in the text",
                       in_quotes(spelling.names[step.first]),
                       in_quotes(spelling.names[step.second]), number, number + 1);
  }
  return std::nullopt;
}

}  // namespace

Refutation misspelled(const Evidence& evidence) {
  if (!evidence.problem.spelling) return std::nullopt;
  for (const auto slip : {missing_label, other_letters, clue_on_other_letter, letters_apart}) {
    if (Refutation why = slip(evidence, *evidence.problem.spelling)) return why;
  }
  return std::nullopt;
}

}  // namespace leaper::arguments
