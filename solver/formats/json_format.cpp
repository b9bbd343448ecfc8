#include "formats/json_format.hpp"

#include <fmt/core.h>

#include "formats/json_value.hpp"
#include "formats/paste/pasted_grid.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

using Type = JsonValue::Type;

[[noreturn]] void refuse(const JsonValue& value, Key key, std::string_view expected) {
  throw LineError(value.line, fmt::format("'{}' must be {}", to_string(key), expected));
}

Line line_of(const JsonValue& value) {
  return {value.text, value.line};
}

bool is_list_of(const JsonValue& value, Type type) {
  return value.type == Type::list &&
         std::all_of(value.children.begin(), value.children.end(),
                     [&](const JsonValue& child) { return child.type == type; });
}

Lines read_pairs(Key key, const JsonValue& value) {
  constexpr std::string_view expected = R"(a list of pairs, such as [["r1c1","r1c2"]])";
  if (value.type != Type::list) refuse(value, key, expected);
  Lines halves;
  for (const JsonValue& pair : value.children) {
    if (!is_list_of(pair, Type::string) || pair.children.size() != 2) refuse(pair, key, expected);
    for (const JsonValue& half : pair.children) halves.push_back(line_of(half));
  }
  return halves;
}

Lines read_patterns(Key key, const JsonValue& value) {
  constexpr std::string_view expected = R"(an object such as {"r1c2":"011"})";
  if (value.type != Type::object) refuse(value, key, expected);
  Lines halves;
  for (const JsonValue& pattern : value.children) {
    if (pattern.type != Type::string) refuse(pattern, key, expected);
    halves.push_back({pattern.key, pattern.line});
    halves.push_back(line_of(pattern));
  }
  return halves;
}

/// A row that is a list of cells becomes a string of them.
Lines read_rows(Key key, const JsonValue& value) {
  constexpr std::string_view expected = R"(a list of rows, such as ["1 .",". #"])";
  if (!is_list_of(value, Type::string) && !is_list_of(value, Type::list))
    refuse(value, key, expected);
  Lines rows;
  for (const JsonValue& row : value.children) {
    rows.push_back(line_of(row));
    for (const JsonValue& cell : row.children) {
      const std::string_view text = trim(cell.text);
      if (cell.type >= Type::list || contains_any(text, spaces)) refuse(cell, key, expected);
      rows.back().text.append(text.empty() ? "null" : text).append(" ");
    }
  }
  return rows;
}

/// Rows that are strings hold our own tokens. In lists of cells, and in an obstacle map, the
/// markers are settled as in a pasted grid, but there are no labels.
void read_grid(const Lines& rows, const JsonValue& json, const ReadOptions& options, Draft& draft) {
  const auto is_matrix = [](const JsonValue& member) {
    return is_list_of(member, Type::list) && find_key(member.key) == Key::grid;
  };
  const auto is_map_row = [](const Line& row) { return consists_of(row.text, "01 "); };
  const bool map =
      options.purpose == Purpose::route && std::all_of(rows.begin(), rows.end(), is_map_row);
  const bool marked = !options.blanks.empty() || !options.holes.empty();
  if (rows.empty() ||
      !(map || marked || std::any_of(json.children.begin(), json.children.end(), is_matrix))) {
    if (options.purpose == Purpose::numbered) require_few_enough_cells(rows, options.purpose);
    draft.grid = read_plain_grid(rows);
  } else {
    read_matrix(rows, options, draft);
  }
}

void read_member(const JsonValue& member, Fields& fields) {
  const Key key = at_line(member.line, [&] { return parse_key(member.key); });
  if (member.type == Type::null) return;
  Field& field = add_field(fields, key, member.line);
  const ValueType type = type_of(key);
  if (type == ValueType::pairs) {
    field.items = read_pairs(key, member);
  } else if (type == ValueType::patterns) {
    field.items = read_patterns(key, member);
  } else if (type == ValueType::rows) {
    field.items = read_rows(key, member);
  } else if (member.type == Type::list || member.type == Type::object) {
    refuse(member, key, "a single value");
  } else {
    field.value.text = member.text;
  }
}

std::string write_value(Key key, const Field& field) {
  const ValueType type = type_of(key);
  if (type == ValueType::text) return json_string(field.value.text);
  if (type == ValueType::number || type == ValueType::flag) return field.value.text;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < field.items.size(); ++i) {
    std::string part = json_string(field.items[i].text);
    if (type == ValueType::pairs) {
      part = fmt::format("[{},{}]", part, json_string(field.items[++i].text));
    } else if (type == ValueType::patterns) {
      part += ':' + json_string(field.items[++i].text);
    }
    parts.push_back(std::move(part));
  }
  return type == ValueType::patterns ? '{' + join(parts, ",") + '}' : '[' + join(parts, ",") + ']';
}

}  // namespace

void read_json(const Line& object, const ReadOptions& options, Draft& draft) {
  const JsonValue json = parse_json(object);
  if (json.type != Type::object) throw Error("a puzzle in JSON is an object, in { and }");
  // These two come first: an error needs the id, and a later version may have new keys.
  const auto is_first = [](const JsonValue& member) {
    const auto key = find_key(member.key);
    return key == Key::id || key == Key::version;
  };
  for (const JsonValue& member : json.children) {
    if (is_first(member)) read_member(member, draft.fields);
  }
  if (draft.fields.contains(Key::version)) require_known_version(draft.fields[Key::version].value);
  for (const JsonValue& member : json.children) {
    if (!is_first(member)) read_member(member, draft.fields);
  }
  if (const auto grid = draft.fields.extract(Key::grid)) {
    read_grid(grid.mapped().items, json, options, draft);
  }
  try {
    if (const auto solution = draft.fields.extract(Key::solution)) {
      draft.solution = read_plain_grid(solution.mapped().items);
    }
  } catch (const Error& error) {
    draft.ignore_solution(error.what());
  }
}

std::string write_json(const Puzzle& puzzle) {
  std::vector<std::string> members;
  for (const auto& [key, field] : fields_of(puzzle)) {
    members.push_back(fmt::format("\"{}\":{}", to_string(key), write_value(key, field)));
  }
  return '{' + join(members, ",") + "}\n";
}

}  // namespace leaper
