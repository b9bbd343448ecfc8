#include "formats/common/draft.hpp"

#include <utility>

#include <fmt/format.h>

#include "leaper/verify.hpp"

#include "formats/cell_names.hpp"
#include "formats/json_format.hpp"
#include "formats/strings.hpp"
#include "rules/clue_faults.hpp"
#include "rules/default_piece.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

Cell cell_of(const Line& name, const Board& board) {
  return at_line(name.number, [&] { return parse_cell(name.text, board.size()).cell; });
}

std::set<CellPair> pairs_of(const TextLines& halves, const Board& board) {
  std::set<CellPair> pairs;
  for (std::size_t i = 0; i + 1 < halves.size(); i += 2) {
    const Cell first = cell_of(halves[i], board);
    pairs.emplace(first, cell_of(halves[i + 1], board));
  }
  return pairs;
}

/// The entries of a key whose type is a map, as `read_name` and `read_value` understand them.
template <typename ReadName, typename ReadValue>
auto map_of(Key key, const TextLines& halves, const ReadName& read_name,
            const ReadValue& read_value) {
  std::map<decltype(read_name("")), decltype(read_value(""))> map;
  for (std::size_t i = 0; i + 1 < halves.size(); i += 2) {
    at_line(halves[i].number, [&] {
      const auto name = read_name(halves[i].text);
      if (map.emplace(name, read_value(halves[i + 1].text)).second) return;
      throw Error(fmt::format("'{}' has {} twice", to_string(key), in_quotes(halves[i].text)));
    });
  }
  return map;
}

template <typename Value>
std::map<Cell, Value> values_by_cell(Key key, const TextLines& halves, Size size) {
  return map_of(
      key, halves, [&](std::string_view name) { return parse_cell(name, size).cell; },
      [](std::string_view text) { return Value(text); });
}

std::map<int, Ray> rays_of(const TextLines& halves, Size size) {
  const auto read_number = [](std::string_view name) {
    if (const auto number = to_number(name)) return *number;
    throw Error(in_quotes(name) + " is not a number; a ray is written 12=r1c3:SE");
  };
  const auto read_ray = [&](std::string_view text) {
    const std::vector<std::string_view> words = split_words(text, " \t:");
    if (words.size() != 2) {
      throw Error(in_quotes(text) + " is not a ray; write a cell and a direction, as in r1c3:SE");
    }
    return Ray{parse_cell(words[0], size).cell, read_direction(words[1])};
  };
  return map_of(Key::rays, halves, read_number, read_ray);
}

std::uint64_t parse_seed(std::string_view text) {
  if (const auto seed = to_number<std::uint64_t>(text)) return *seed;
  throw Error("'seed' must be a whole number below 2^64, not " + in_quotes(text));
}

void apply_field(Key key, const Field& field, Puzzle& puzzle) {
  const std::string& text = field.value.text;
  Board& board = puzzle.board;
  const Size size = board.size();
  // clang-format off
  switch (key) {
    case Key::id:         puzzle.id = text; break;
    case Key::title:      puzzle.title = text; break;
    case Key::author:     puzzle.author = text; break;
    case Key::source:     puzzle.source = text; break;
    case Key::kind:       apply_kind(parse_kind(text), puzzle); break;
    case Key::piece:      puzzle.piece = Piece(text); break;
    case Key::shape:      board.shape = parse_shape(text); break;
    case Key::wrap:       board.wrap = parse_wrap(text); break;
    case Key::closed:     puzzle.closed = parse_flag(key, text); break;
    case Key::waypoints:  puzzle.waypoints = parse_flag(key, text); break;
    case Key::trail:      puzzle.trail = parse_flag(key, text); break;
    case Key::from:       puzzle.from = cell_of(field.value, board); break;
    case Key::to:         puzzle.to = cell_of(field.value, board); break;
    case Key::wait:       puzzle.wait = parse_flag(key, text); break;
    case Key::grade:      puzzle.grade = text; break;
    case Key::score:      puzzle.score = parse_json_number(key, text); break;
    case Key::extra:      puzzle.extra = compact_json_object(key, field.value); break;
    case Key::spells:     for (const auto word : split_words(text)) puzzle.spells.emplace_back(word); break;
    case Key::labels:     puzzle.labels = read_labels(field.items, size); break;
    case Key::seed:       puzzle.seed = parse_seed(text); break;
    case Key::walls:      board.walls.merge(pairs_of(field.items, board)); break;
    case Key::links:      puzzle.links = pairs_of(field.items, board); break;
    case Key::allowed:    puzzle.allowed = values_by_cell<NumberSet>(key, field.items, size); break;
    case Key::rays:       puzzle.rays = rays_of(field.items, size); break;
    case Key::blinking:   board.blinking = values_by_cell<std::string>(key, field.items, size); break;
    case Key::directions: board.directions = read_directions(field.items, size); break;
    case Key::version: case Key::size: case Key::grid: case Key::solution: break;
  }
  // clang-format on
}

void apply_options(const ReadOptions& options, Puzzle& puzzle) {
  if (options.kind) apply_kind(*options.kind, puzzle);
  if (options.piece) puzzle.piece = options.piece;
  if (options.wrap) puzzle.board.wrap = *options.wrap;
  if (options.closed) puzzle.closed = *options.closed;
  if (options.trail) puzzle.trail = *options.trail;
  if (options.hexagon) puzzle.board.shape = Shape::hex;
  if (!options.block_arrows) return;
  for (const auto& arrow : std::exchange(puzzle.board.arrows, {})) {
    puzzle.board.set_thief(arrow.first);
  }
}

/// Under other rules than the file's, its grade is unfounded, and its solution may be.
void drop_stale_claims(Puzzle as_filed, Draft& draft, Puzzle& puzzle) {
  as_filed.solution = puzzle.solution;
  if (!as_filed.piece && puzzle.piece == numbered_piece(as_filed)) as_filed.piece = puzzle.piece;
  if (as_filed == puzzle) return;
  if (!puzzle.solution.empty() && solution_fault(puzzle, puzzle.solution)) {
    puzzle.solution.clear();
    draft.ignore_solution("it is none under the rules that were asked for");
  }
  if (!puzzle.grade.empty() || puzzle.score) {
    draft.notes.emplace_back("the grade in the file is left out: it was for other rules");
  }
  puzzle.grade.clear();
  puzzle.score.reset();
}

/// The value of `key` as `parse` reads it, if the file gives one.
template <typename Parse>
auto parsed(const Draft& draft, Key key, const Parse& parse) -> std::optional<decltype(parse(""))> {
  const auto field = draft.fields.find(key);
  if (field == draft.fields.end()) return std::nullopt;
  const Line& value = field->second.value;
  return at_line(value.number, [&] { return parse(value.text); });
}

/// The flags' size, or else the file's, in the members `size` and `hexagon`.
ReadOptions size_options(const Draft& draft, const ReadOptions& options) {
  if (options.hexagon)
    return {.size = hexagon(*options.hexagon).size(), .hexagon = options.hexagon};
  ReadOptions stated{.size = options.size};
  if (!stated.size) {
    parsed(draft, Key::size, [&](std::string_view text) {
      parse_size_option(text, stated);
      return true;
    });
  }
  return stated;
}

/// The corners of the grid become thieves.
void cut_to_hexagon(int side, Grid& grid) {
  const Board shape = hexagon(side);
  for (std::int64_t index = 0; index < shape.size().cells(); ++index) {
    const Cell cell = shape.size().cell(index);
    if (!shape.is_thief(cell)) continue;
    if (grid.clues.contains(cell) || grid.board.arrows.contains(cell)) {
      throw LineError(
          grid.lines.at(cell.row),
          fmt::format(
              "{} lies outside hexagon-{}, whose rows 2, 4, ... sit half a cell to the right",
              to_string(cell), side));
    }
    grid.board.set_thief(cell);
  }
  grid.board.shape = Shape::hex;
}

Grid take_grid(Draft& draft, const ReadOptions& options) {
  const ReadOptions stated = size_options(draft, options);
  if (!draft.grid && draft.fields.contains(Key::labels)) {
    draft.grid = grid_of_labels(draft.fields[Key::labels].items);
  }
  if (!draft.grid && !stated.size) throw Error("the puzzle has no grid, and no size");
  if (!draft.grid) draft.set_plain_format("a blank board");
  if (!draft.grid && !stated.hexagon) require_within_limit(stated.size->cells(), options.purpose);
  Grid grid = draft.grid ? std::move(*draft.grid) : Grid{Board(*stated.size)};
  if (stated.size && stated.size != grid.board.size()) {
    throw wrong_size(*stated.size, grid.board.size());
  }
  if (stated.hexagon) {
    if (!options.hexagon && parsed(draft, Key::shape, parse_shape) == Shape::square) {
      throw LineError(draft.fields[Key::shape].value.number, "a hexagon's shape is hex");
    }
    grid.lines.resize(grid.board.rows(), draft.line);
    cut_to_hexagon(*stated.hexagon, grid);
  }
  require_within_limit(grid.board.open_count(), options.purpose);
  return grid;
}

void settle_directions(Draft& draft, const ReadOptions& options, Puzzle& puzzle) {
  if (puzzle.board.directions.empty()) {
    if (stated_kind(draft, options) == Kind::signpost)
      throw Error("a Signpost puzzle needs a grid of 'directions'");
  } else if (puzzle.piece) {
    draft.notes.push_back("the directions take the place of the piece, " + puzzle.piece->name());
    puzzle.piece.reset();
  }
}

/// Throws Error unless the numbers run from 1 with no gap.
Path path_of(const Grid& solution, Size size) {
  if (solution.board.size() != size) {
    throw Error(fmt::format("it is {}, but the grid is {}", to_string(solution.board.size()),
                            to_string(size)));
  }
  constexpr Cell unset{-1, -1};
  Path path(solution.clues.size(), unset);
  for (const auto& [cell, number] : solution.clues) {
    if (number < 1 || number > std::ssize(path) || path[number - 1] != unset) {
      throw Error(fmt::format("its numbers do not run from 1 to {}", path.size()));
    }
    path[number - 1] = cell;
  }
  return path;
}

void validate_at_lines(Puzzle& puzzle, const std::vector<LineNumber>& lines, bool in_progress,
                       Draft& draft) {
  const auto line_of = [&](const Error& error) {
    const std::optional<Cell> cell = error.cell();
    return cell && cell->row < std::ssize(lines) ? lines[cell->row] : draft.line;
  };
  Clues unchecked;
  if (in_progress) unchecked.swap(puzzle.clues);
  try {
    if (const std::optional<Error> slip = validate_but_for_slips(puzzle)) {
      std::string message = slip->what();
      if (!draft.doubtful_hole.empty() &&
          puzzle.clues.at(slip->cell().value()) > puzzle.board.open_count()) {
        message += fmt::format(", with {} as a hole (see --blank and --hole)",
                               in_quotes(draft.doubtful_hole));
      }
      draft.slip.emplace(line_of(*slip), message);
    }
  } catch (const Error& error) {
    if (!error.cell()) throw;
    throw LineError(line_of(error), error.what());
  }
  if (in_progress) unchecked.swap(puzzle.clues);
}

void apply_marked_ends(const Grid& grid, const ReadOptions& options, Puzzle& puzzle) {
  const std::array<std::string, 2> markers = end_markers(options);
  for (const int end : {0, 1}) {
    if (markers[end].empty()) continue;
    const std::vector<Cell>& cells = grid.marked_ends[end];
    const std::string option = (end == 0 ? "--from: " : "--to: ") + in_quotes(markers[end]);
    if (cells.empty()) {
      throw Error(option +
                  " is not a cell, and no cell is marked so; write r3c4, a chess name such as d6, "
                  "or 2,3");
    }
    if (cells.size() > 1) {
      throw LineError(grid.lines.at(cells[1].row),
                      fmt::format("{} marks both {} and {}; name the cell instead", option,
                                  to_string(cells[0]), to_string(cells[1])));
    }
    (end == 0 ? puzzle.from : puzzle.to) = cells[0];
  }
}

/// A grid that holds each of 0 to N-1 once is a puzzle whose one blank must take N, or a finished
/// tour that counts from 0. It is the first if that is a solution.
void settle_zero(Cell zero, const ReadOptions& options, Draft& draft, Puzzle& puzzle) {
  const bool named = std::count(options.blanks.begin(), options.blanks.end(), "0") > 0;
  if (named || options.in_progress || options.purpose == Purpose::route) return;
  const std::size_t count = puzzle.clues.size() + 1;
  Path from_zero(count, zero);
  Puzzle shifted = puzzle;
  shifted.clues[zero] = 1;
  for (const auto& [cell, number] : puzzle.clues) {
    if (static_cast<std::size_t>(number) >= count) return;
    from_zero[number] = cell;
    shifted.clues[cell] = number + 1;
  }
  Path from_one = from_zero;
  std::rotate(from_one.begin(), from_one.begin() + 1, from_one.end());
  if (count < 3 || !solution_fault(puzzle, from_one)) return;
  // Between waypoints the blank could lie anywhere, and a file for a tour or for `convert` may not
  // name its piece. There it takes a valid tour to show that the 0 is a number.
  const bool proved = options.purpose == Purpose::numbered && !puzzle.waypoints;
  if (!proved && solution_fault(shifted, from_zero)) {
    draft.notes.push_back(
        fmt::format("read the 0 as a blank, since 0 to {} are no tour by these rules", count - 1));
    return;
  }
  puzzle = std::move(shifted);
  draft.notes.push_back(
      fmt::format("the grid holds each of 0 to {} once, so it was read as counted from 0, and is "
                  "numbered 1 to {} here",
                  count - 1, count));
}

}  // namespace

void Draft::imply(Key key, std::string_view value) {
  fields.try_emplace(key, Field{{std::string(value), line}});
}

void Draft::set_plain_format(std::string_view name) {
  fixed_markers = name;
  may_have_arrows = false;
}

void Draft::ignore_solution(std::string_view why) {
  notes.push_back(fmt::format("the solution in the file is ignored: {}", why));
}

void require_known_version(const Line& version) {
  const auto number = to_number(version.text);
  if (number && *number >= 1 && *number <= format_version) return;
  throw LineError(version.number,
                  fmt::format("the file is of format version {}, but this Leaper reads version {}",
                              in_quotes(version.text), format_version));
}

void require_within_limit(std::int64_t open_cells, Purpose purpose) {
  if (purpose != Purpose::numbered || open_cells <= max_numbered_cells) return;
  throw Error(fmt::format("{} open cells are past the limit of {} (100x100) for a numbered puzzle",
                          open_cells, max_numbered_cells));
}

void require_few_enough_cells(const TextLines& lines, Purpose purpose) {
  // A cell is counted for each separator and each word, and holes and tall boxes count too.
  const bool numbered = purpose == Purpose::numbered;
  const std::size_t most = numbered ? 40 * std::size_t{max_numbered_cells} : 2 * max_listed_cells;
  std::size_t bytes = 0;
  for (const Line& line : lines) bytes += line.text.size();
  if (bytes <= most) return;
  std::size_t cells = 0;
  for (const Line& line : lines) {
    char before = ' ';
    for (const char c : line.text) {
      cells += contains(",;|\t[({", c) || (c != ' ' && contains(" \"'", before)) ? 1 : 0;
      before = c;
      if (cells <= most) continue;
      throw LineError(line.number, fmt::format("the grid is past the limit of {} cells for {}",
                                               numbered ? max_numbered_cells : max_listed_cells,
                                               numbered ? "a numbered puzzle"
                                                        : "anything but a plain obstacle map"));
    }
  }
}

std::optional<Kind> stated_kind(const Draft& draft, const ReadOptions& options) {
  return options.kind ? options.kind : parsed(draft, Key::kind, parse_kind);
}

bool has_waypoints(const Draft& draft, const ReadOptions& options) {
  const auto flag = [](std::string_view word) { return parse_flag(Key::waypoints, word); };
  return options.kind == Kind::zip ||
         parsed(draft, Key::waypoints, flag)
             .value_or(parsed(draft, Key::kind, parse_kind) == Kind::zip);
}

bool is_hex(const Draft& draft, const ReadOptions& options) {
  return options.kind == Kind::rikudo || parsed(draft, Key::kind, parse_kind) == Kind::rikudo ||
         parsed(draft, Key::shape, parse_shape) == Shape::hex || stated_hexagon(draft, options);
}

std::optional<Size> stated_size(const Draft& draft, const ReadOptions& options) {
  return size_options(draft, options).size;
}

std::optional<int> stated_hexagon(const Draft& draft, const ReadOptions& options) {
  return size_options(draft, options).hexagon;
}

std::array<std::string, 2> end_markers(const ReadOptions& options) {
  const auto marker = [](const std::string& end) {
    return end.empty() || is_cell_name(end) ? "" : end;
  };
  return {marker(options.from), marker(options.to)};
}

Puzzle finish(Draft& draft, const ReadOptions& options) {
  Grid grid = take_grid(draft, options);
  Puzzle puzzle;
  puzzle.board = std::move(grid.board);
  puzzle.clues = std::move(grid.clues);
  for (const auto& field : draft.fields) {
    at_line(field.second.value.number, [&] { apply_field(field.first, field.second, puzzle); });
  }
  const bool claims = draft.solution || !puzzle.grade.empty() || puzzle.score;
  std::optional<Puzzle> as_filed = claims ? std::optional(puzzle) : std::nullopt;
  apply_options(options, puzzle);
  apply_marked_ends(grid, options, puzzle);
  settle_directions(draft, options, puzzle);
  if (const auto note = piece_note(puzzle)) draft.notes.push_back(*note);
  validate_at_lines(puzzle, grid.lines, options.in_progress, draft);
  if (options.answer && options.in_progress) {
    puzzle.solution = std::move(draft.path);
    if (grid.lone_zero) puzzle.clues[*grid.lone_zero] = 0;
    if (draft.solution) puzzle.clues = draft.solution->clues;
  }
  if (grid.lone_zero && !draft.slip) settle_zero(*grid.lone_zero, options, draft, puzzle);
  if (options.answer) return puzzle;
  try {
    if (draft.solution) puzzle.solution = path_of(*draft.solution, puzzle.board.size());
  } catch (const Error& error) {
    draft.ignore_solution(error.what());
  }
  if (as_filed && !options.in_progress) drop_stale_claims(std::move(*as_filed), draft, puzzle);
  return puzzle;
}

}  // namespace leaper
