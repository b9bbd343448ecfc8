#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/formats.hpp"

#include "formats/common/line.hpp"

namespace leaper {

/// What one field of a pasted grid says, taken alone.
enum class Sense {
  number,
  arrow,
  blank,
  hole,
  /// A blank in some sources and a hole in others.
  doubtful,
  /// No cell: a label, a title or a slip.
  word
};

struct PastedToken {
  /// One spelling for all that mean the same: "7" for "007", "x" for "xxx", "" for an empty field.
  std::string text;
  Sense sense = Sense::word;
  /// A bar or a stroke is drawn between it and the next cell of its row, or of its column.
  bool wall_after = false;
  bool wall_below = false;

  bool is_cell() const { return sense != Sense::word; }
  bool is_empty() const { return text.empty(); }
  bool operator==(const PastedToken&) const = default;
};

/// Whether the options make the marker a blank or a hole.
bool is_named(std::string_view marker, const ReadOptions& options);

/// Whether a token's text is this marker, however that is spelt.
bool is_marker(const std::string& text, std::string_view marker);

/// Whether 0 is a hole in a map of 0 and 1, and whether 1 is. Naming one settles the other.
std::array<bool, 2> holes_among_bits(const ReadOptions& options);

/// `options` may name further blanks and holes.
PastedToken read_token(std::string_view field, const ReadOptions& options);

struct Row {
  std::vector<PastedToken> tokens;
  LineNumber line = 0;

  int width() const { return static_cast<int>(tokens.size()); }
};

using Rows = std::vector<Row>;

/// The tokens that are not empty.
std::vector<PastedToken> filled(const std::vector<PastedToken>& tokens);

/// The tokens of a line, with any separator parting them and no empty ones. "Row 3" is one.
std::vector<PastedToken> loose_tokens(std::string_view line, const ReadOptions& options);

bool all_cells(const std::vector<PastedToken>& tokens);

/// Throws a LineError that names the first word in the row, if there is one.
void require_cells(const Row& row, const ReadOptions& options);

/// The width that most rows have; of two as common, the greater.
int usual_width(const Rows& rows);

}  // namespace leaper
