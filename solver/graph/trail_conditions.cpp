#include "graph/trail_conditions.hpp"

#include <tuple>

namespace leaper {

void TrailConditions::add_way(int to, std::span<const int> later, int earlier) {
  int first = static_cast<int>(nodes_.size());
  if (!present_.empty()) {
    const int start = present_.back().first_later;
    const std::span<const int> last = std::span(nodes_).subspan(start);
    if (last.size() <= later.size() && std::ranges::equal(last, later.first(last.size()))) {
      first = start;
    }
  }
  nodes_.insert(nodes_.end(), later.begin() + (std::ssize(nodes_) - first), later.end());
  present_.push_back({to, first, static_cast<int>(later.size()), earlier});
}

bool TrailConditions::implies(const Way& way, const Way& weaker) const {
  const std::span<const int> later = later_of(way);
  const auto is_later = [&](int node) { return std::ranges::find(later, node) != later.end(); };
  return (weaker.earlier == Graph::none || weaker.earlier == way.earlier) &&
         std::ranges::all_of(later_of(weaker), is_later);
}

void TrailConditions::end_node() {
  // Of two ways to one node, the weaker comes first, so that the other can be left out.
  std::ranges::sort(present_, {}, [](const Way& way) {
    return std::tuple(way.to, way.later_count, way.earlier, way.first_later);
  });
  int to = Graph::none;
  bool is_free = false;
  for (const Way& way : present_) {
    if (way.to != to) {
      to = way.to;
      is_free = way.later_count == 0 && way.earlier == Graph::none;
      starts_.push_back(static_cast<int>(kept_.size()));
    }
    const auto is_weaker = [&](const Way& other) { return implies(way, other); };
    if (!is_free && std::none_of(kept_.begin() + starts_.back(), kept_.end(), is_weaker)) {
      kept_.push_back(way);
    }
  }
  present_.clear();
}

void TrailConditions::finish() {
  starts_.push_back(static_cast<int>(kept_.size()));
  conditions_.reserve(kept_.size());
  for (const Way& way : kept_) conditions_.push_back({later_of(way), way.earlier});
  kept_ = std::vector<Way>();
}

}  // namespace leaper
