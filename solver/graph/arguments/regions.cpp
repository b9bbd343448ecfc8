// A gap, the missing numbers between two clues, takes a path of blank cells. So it lies wholly in
// one region, a connected set of blank cells, and each region is filled exactly by its gaps.

#include <algorithm>
#include <cstdlib>

#include <boost/dynamic_bitset.hpp>
#include <fmt/format.h>

#include "graph/arguments/arguments.hpp"
#include "graph/breadth_first.hpp"
#include "rules/words.hpp"

namespace leaper::arguments {
namespace {

struct Gap {
  /// The clues before and after it. Graph::none at an end of the tour.
  int from = Graph::none;
  int to = Graph::none;
  int length = 0;
};

/// Also the gaps of no length. None if there is no clue.
std::vector<Gap> gaps_of(const Evidence& evidence) {
  std::vector<Gap> gaps(1);
  for (const int node : evidence.holders) {
    if (node == Graph::none) {
      ++gaps.back().length;
    } else {
      gaps.back().to = node;
      gaps.push_back({.from = node});
    }
  }
  if (gaps.size() == 1) return {};
  if (evidence.problem.closed) {
    gaps.front().from = gaps.back().from;
    gaps.front().length += gaps.back().length;
    gaps.pop_back();
  }
  return gaps;
}

/// Shares the gaps among the regions, as far as that is forced.
class RegionPacking {
 public:
  RegionPacking(const Evidence& evidence, const std::vector<Gap>& gaps)
      : evidence_(evidence), region_of_(evidence.size(), Graph::none) {
    find_regions();
    for (const Gap& gap : gaps) {
      if (gap.length > 0) open_.push_back({gap, colour_surplus(gap), regions_beside(gap)});
    }
  }

  Refutation run() {
    for (const OpenGap& gap : open_) {
      if (Refutation why = too_long(gap)) return why;
    }
    for (std::size_t before = 0; before != open_.size();) {
      before = open_.size();
      for (OpenGap& gap : open_) {
        const int any = gap.regions.front();
        std::erase_if(gap.regions, [&](int region) { return regions_[region].room < gap.length; });
        if (gap.regions.empty()) return too_small(regions_[any]);
        if (gap.regions.size() > 1) continue;
        regions_[gap.regions.front()].room -= gap.length;
        regions_[gap.regions.front()].surplus -= gap.surplus;
      }
      std::erase_if(open_, [](const OpenGap& gap) { return gap.regions.size() == 1; });
    }
    for (const OpenGap& gap : open_) {
      for (const int region : gap.regions) regions_[region].candidates.push_back(&gap);
    }
    std::ranges::stable_sort(regions_, {}, &Region::size);  // A small one is the plainest reason.
    for (const Region& region : regions_) {
      if (Refutation why = unfilled(region)) return why;
    }
    return std::nullopt;
  }

 private:
  struct OpenGap : Gap {
    /// How many more of its cells have colour 0 than colour 1.
    int surplus = 0;
    std::vector<int> regions;
  };
  struct Region {
    int node = 0;
    int size = 0;
    /// The cells, and their surplus of colour 0, that the forced gaps leave.
    int room = 0;
    int surplus = 0;
    std::vector<const OpenGap*> candidates;
  };

  int colour_sign(int node) const {
    return evidence_.shape.colours.empty() ? 0 : 1 - 2 * evidence_.shape.colours[node];
  }
  int colour_surplus(const Gap& gap) const {
    return -colour_sign(gap.from != Graph::none ? gap.from : gap.to) * (gap.length % 2);
  }

  void find_regions() {
    const Graph& graph = evidence_.graph.undirected();
    BreadthFirst search(graph.size());
    for (int start = 0; start < graph.size(); ++start) {
      if (!evidence_.is_blank(start) || region_of_[start] != Graph::none) continue;
      Region region{.node = start};
      for (search.restart(start); !search.done();) {
        const int node = search.next();
        region_of_[node] = static_cast<int>(regions_.size());
        region.room = ++region.size;
        region.surplus += colour_sign(node);
        for (const Graph::Arc& arc : graph.arcs(node)) {
          if (evidence_.is_blank(arc.to)) search.add(arc.to);
        }
      }
      regions_.push_back(region);
    }
  }

  std::vector<int> regions_beside(const Gap& gap) const {
    const MoveGraph& graph = evidence_.graph;
    std::vector<int> found;
    for (const int node :
         gap.from != Graph::none ? graph.successors(gap.from) : graph.predecessors(gap.to)) {
      const int region = region_of_[node];
      if (region == Graph::none || std::ranges::find(found, region) != found.end()) continue;
      const auto is_inside = [&](int other) { return region_of_[other] == region; };
      if (gap.to == Graph::none || std::ranges::any_of(graph.predecessors(gap.to), is_inside)) {
        found.push_back(region);
      }
    }
    return found;
  }

  Refutation too_long(const OpenGap& gap) const {
    int largest = 0;
    for (const int region : gap.regions) largest = std::max(largest, regions_[region].size);
    if (largest >= gap.length) return std::nullopt;
    const std::string where = gap.from == Graph::none ? "before " + evidence_.clue_name(gap.to)
                              : gap.to == Graph::none || gap.to == gap.from
                                  ? "after " + evidence_.clue_name(gap.from)
                                  : fmt::format("between {} and {}", evidence_.clue_name(gap.from),
                                                evidence_.clue_name(gap.to));
    return fmt::format("{} must come {}, but there is room for {}", counted(gap.length, "cell"),
                       where, largest == 0 ? "none" : fmt::format("only {}", largest));
  }

  std::string fenced(const Region& region) const {
    const std::string cell = evidence_.name(region.node);
    if (region.size == 1) return fmt::format("{} is fenced off", cell);
    return fmt::format("{} cells are fenced off around {}", region.size, cell);
  }

  std::string too_small(const Region& region) const {
    return fenced(region) + ", and more numbers than that have nowhere else to go";
  }

  Refutation unfilled(const Region& region) const {
    boost::dynamic_bitset<> sums(region.room + 1, 1);
    int least_surplus = 0;
    int most_surplus = 0;
    for (const OpenGap* gap : region.candidates) {
      sums |= sums << gap->length;
      (gap->surplus < 0 ? least_surplus : most_surplus) += gap->surplus;
    }
    if (!sums[region.room]) {
      return fmt::format("{}, and no runs of missing numbers that can go there add up to {}",
                         fenced(region), region.size);
    }
    if (region.surplus >= least_surplus && region.surplus <= most_surplus) return std::nullopt;
    return fenced(region) +
           ", and as every move changes colour, the numbers that can go there would miss a cell of "
           "one colour";
  }

  const Evidence& evidence_;
  std::vector<int> region_of_;
  std::vector<Region> regions_;
  std::vector<OpenGap> open_;
};

}  // namespace

Refutation distances(const Evidence& evidence) {
  BreadthFirst search(evidence.size());
  for (const auto [from, to, length] : gaps_of(evidence)) {
    if (from == Graph::none || to == Graph::none || from == to) continue;
    if (length == 0 && evidence.graph.has_move(from, to)) continue;
    for (search.restart(from); length > 0 && !search.done() && !search.has_reached(to);) {
      for (const int next : evidence.graph.successors(search.next())) {
        if (evidence.is_blank(next) || next == to) search.add(next);
      }
    }
    if (search.distance(to) <= length + 1) continue;
    const std::string way =
        fmt::format("from {} to {}", evidence.clue_name(from), evidence.clue_name(to));
    if (length == 0) return "no move leads " + way;
    if (!search.has_reached(to)) return "no way through blank cells leads " + way;
    return fmt::format("the shortest way through blank cells {} takes {} moves, not {}", way,
                       search.distance(to), length + 1);
  }
  return std::nullopt;
}

Refutation regions(const Evidence& evidence) {
  const std::vector<Gap> gaps = gaps_of(evidence);
  return gaps.empty() ? std::nullopt : RegionPacking(evidence, gaps).run();
}

}  // namespace leaper::arguments
