#pragma once

#include <optional>
#include <string>
#include <vector>

#include "leaper/formats.hpp"

#include "formats/common/fields.hpp"
#include "formats/common/grid.hpp"

namespace leaper {

/// What a file says about one puzzle, in any format, before the flags have had their say.
struct Draft {
  /// The puzzle's first line.
  LineNumber line = 1;
  /// All but the rows of `grid` and `solution`, which each format reads in its own way.
  Fields fields;
  std::optional<Grid> grid;
  std::optional<Grid> solution;
  std::vector<std::string> notes;
  std::vector<std::string> notes_if_none;
  /// The text, if it is read as a pasted grid, so that a refusal can say what it is instead.
  TextLines pasted;

  /// Gives `key` the value that a format implies, unless the file has given it one.
  void imply(Key key, std::string_view value);
  /// Notes that the file's solution is passed over. No answer depends on it.
  void ignore_solution(std::string_view why);
};

/// Throws Error if the file is of a later version than this release reads.
void require_known_version(const Line& version);

/// Throws Error if a puzzle with so many open cells is too large for `purpose`.
void require_within_limit(std::int64_t open_cells, Purpose purpose);

/// Throws LineError if a grid's text has far too many cells for `purpose`, before any is stored.
void require_few_enough_cells(const TextLines& lines, Purpose purpose);

/// The kind that the flags or the file's `kind` key give.
std::optional<Kind> stated_kind(const Draft& draft, const ReadOptions& options);

/// Whether the clues will be waypoints, and so say nothing of the number of cells.
bool has_waypoints(const Draft& draft, const ReadOptions& options);

bool is_hex(const Draft& draft, const ReadOptions& options);

/// The size that the flags or the file's `size` key give.
std::optional<Size> stated_size(const Draft& draft, const ReadOptions& options);

/// The side of the hexagon, if that is what the size is.
std::optional<int> stated_hexagon(const Draft& draft, const ReadOptions& options);

/// Applies the fields and then the options to the grid, and validates the result.
Puzzle finish(Draft& draft, const ReadOptions& options);

}  // namespace leaper
