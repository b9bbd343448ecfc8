#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/common/draft.hpp"
#include "formats/common/source.hpp"

namespace leaper {

/// Packs the rows of a large map into a bit a cell as they are read, so that its text need not be
/// kept. A row is all 0 and 1 (for a route) or all . and #, evenly spaced.
class ObstacleMap {
 public:
  explicit ObstacleMap(Purpose purpose) : purpose_(purpose) {}

  /// False if the line is no such row, or is unlike the rows before it.
  bool add_row(std::string_view line);

  Size size() const { return size_; }
  Board board() const;

 private:
  Purpose purpose_;
  Size size_;
  std::string_view symbols_;
  /// Each row starts a new word.
  std::vector<std::uint64_t> bits_;
};

/// Whether `source`, which is unread, is an image in one of the Netpbm formats.
bool is_netpbm(LineSource& source);

/// Reads a PBM image, plain or raw, in which a black pixel is a thief unless the options turn
/// that round.
void read_pbm(LineSource& source, const ReadOptions& options, Draft& draft);

}  // namespace leaper
