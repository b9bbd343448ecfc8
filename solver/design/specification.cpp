#include "design/specification.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "design/methods.hpp"
#include "design/obstacles.hpp"
#include "design/relevance.hpp"
#include "design/repertoire.hpp"
#include "graph/problem.hpp"
#include "rules/default_piece.hpp"
#include "rules/words.hpp"
#include "support/shard.hpp"

namespace leaper::designing {
namespace {

// The original puzzle: forty thieves on an 11x11 board.
constexpr int ali_baba_thieves = 40;
constexpr int ali_baba_cells = 121;

bool is_blank(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  return board.open_count() == board.size().cells() && board.walls.empty() &&
         puzzle.clues.empty() && puzzle.links.empty() && puzzle.allowed.empty() &&
         puzzle.rays.empty() && puzzle.labels.empty();
}

void apply_style(Kind kind, Specification& spec) {
  Board& board = spec.base.board;
  if (spec.kind_sets_rules) apply_kind(kind, spec.base);
  const bool is_ours = is_blank(spec.base) && spec.clue_cells.empty();
  if (kind == Kind::ali_baba && is_ours && spec.random_thieves == 0) {
    const int share = static_cast<int>(board.size().cells() * ali_baba_thieves / ali_baba_cells);
    spec.random_thieves = share;
    while (!thieves_fit(spec)) --spec.random_thieves;
  }
  if (kind == Kind::rikudo && is_ours && board.wrap == Wrap::none) cut_hexagon(board);
  spec.adds_links = kind == Kind::rikudo && spec.clue_cells.empty();
  spec.adds_signposts = kind == Kind::signpost && board.directions.empty();
}

void check_counts(const Specification& spec) {
  if (spec.random_thieves < 0 || spec.random_arrows < 0) {
    throw Error("the number of thieves or arrows cannot be negative");
  }
  validate(spec.shard);
  const std::int64_t room = std::ssize(spare_cells(spec.base, spec.clue_cells));
  const std::int64_t wanted = std::int64_t{spec.random_thieves} + spec.random_arrows;
  if (wanted > room || (wanted > 0 && spec.base.board.open_count() - wanted < 2)) {
    throw Error(fmt::format("{} and {} do not fit: the board has {}, and a path needs two",
                            counted(spec.random_thieves, "thief", "thieves"),
                            counted(spec.random_arrows, "arrow"), counted(room, "free cell")));
  }
  if (!thieves_fit(spec)) {
    throw Error(fmt::format("{} cannot stand in {} symmetry on this board",
                            counted(spec.random_thieves, "thief", "thieves"),
                            to_string(spec.symmetry)));
  }
  if (!arrows_fit(spec)) {
    throw Error(fmt::format("{} cannot stand in {} symmetry on this board",
                            counted(spec.random_arrows, "arrow"), to_string(spec.symmetry)));
  }
}

std::int64_t cells_left(const Specification& spec) {
  return spec.base.board.open_count() - spec.random_thieves - spec.random_arrows;
}

// Showing both ends of a closed tour shows that they meet, and then the rule adds nothing.
void choose_end_clues(Specification& spec) {
  using enum Specification::EndClue;
  const Puzzle& base = spec.base;
  const auto gives = [&](std::int64_t number) {
    return std::ranges::any_of(base.clues, [&](const auto& clue) { return clue.second == number; });
  };
  const bool is_free = !base.waypoints && spec.sparseness != Sparseness::graded;
  spec.first_clue = spec.last_clue = spec.hide_ends ? hidden : is_free ? optional : shown;
  if (!base.closed) return;
  if (base.waypoints || (gives(1) && gives(cells_left(spec)))) {
    throw Error(fmt::format("closed would add nothing: {} both ends of the path",
                            base.waypoints ? "waypoints give" : "the board gives"));
  }
  (gives(cells_left(spec)) ? spec.first_clue : spec.last_clue) = hidden;
}

void check_clue_range(const Specification& spec) {
  if (spec.min_clues > spec.max_clues) {
    throw Error(fmt::format("no count of clues is at least {} and at most {}", spec.min_clues,
                            spec.max_clues));
  }
  if (spec.min_clues > 0 && spec.sparseness == Sparseness::fewest) {
    throw Error("the search for the fewest clues cannot keep a least number of them");
  }
  const bool is_fixed = !spec.clue_cells.empty();
  using enum Specification::EndClue;
  const std::int64_t fewest =
      std::max({std::ssize(spec.clue_cells), std::ssize(spec.base.clues),
                std::ptrdiff_t{cells_left(spec) > 1 ? spec.count_ends(shown) : 0}});
  const std::int64_t most = is_fixed ? fewest : cells_left(spec) - spec.count_ends(hidden);
  if (spec.max_clues < fewest) {
    throw Error(fmt::format("this puzzle has at least {}", counted(fewest, "clue")));
  }
  if (spec.min_clues > std::max<std::int64_t>(most, 0)) {
    throw Error(fmt::format("this puzzle has at most {}", counted(most, "clue")));
  }
}

void check_restrictions(const Specification& spec) {
  const Puzzle& base = spec.base;
  if (!base.rays.empty() && base.rays.rbegin()->first > cells_left(spec)) {
    throw Error(fmt::format("the ray of {} is for too large a number: only {} will be left",
                            base.rays.rbegin()->first, counted(cells_left(spec), "open cell")));
  }
  if (!spec.parity_clues && !spec.edge_clues) return;
  const std::string_view restrictions = spec.edge_clues ? "edge clues" : "odd and even cells";
  if (base.waypoints) throw Error(fmt::format("{} need numbers, and not waypoints", restrictions));
  if (!spec.clue_cells.empty())
    throw Error(fmt::format("{} cannot be added to fixed clue cells", restrictions));
  if (spec.edge_clues && base.board.shape == Shape::hex) {
    throw Error("edge clues need square cells, not hex");
  }
}

/// Each cell must lie in an orbit of open cells. If `is_complete`, `cells` must hold all that
/// orbit.
void check_symmetric(const Specification& spec, const std::set<Cell>& cells, bool is_complete) {
  std::set<Cell> unmatched = cells;
  for (const Orbit& orbit : open_orbits(spec.base.board, spec.symmetry)) {
    const auto is_listed = [&](Cell cell) { return cells.contains(cell); };
    if (is_complete && !std::all_of(orbit.begin(), orbit.end(), is_listed)) continue;
    for (const Cell cell : orbit) unmatched.erase(cell);
  }
  if (unmatched.empty()) return;
  throw Error(fmt::format("the clue at {} can have no counterpart in {} symmetry",
                          to_string(*unmatched.begin()), to_string(spec.symmetry)),
              *unmatched.begin());
}

void check_clue_cells(const Specification& spec) {
  if (spec.sparseness != Sparseness::graded) {
    throw Error("clues on fixed cells cannot also be made minimal or fewest");
  }
  for (const Cell cell : spec.clue_cells) {
    if (spec.base.board.is_open(cell)) continue;
    throw Error(fmt::format("the clue cell {} is not an open cell", to_string(cell)), cell);
  }
  for (const auto& [cell, number] : spec.base.clues) {
    if (spec.clue_cells.contains(cell)) continue;
    throw Error(fmt::format("the board's clue at {} is not on a clue cell", to_string(cell)), cell);
  }
  if (std::ssize(spec.clue_cells) < spec.count_ends(Specification::EndClue::shown)) {
    throw Error("one clue cell cannot show both ends of the path");
  }
  check_symmetric(spec, spec.clue_cells, true);
}

/// `from` and `to` become clues, so that they are kept and a player sees them.
void show_given_ends(Specification& spec, const Problem& problem) {
  if (const auto reason = problem.misplaced_end()) throw Error(*reason);
  Puzzle& base = spec.base;
  if (base.waypoints) return;
  if (base.from) base.clues[*base.from] = 1;
  if (base.to) base.clues[*base.to] = static_cast<int>(cells_left(spec));
}

void check_kept_clues(const Specification& spec) {
  if (spec.hide_ends && spec.base.waypoints) {
    throw Error("the ends cannot be hidden: a path starts and ends on waypoints");
  }
  const std::int64_t last = cells_left(spec);
  std::set<Cell> cells;
  for (const auto& [cell, number] : spec.base.clues) {
    cells.insert(cell);
    if (spec.hide_ends && (number == 1 || number == last)) {
      throw Error(fmt::format("the ends cannot be hidden: the board gives {}", number), cell);
    }
    if (number > last && !spec.base.waypoints) {
      throw Error(fmt::format("clue {} is too large: only {} will be left", number,
                              counted(last, "open cell")),
                  cell);
    }
  }
  check_symmetric(spec, cells, false);
}

void check_wall_clues(const Specification& spec, const MoveGraph& graph) {
  const Board& board = spec.base.board;
  if (board.shape == Shape::hex) throw Error("wall clues need square cells, not hex");
  if (spec.adds_signposts || !board.directions.empty()) {
    throw Error("wall clues cannot be added to a Signpost");
  }
  for (int node = 0; node < graph.size(); ++node) {
    for (const int to : graph.successors(node)) {
      const Cell a = graph.cell(node);
      const Cell b = graph.cell(to);
      if (std::abs(a.row - b.row) + std::abs(a.col - b.col) == 1) return;
    }
  }
  throw Error("walls would stop nothing: this piece never steps across the side of a cell");
}

}  // namespace

Specification::Specification(const DesignOptions& options) : DesignOptions(options) {
  if (base.board.open_count() > max_numbered_cells) {
    throw Error(fmt::format("a puzzle to design has at most {} open cells", max_numbered_cells));
  }
  base.solution.clear();
  if (kind) apply_style(*kind, *this);
  if (!text.empty()) {
    check_text(*this);
    base.labels.clear();
    base.spells.clear();
  }
  if (!adds_signposts && base.board.directions.empty()) base.piece = numbered_piece(base);
  if (adds_signposts && base.board.shape == Shape::hex) {
    throw Error("signposts need square cells, not hex");
  }
  const Puzzle rules = touring_rules();
  const Problem problem = compile(rules, numbered_piece(rules));
  check_counts(*this);
  show_given_ends(*this, problem);
  check_kept_clues(*this);
  choose_end_clues(*this);
  if (!clue_cells.empty()) check_clue_cells(*this);
  check_clue_range(*this);
  check_restrictions(*this);
  require_rules_can_matter(*this, problem);
  if (wall_clues) check_wall_clues(*this, *problem.graph);
  repertoire = repertoire_for(*this, *problem.graph,
                              base.waypoints || adds_signposts || !base.board.directions.empty());
}

Puzzle Specification::touring_rules() const {
  Puzzle rules = base;
  if (adds_signposts) rules.piece = Piece("queen");
  rules.waypoints = base.waypoints && !base.clues.empty();
  return rules;
}

}  // namespace leaper::designing
