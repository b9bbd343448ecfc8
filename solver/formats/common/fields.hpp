#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "leaper/puzzle.hpp"

#include "formats/common/line.hpp"

namespace leaper {

// The keys and values that JSON and the text format share.

/// In the order they are written.
enum class Key {
  version,
  id,
  title,
  author,
  source,
  kind,
  piece,
  shape,
  wrap,
  closed,
  waypoints,
  trail,
  size,
  from,
  to,
  wait,
  grade,
  score,
  seed,
  extra,
  spells,
  walls,
  links,
  allowed,
  rays,
  blinking,
  grid,
  directions,
  labels,
  solution
};

enum class ValueType {
  text,
  number,
  flag,
  /// The text of a JSON number or object.
  json,
  /// Words with spaces between them, which in JSON are a list.
  words,
  /// Pairs of cells.
  pairs,
  /// Pairs of a name and its value: a cell and its blinking pattern, or a number and its ray.
  map,
  rows
};

struct Field {
  /// The value of a text, a number or a flag, and the line of any field's key.
  Line value;
  /// Rows, or the halves of pairs one after another.
  TextLines items;
};

using Fields = std::map<Key, Field>;

std::string_view to_string(Key key);
ValueType type_of(Key key);

/// One entry of a key whose type is a map, for messages.
struct MapExample {
  std::string_view name;
  std::string_view value;
};

MapExample example_of(Key key);

/// Takes any letter case.
std::optional<Key> find_key(std::string_view name);
/// The key that `name` is, or is a slip for.
std::optional<Key> likely_key(std::string_view name);
/// As find_key(), but throws Error, which names a key if one is close.
Key parse_key(std::string_view name);

/// Throws Error if the key is there already.
Field& add_field(Fields& fields, Key key, LineNumber line);

/// Takes true or false, yes or no, on or off, 1 or 0. Throws Error otherwise.
bool parse_flag(Key key, std::string_view word);

/// Everything in `puzzle` that differs from the default.
Fields fields_of(const Puzzle& puzzle);

}  // namespace leaper
