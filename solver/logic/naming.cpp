#include "logic/naming.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/phrases.hpp"
#include "rules/default_piece.hpp"

namespace leaper::logic {

Naming::Naming(const Puzzle& given, const SolvedPuzzle& puzzle)
    : given_(given), puzzle_(puzzle), moves_(given.board, numbered_piece(given)) {
  for (int node = 0; node < puzzle.size(); ++node) {
    nodes_[puzzle.cells[node]] = node;
    for (const BlockedLeap& leap : moves_.blocked_leaps(puzzle.cells[node])) {
      blocked_leaps_.push_back(leap);
    }
  }
}

int Naming::node_at(Cell cell) const {
  const auto found = nodes_.find(cell);
  return found == nodes_.end() ? none : found->second;
}

std::vector<int> Naming::in_reading_order(std::vector<int> nodes) const {
  std::sort(nodes.begin(), nodes.end(),
            [this](int a, int b) { return puzzle_.cells[a] < puzzle_.cells[b]; });
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  return nodes;
}

std::pair<Path, Path> Naming::take_cells() {
  std::erase_if(named_, [this](Cell cell) { return excluded_.contains(cell); });
  std::pair taken(Path(named_.begin(), named_.end()), Path(excluded_.begin(), excluded_.end()));
  named_.clear();
  excluded_.clear();
  return taken;
}

std::string Naming::cell(int node) {
  rest_on(puzzle_.cells[node]);
  return to_string(puzzle_.cells[node]);
}

std::string Naming::cells(const std::vector<int>& nodes, std::string_view last) {
  std::vector<std::string> names;
  for (const int node : in_reading_order(nodes)) names.push_back(cell(node));
  return listed(names, last);
}

std::string Naming::spot(const Notes& notes, int node) {
  if (notes.counts_moves()) {
    return notes.is_empty(node) ? cell(node) : number(notes, notes.number_in(node));
  }
  return puzzle_.rank_of(node) == none ? cell(node) : waypoint(puzzle_.rank_of(node));
}

std::string Naming::line_ends(const Notes& notes, const std::vector<int>& nodes) {
  std::vector<std::string> names;
  for (const int node : in_reading_order(nodes)) {
    exclude(node);
    const std::string nearest = waypoint(notes.lines()[node].waypoint);
    names.push_back(puzzle_.rank_of(node) != none
                        ? nearest
                        : fmt::format("{}, on the line from {}", cell(node), nearest));
  }
  return fmt::to_string(fmt::join(names, ", nor to "));
}

std::string Naming::far_ends(const Notes& notes, const std::vector<int>& ways,
                             std::string_view last) {
  std::map<Cell, int> sorted;
  for (const int way : ways) sorted[puzzle_.cells[puzzle_.to(way)]] = way;
  std::vector<std::string> names;
  names.reserve(sorted.size());
  for (const auto& [at, way] : sorted)
    names.push_back(spot(notes, puzzle_.to(way)) + remark({way}));
  return listed(names, last);
}

std::string Naming::number(const Notes& notes, int number) {
  if (!notes.is_missing(number)) rest_on(puzzle_.cells[notes.node_of(number)]);
  if (!notes.counts_moves()) return fmt::format("the line's {} cell", ordinal(number));
  return std::to_string(puzzle_.shown(number));
}

std::string Naming::numbers(const std::vector<int>& numbers, std::string_view last) const {
  std::vector<int> shown;
  shown.reserve(numbers.size());
  for (const int number : numbers) shown.push_back(puzzle_.shown(number));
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

std::string Naming::ordinal(int number) const {
  const int shown = puzzle_.shown(number);
  const int units = shown / 10 % 10 == 1 ? 0 : shown % 10;
  return fmt::format("{}{}", shown,
                     units == 1   ? "st"
                     : units == 2 ? "nd"
                     : units == 3 ? "rd"
                                  : "th");
}

std::string Naming::placing(const Notes& notes, const Fact& fact) {
  if (notes.counts_moves()) {
    return fmt::format("{} goes in {}", number(notes, fact.what), cell(fact.node));
  }
  return fmt::format("{} is {}", spot(notes, fact.node), number(notes, fact.what));
}

std::string Naming::span(const Notes& notes, const Stretch& stretch) {
  const int low = puzzle_.reversed ? stretch.above : stretch.below;
  const int high = puzzle_.reversed ? stretch.below : stretch.above;
  if (low == none && high == none) return "over the board";
  if (low == none) return "before " + number(notes, high);
  if (high == none) return "after " + number(notes, low);
  return fmt::format("from {} to {}", number(notes, low), number(notes, high));
}

std::string Naming::waypoint(int rank) {
  const Cell at = puzzle_.cells[puzzle_.waypoints[rank]];
  rest_on(at);
  return fmt::format("waypoint {}", given_.clues.at(at));
}

std::vector<std::string> Naming::detours(const std::vector<int>& ways) {
  if (given_.board.wrap == Wrap::none && given_.board.arrows.empty()) return {};
  std::set<Cell> arrows;
  bool wraps = false;
  for (const int either : ways) {
    const int way = puzzle_.is_move(either) ? either : back(either);
    const Cell from = puzzle_.cells[puzzle_.from(way)];
    const Cell to = puzzle_.cells[puzzle_.to(way)];
    std::optional<Move> move = moves_.between(from, to);
    // Only a hop over the trail is left.
    if (!move) move = moves_.between_with_trail(from, to, [](Cell) { return true; });
    if (!move) continue;
    if (move->landing != move->to) arrows.insert(move->landing);
    wraps = wraps || move->unwrapped != move->landing;
  }
  std::vector<std::string> parts;
  if (wraps) parts.emplace_back("across the edge");
  if (!arrows.empty()) {
    named_.insert(arrows.begin(), arrows.end());
    parts.push_back(fmt::format("by the {} in {}", arrows.size() == 1 ? "arrow" : "arrows",
                                listed(Path(arrows.begin(), arrows.end()))));
  }
  return parts;
}

std::string Naming::remark(const std::vector<int>& ways) {
  const std::vector<std::string> parts = detours(ways);
  return parts.empty() ? "" : fmt::format(" ({})", listed(parts));
}

std::string Naming::route_remark(const Notes& notes, const Stretch& stretch) {
  const Reach& reach = notes.reach();
  std::vector<int> ways;
  bool has_ray = false;
  for (int index = 0; index < stretch.length; ++index) {
    const int number = stretch.number(index);
    has_ray = has_ray || given_.rays.contains(puzzle_.shown(number));
    const auto holds = [&](int node, int side) {
      const int other = puzzle_.beside(number, side);
      return other != none && reach.has(node, other);
    };
    reach.places().for_each(number, [&](int node) {
      for (const auto [way, to] : puzzle_.ways(node)) {
        if (notes.lines().leads_out(way) && holds(to, 1)) ways.push_back(way);
        if (index == 0 && notes.lines().leads_in(way) && holds(to, -1)) ways.push_back(back(way));
      }
    });
  }
  std::sort(ways.begin(), ways.end());
  ways.erase(std::unique(ways.begin(), ways.end()), ways.end());

  std::vector<std::string> parts = detours(ways);
  if (!parts.empty()) parts = {"counting moves " + listed(parts)};
  std::vector<std::string> rules;
  if (!given_.spells.empty()) rules.emplace_back("the letters of the text");
  if (has_ray) rules.emplace_back("the rays");
  if (!given_.allowed.empty()) rules.emplace_back("the allowed numbers");
  if (puzzle_.has_trail()) rules.emplace_back("the trail");
  if (!blocked_leaps_.empty()) rules.emplace_back("the legs that thieves block");
  if (!rules.empty()) parts.push_back("minding " + listed(rules));
  return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", and "));
}

std::vector<Naming::Hobble> Naming::hobbles(const Notes& notes, int node, int direction) const {
  std::vector<Hobble> found;
  for (const BlockedLeap& leap : blocked_leaps_) {
    if ((direction > 0 ? leap.from : leap.to) != puzzle_.cells[node]) continue;
    const int other = node_at(direction > 0 ? leap.to : leap.from);
    const int way = puzzle_.way_between(node, other);
    const bool has_other_move = way != none && puzzle_.is_move(direction > 0 ? way : back(way));
    if (notes.is_empty(other) && !has_other_move) found.push_back({other, leap.leg});
  }
  return found;
}

}  // namespace leaper::logic
