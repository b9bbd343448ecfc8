#pragma once

#include <array>
#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

/// The chains that the used edges form, the anchor aside.
class NoSubtour {
 public:
  explicit NoSubtour(const Model& model);

  /// Takes in the edge that an event used, and cuts any edge between the new chain's ends.
  void join(Domains& domains, int event_index);
  /// Forgets the edges of this event and all later ones.
  void undo_from(int event_index);
  /// At the root: the joins so far are for good.
  void settle() { joins_.clear(); }

  /// Of Rule::loop.
  void explain(const Domains& domains, const Event& event, Nogood& nogood) const;

 private:
  static constexpr int none = -1;

  struct Member {
    /// Valid at the ends of a chain.
    int far_end = 0;
    /// The words of its used edges, in the order they came.
    std::array<int, 2> edges{none, none};

    int& next_edge() { return edges[edges[0] == none ? 0 : 1]; }
    int& last_edge() { return edges[edges[1] == none ? 0 : 1]; }
  };
  struct Join {
    int event_index = 0;
    std::array<int, 2> cells{};
    std::array<int, 2> far_ends{};
  };

  std::vector<Member> members_;
  std::vector<Join> joins_;
};

}  // namespace leaper::search
