#pragma once

#include "api/batch.hpp"

// What route, tour and count have in common.
namespace leaper::api {

inline constexpr Size chessboard{8, 8};

inline constexpr Option from_option{"from", "CELL",
                                    "start on this cell: r1c1, a8, 0,0, or its marker in the map"};
inline constexpr Option to_option{"to", "CELL", "end on this cell"};

/// --from and --to.
class Ends {
 public:
  explicit Ends(const Request& request);

  /// Sets the puzzle's ends, and the notation to answer in.
  void apply(Task& task) const;

 private:
  const Request& request_;
};

/// How the request names its ends.
Notation notation_of(const Request& request, Size size);

/// A cell in the task's notation.
std::string cell_name(Cell cell, const Task& task);

}  // namespace leaper::api
