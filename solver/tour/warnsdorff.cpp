#include "tour/warnsdorff.hpp"

#include <limits>

namespace leaper {
namespace {

struct Branch {
  std::size_t mark = 0;
  int head = 0;
  int edge = 0;
};

/// The open edge to the neighbour that has the fewest edges to spare.
int tightest_edge(const EdgeChoices& choices, int head) {
  int best = Graph::none;
  int fewest = std::numeric_limits<int>::max();
  for (const auto& [to, edge] : choices.graph().arcs(head)) {
    const int ways = choices.open_edges(to) - choices.need(to);
    if (choices.uses()[edge] == Use::open && ways < fewest) {
      best = edge;
      fewest = ways;
    }
  }
  return best;
}

/// `wanted` if it needs an edge, otherwise the nearest node along its path that does.
int head_near(const EdgeChoices& choices, int wanted, int behind) {
  while (choices.need(wanted) == 0) {
    for (const auto& [to, edge] : choices.graph().arcs(wanted)) {
      if (choices.uses()[edge] != Use::taken || to == behind) continue;
      behind = wanted;
      wanted = to;
      break;
    }
  }
  return wanted;
}

}  // namespace

Outcome backtrack_by_warnsdorff(EdgeChoices& choices, int origin, int patience, Meter& meter) {
  std::vector<Branch> branches;
  int head = origin;
  int behind = Graph::none;
  while (!choices.complete()) {
    if (patience < 0 || meter.exhausted()) {
      if (!branches.empty()) choices.undo(branches.front().mark);
      return Outcome::unknown;
    }
    const std::uint64_t work = choices.work();
    head = head_near(choices, head, behind);
    const int edge = tightest_edge(choices, head);
    branches.push_back({choices.mark(), head, edge});
    behind = head;
    head = choices.graph().across(edge, head);
    for (bool alive = choices.decide(edge, Use::taken); !alive; --patience) {
      if (branches.empty()) return Outcome::none;
      const Branch branch = branches.back();
      branches.pop_back();
      choices.undo(branch.mark);
      head = branch.head;
      alive = choices.decide(branch.edge, Use::cut);
    }
    meter.spend(1 + (choices.work() - work) / 8);
  }
  return Outcome::found;
}

}  // namespace leaper
