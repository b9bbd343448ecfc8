#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "formats/paste/token.hpp"

namespace leaper {

/// What is known of a pasted grid before it is read.
struct GridContext {
  const ReadOptions& options;
  std::optional<Size> size;
  /// Whether no clue can exceed the number of open cells. Waypoints and a player's slips can.
  bool clues_count_cells = true;
};

/// How the markers of a grid are to be read, and how well the grid bears that out.
struct MarkerReading {
  /// The meaning, blank or hole, of each token that could have had another.
  std::map<std::string, Sense> meanings;
  /// The clues are all different and none is too large, or the grid is one in progress.
  bool possible = false;
  /// The largest clue is the number of open cells.
  bool exact = false;
  /// How many more markers there are than one for blanks and one for holes.
  int surplus = 0;
  std::int64_t clues = 0;
  /// For the user, if there was anything to settle.
  std::string note;
  /// Why the grid must be refused, if the evidence does not settle it.
  std::string doubt;
};

/// Gathers the evidence, a cell at a time.
class MarkerCounts {
 public:
  void add(const PastedToken& token);
  MarkerReading settle(const GridContext& context) const;

 private:
  struct Marker {
    Sense sense = Sense::blank;
    std::int64_t count = 0;
  };

  bool is_obstacle_map(const GridContext& context) const;
  MarkerReading read_as_obstacle_map() const;
  std::optional<MarkerReading> reading(unsigned holes, const GridContext& context) const;
  std::string note_on(const MarkerReading& reading) const;
  std::string doubt() const;

  std::map<std::string, Marker> markers_;
  std::vector<std::string> doubtful_;
  std::set<int> numbers_;
  std::int64_t clues_ = 0;
  bool has_arrows_ = false;
};

}  // namespace leaper
