#pragma once

#include <array>
#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

/// The chains that the used links form, the anchor aside.
class NoSubtour {
 public:
  explicit NoSubtour(const Model& model);

  /// Takes in the link that an event used, and cuts any link between the new chain's ends.
  void join(Domains& domains, int event_index);
  /// Forgets the links of this event and all later ones.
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
    /// The words of its used links, in the order they came.
    std::array<int, 2> links{none, none};

    int& next_link() { return links[links[0] == none ? 0 : 1]; }
    int& last_link() { return links[links[1] == none ? 0 : 1]; }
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
