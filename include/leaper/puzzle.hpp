#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/board.hpp"
#include "leaper/cell.hpp"
#include "leaper/number_set.hpp"
#include "leaper/piece.hpp"

namespace leaper {

/// The most open cells of a puzzle to solve, check, grade or design: 100x100.
inline constexpr int max_numbered_cells = 10'000;

/// Numbers written in cells.
using Clues = std::map<Cell, int>;

/// A board, its rules and its clues: everything that a puzzle file holds.
struct Puzzle {
  Board board;
  /// Unset means the king for a numbered puzzle, the knight for a route or a tour, and the wazir
  /// on a hex board.
  std::optional<Piece> piece;
  /// The last cell is one move from the first.
  bool closed = false;
  /// Clues give only the order of visiting, from the lowest to the highest.
  bool waypoints = false;
  Clues clues;
  /// Cells that hold consecutive numbers, either way round.
  std::set<CellPair> links;

  /// The ends of a route or a tour.
  std::optional<Cell> from;
  std::optional<Cell> to;
  /// A route may spend a move standing still.
  bool wait = false;

  // What the file says about itself. No search reads these.
  std::string id;
  std::string title;
  std::string author;
  std::string source;
  std::string grade;
  std::optional<std::uint64_t> seed;
  Path solution;

  /// While the piece moves on from number k, the cells numbered 1 to k are not free: they stop
  /// riders, block lame legs and carry hoppers. A closed tour's last move may still end on 1.
  bool trail = false;
  /// The numbers that some cells may hold. Like `rays`, these are the solution's numbers from 1 to
  /// N, also where the clues are waypoints.
  std::map<Cell, NumberSet> allowed;
  /// The lines on which some numbers lie. Not for hex boards.
  std::map<int, Ray> rays;

  /// Letters or syllables on cells. They change no rule, unless `spells` is given.
  std::map<Cell, std::string> labels;
  /// If not empty, a label for each number: k lies on a cell with the kth, in any letter case.
  std::vector<std::string> spells;

  /// Like `grade`, what the file says of its difficulty.
  std::optional<double> score;
  /// The user's own fields, as the text of a JSON object, or empty.
  std::string extra;

  bool operator==(const Puzzle&) const = default;
};

/// Throws Error if the puzzle contradicts itself: a repeated clue, an arrow loop, a ray on a hex
/// board.
void validate(const Puzzle& puzzle);

/// Whether `allowed` and `rays` let `cell` hold `number`. It takes no notice of the clues.
bool may_hold(const Puzzle& puzzle, Cell cell, int number);

/// The well-known sets of rules.
enum class Kind { hidoku, numbrix, knight, ali_baba, zip, rikudo, signpost };

std::string_view to_string(Kind kind);
/// Takes any letter case, and throws Error for a word it does not know.
Kind parse_kind(std::string_view word);

/// Sets the piece, and whatever else the kind implies. A Signpost's directions are the caller's.
void apply_kind(Kind kind, Puzzle& puzzle);
/// The kind whose rules a numbered puzzle follows, if there is one.
std::optional<Kind> kind_of(const Puzzle& puzzle);

}  // namespace leaper
