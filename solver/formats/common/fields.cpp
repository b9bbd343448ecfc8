#include "formats/common/fields.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "leaper/formats.hpp"

#include "formats/common/grid.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

/// In the order of Key.
constexpr auto key_names = std::to_array<std::string_view>(
    {"version", "id",       "title",     "author",     "source", "kind",    "piece", "shape",
     "wrap",    "closed",   "waypoints", "trail",      "size",   "from",    "to",    "wait",
     "grade",   "score",    "seed",      "extra",      "spells", "walls",   "links", "allowed",
     "rays",    "blinking", "grid",      "directions", "labels", "solution"});

class FieldList {
 public:
  void text(Key key, std::string_view value) {
    if (!value.empty()) fields[key].value.text = value;
  }
  void flag(Key key, bool value) { text(key, value ? "true" : ""); }
  void item(Key key, std::string value) { fields[key].items.push_back({std::move(value)}); }
  void rows(Key key, std::vector<std::string> rows) {
    for (std::string& row : rows) item(key, std::move(row));
  }
  void pairs(Key key, const std::set<CellPair>& pairs) {
    for (const CellPair& pair : pairs) rows(key, {to_string(pair.first), to_string(pair.second)});
  }

  Fields fields;
};

}  // namespace

std::string_view to_string(Key key) {
  return key_names.at(static_cast<std::size_t>(key));
}

ValueType type_of(Key key) {
  if (key == Key::version || key == Key::seed) return ValueType::number;
  if (key == Key::closed || key == Key::waypoints || key == Key::trail || key == Key::wait) {
    return ValueType::flag;
  }
  if (key == Key::score || key == Key::extra) return ValueType::json;
  if (key == Key::spells) return ValueType::words;
  if (key == Key::walls || key == Key::links) return ValueType::pairs;
  if (key == Key::allowed || key == Key::rays || key == Key::blinking) return ValueType::map;
  return key >= Key::grid ? ValueType::rows : ValueType::text;
}

MapExample example_of(Key key) {
  if (key == Key::rays) return {"12", "r1c3 SE"};
  return {"r1c2", key == Key::allowed ? "odd" : "011"};
}

std::optional<Key> find_key(std::string_view name) {
  const auto found = std::find(key_names.begin(), key_names.end(), lower_case(name));
  if (found == key_names.end()) return std::nullopt;
  return static_cast<Key>(found - key_names.begin());
}

std::optional<Key> likely_key(std::string_view name) {
  if (const auto key = find_key(name)) return key;  // Edit distances cost more than most searches.
  if (std::none_of(name.begin(), name.end(), is_letter)) return std::nullopt;
  const std::optional<std::string_view> meant = likely_word(name, key_names);
  return meant ? find_key(*meant) : std::nullopt;
}

Key parse_key(std::string_view name) {
  if (const auto key = find_key(name)) return *key;
  const std::optional<Key> meant = likely_key(name);
  throw Error(fmt::format("unknown key {}{}", in_quotes(name),
                          meant ? fmt::format("; the nearest is '{}'", to_string(*meant)) : ""));
}

Field& add_field(Fields& fields, Key key, LineNumber line) {
  const auto [place, fresh] = fields.try_emplace(key);
  if (!fresh) throw LineError(line, fmt::format("'{}' is given twice", to_string(key)));
  place->second.value.number = line;
  return place->second;
}

bool parse_flag(Key key, std::string_view word) {
  const std::string lower = lower_case(word);
  if (lower == "true" || lower == "yes" || lower == "on" || lower == "1") return true;
  if (lower == "false" || lower == "no" || lower == "off" || lower == "0") return false;
  throw Error(fmt::format("'{}' must be true or false, not {}", to_string(key), in_quotes(word)));
}

Fields fields_of(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  FieldList list;
  list.text(Key::id, puzzle.id);
  list.text(Key::title, puzzle.title);
  list.text(Key::author, puzzle.author);
  list.text(Key::source, puzzle.source);
  list.text(Key::grade, puzzle.grade);
  if (puzzle.score) list.text(Key::score, fmt::format("{}", *puzzle.score));
  list.text(Key::extra, puzzle.extra);
  list.text(Key::spells, fmt::format("{}", fmt::join(puzzle.spells, " ")));
  if (puzzle.seed) list.text(Key::seed, std::to_string(*puzzle.seed));
  if (puzzle.piece) list.text(Key::piece, puzzle.piece->name());
  if (board.shape != Shape::square) list.text(Key::shape, to_string(board.shape));
  if (board.wrap != Wrap::none) list.text(Key::wrap, to_string(board.wrap));
  list.flag(Key::closed, puzzle.closed);
  list.flag(Key::waypoints, puzzle.waypoints);
  list.flag(Key::trail, puzzle.trail);
  list.flag(Key::wait, puzzle.wait);
  if (puzzle.from) list.text(Key::from, to_string(*puzzle.from));
  if (puzzle.to) list.text(Key::to, to_string(*puzzle.to));
  list.pairs(Key::walls, board.walls);
  list.pairs(Key::links, puzzle.links);
  for (const auto& [cell, numbers] : puzzle.allowed) {
    list.rows(Key::allowed, {to_string(cell), numbers.text()});
  }
  for (const auto& [number, ray] : puzzle.rays) {
    list.rows(Key::rays, {std::to_string(number), to_string(ray)});
  }
  for (const auto& [cell, pattern] : board.blinking) {
    list.rows(Key::blinking, {to_string(cell), pattern});
  }
  const bool blank = puzzle.clues.empty() && board.open_count() == board.size().cells();
  if (blank && board.size().cells() > max_numbered_cells) {
    list.text(Key::size, to_string(board.size()));
  } else {
    list.rows(Key::grid, clue_rows(board, puzzle.clues));
  }
  if (!board.directions.empty()) list.rows(Key::directions, direction_rows(board));
  if (!puzzle.labels.empty()) list.rows(Key::labels, label_rows(board, puzzle.labels));
  if (!puzzle.solution.empty()) list.rows(Key::solution, grid_rows(board, puzzle.solution));
  return std::move(list.fields);
}

}  // namespace leaper
