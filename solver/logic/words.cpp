#include "logic/words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "logic/phrases.hpp"

namespace leaper::logic {

void Words::follow(std::span<const Fact> facts) {
  if (facts.front().kind == Fact::Kind::place) plain_.write(facts);
}

std::vector<Cell> Words::take_cells() {
  std::vector<Cell> taken(named_.begin(), named_.end());
  named_.clear();
  return taken;
}

std::string Words::cell(int node) {
  named_.insert(network_.cells[node]);
  return to_string(network_.cells[node]);
}

std::string Words::cells(const std::vector<int>& nodes, std::string_view last) {
  std::set<Cell> sorted;
  for (const int node : nodes) sorted.insert(network_.cells[node]);
  named_.insert(sorted.begin(), sorted.end());
  return listed(Path(sorted.begin(), sorted.end()), last);
}

std::string Words::far_ends(const Notes& notes, const std::vector<int>& ways,
                            std::string_view last) {
  std::map<Cell, int> sorted;
  for (const int way : ways) sorted[network_.cells[network_.ways[way].to]] = network_.ways[way].to;
  std::vector<std::string> names;
  names.reserve(sorted.size());
  for (const auto& [at, node] : sorted) names.push_back(spot(notes, node));
  return listed(names, last);
}

std::string Words::spot(const Notes& notes, int node) {
  // Beside waypoints, a bare number could be taken for one of them.
  if (notes.is_empty(node) || !notes.counts_moves()) return cell(node);
  return number(notes, notes.number_in(node));
}

std::string Words::number(const Notes& notes, int number) {
  if (!notes.is_missing(number)) named_.insert(network_.cells[notes.node_of(number)]);
  return std::to_string(network_.shown(number));
}

std::string Words::numbers(const std::vector<int>& numbers, std::string_view last) const {
  std::vector<int> shown;
  shown.reserve(numbers.size());
  for (const int number : numbers) shown.push_back(network_.shown(number));
  std::sort(shown.begin(), shown.end());
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < shown.size();) {
    std::size_t end = first + 1;
    while (end < shown.size() && shown[end] == shown[end - 1] + 1) ++end;
    const bool is_run = end - first > 2;
    parts.push_back(is_run ? fmt::format("{} to {}", shown[first], shown[end - 1])
                           : std::to_string(shown[first]));
    first = is_run ? end : first + 1;
  }
  return listed(parts, last);
}

std::string Words::span(const Notes& notes, const Stretch& stretch) {
  const int low = network_.reversed ? stretch.above : stretch.below;
  const int high = network_.reversed ? stretch.below : stretch.above;
  if (low == none && high == none) return "over the board";
  if (low == none) return "before " + number(notes, high);
  if (high == none) return "after " + number(notes, low);
  return fmt::format("from {} to {}", number(notes, low), number(notes, high));
}

std::string Words::waypoint(int rank) {
  const Cell at = network_.cells[network_.waypoints[rank]];
  named_.insert(at);
  return fmt::format("waypoint {}", clues_.at(at));
}

}  // namespace leaper::logic
