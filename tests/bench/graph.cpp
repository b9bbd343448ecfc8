// Prints each puzzle of standard input as a move graph, so that a peer need not know the rules.

#include <iostream>

#include <nlohmann/json.hpp>

#include "leaper/formats.hpp"

#include "graph/problem.hpp"
#include "rules/default_piece.hpp"

int main() {  // NOLINT(bugprone-exception-escape): one should end the run.
  using namespace leaper;
  PuzzleReader reader(std::cin, "stdin");
  while (const std::optional<Entry> entry = reader.next()) {
    const Problem problem = compile(entry->puzzle.value(), numbered_piece(*entry->puzzle));
    std::vector<int> moves;
    for (int node = 0; node < problem.size(); ++node) {
      for (const int next : problem.graph->successors(node))
        moves.insert(moves.end(), {node, next});
    }
    std::vector<int> links;
    for (const auto& [a, b] : problem.links) links.insert(links.end(), {a, b});
    const nlohmann::json graph{{"clues", problem.clues},
                               {"closed", problem.closed},
                               {"moves", moves},
                               {"links", links},
                               {"waypoints", problem.waypoints}};
    std::cout << graph << '\n';
  }
}
