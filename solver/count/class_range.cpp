#include "count/class_range.hpp"

#include <array>

namespace leaper {
namespace {

/// In how many ways a node can have `degree` of these edges.
std::uint64_t ways_to_have(int degree, const EdgesAhead& edges) {
  const std::uint64_t open = edges.all - edges.taken;
  const int wanted = degree - edges.taken;
  if (wanted <= 0) return wanted == 0 ? 1 : 0;
  return wanted == 1 ? open : open * (open - 1) / 2;
}

/// Arithmetic decoding: each node in turn divides the line among its three degrees, by the ways to
/// have them. It is all in integers, since shards on different machines must agree.
std::vector<int> class_at(std::uint64_t place, const FrontierPlan& first,
                          const FrontierPlan& second) {
  if (place == 0) return {};
  if (place == ClassRange::whole) return {3};
  std::vector<int> degrees;
  for (std::size_t slot = 0; slot < first.separator_edges.size(); ++slot) {
    std::array<std::uint64_t, 3> lengths{};
    for (int degree = 0; degree <= 2; ++degree) {
      lengths[degree] = ways_to_have(degree, first.separator_edges[slot]) *
                        ways_to_have(2 - degree, second.separator_edges[slot]);
    }
    place *= lengths[0] + lengths[1] + lengths[2];
    int degree = 0;
    for (; place >= lengths[degree] * ClassRange::whole; ++degree) {
      place -= lengths[degree] * ClassRange::whole;
    }
    place /= lengths[degree];
    degrees.push_back(degree);
  }
  return degrees;
}

}  // namespace

ClassRange::ClassRange(const FrontierPlan& first, const FrontierPlan& second, std::uint64_t begin,
                       std::uint64_t end)
    : begin_(class_at(begin, first, second)),
      end_(class_at(end, first, second)),
      is_whole_(begin == 0 && end == whole) {}

}  // namespace leaper
