#include "formats/game_id.hpp"

#include <array>
#include <map>

#include <fmt/format.h>

#include "formats/common/unicode.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

struct Parameters {
  Size size;
  /// The letters after the size.
  std::string_view options;
};

/// The game ID in a line: what follows the page's name in a link, or else all of it.
std::string id_in(std::string_view line) {
  std::string id(trim(plain_characters(line), " \t\"'`"));
  constexpr std::string_view page_end = ".html#";
  const std::size_t page = id.find(page_end);
  if (page == std::string::npos) return id;
  id.erase(0, page + page_end.size());
  const std::size_t escape = id.find('%');
  if (escape != std::string::npos)
    id.replace(escape, 3, 1, id.substr(escape, 3) == "%23" ? '#' : ':');
  return id;
}

/// The width comes first.
Parameters read_parameters(std::string_view text) {
  const auto cols = to_number(take_digits(text));
  const bool oblong = text.starts_with('x');
  if (oblong) text.remove_prefix(1);
  const auto rows = oblong ? to_number(take_digits(text)) : cols;
  if (!rows || !cols) throw Error("a game ID begins with WIDTHxHEIGHT");
  const Size size = Board({*rows, *cols}).size();
  require_within_limit(size.cells(), Purpose::numbered);
  return {size, text};
}

void require_cell_count(std::int64_t found, Size size) {
  if (found == size.cells()) return;
  throw Error(
      fmt::format("the game ID describes {} cells, but its board has {}", found, size.cells()));
}

void read_signpost(Size size, std::string_view description, Draft& draft) {
  Grid grid{Board(size)};
  require_cell_count(std::count_if(description.begin(), description.end(), is_letter), size);
  for (std::int64_t index = 0; !description.empty(); ++index) {
    const std::string_view clue = take_digits(description);
    if (description.empty() || description[0] < 'a' || description[0] > 'h') {
      throw Error("each cell of a Signpost game ID ends in a letter from a to h");
    }
    if (!clue.empty()) grid.put(size.cell(index), clue);
    // The last number has a letter like any other, but points nowhere.
    const bool last = to_number(clue) == size.cells();
    grid.board.directions.push_back(last ? Direction::none
                                         : static_cast<Direction>(description[0] - 'a' + 1));
    description.remove_prefix(1);
  }
  draft.grid = std::move(grid);
}

/// The letter after `m`. The others (difficulty, symmetry) only tell how the puzzle was made.
char ascent_mode(std::string_view options) {
  const std::size_t at = options.find('m');
  const std::string_view mode = at == std::string_view::npos ? "R" : options.substr(at + 1, 1);
  if (mode.empty() || !contains("ORHCE", mode[0])) {
    throw Error(fmt::format("unknown Ascent mode {}; use mO, mR, mH, mC or mE", in_quotes(mode)));
  }
  return mode[0];
}

/// One of our tokens for each cell.
std::vector<std::string_view> ascent_tokens(Size size, std::string_view description) {
  std::vector<std::string_view> tokens;
  std::int64_t cells = 0;
  const auto add = [&](std::string_view token, int count) {
    cells += count;
    if (cells <= size.cells()) tokens.insert(tokens.end(), count, token);
  };
  while (!description.empty()) {
    const char c = description.front();
    if (is_digit(c)) {
      add(take_digits(description), 1);
      continue;
    }
    if (is_letter(c)) {
      c >= 'a' ? add(".", c - 'a' + 1) : add("#", c - 'A' + 1);
    } else if (c != '_') {
      throw Error(in_quotes(description) + " is no part of an Ascent game ID");
    }
    description.remove_prefix(1);
  }
  require_cell_count(cells, size);
  return tokens;
}

/// Ascent's hex rows each sit half a cell right of the one above, while ours step back every other
/// row. So row r moves r / 2 columns to the right, and columns with only holes are left out.
Grid ascent_grid(Size size, const std::vector<std::string_view>& tokens, bool hex) {
  std::map<Cell, std::string_view> open;
  int left = hex ? size.cols + size.rows : 0;
  int right = hex ? 0 : size.cols - 1;
  for (std::int64_t index = 0; index < size.cells(); ++index) {
    if (tokens[index] == "#") continue;
    Cell cell = size.cell(index);
    if (hex) cell.col += cell.row / 2;
    open[cell] = tokens[index];
    left = std::min(left, cell.col);
    right = std::max(right, cell.col);
  }
  if (open.empty()) throw Error("the game ID has nothing but holes");
  Grid grid{Board({size.rows, right - left + 1})};
  for (std::int64_t index = 0; index < grid.board.size().cells(); ++index) {
    const Cell cell = grid.board.size().cell(index);
    const auto token = open.find({cell.row, cell.col + left});
    grid.put(cell, token == open.end() ? "#" : token->second);
  }
  return grid;
}

/// In mode E the description has a border round the board. Each number of the border lies on the
/// line that points inwards from it, which from a corner is the diagonal.
void read_ascent_edges(Size size, std::string_view description, Draft& draft) {
  using enum Direction;
  // By whether the border's cell is before, beside or after the rows, and then the columns.
  constexpr std::array<std::array<Direction, 3>, 3> inwards{
      {{se, s, sw}, {e, none, w}, {ne, n, nw}}};
  const Size stored{size.rows + 2, size.cols + 2};
  const std::vector<std::string_view> tokens = ascent_tokens(stored, description);
  Grid grid{Board(size)};
  TextLines rays;
  for (std::int64_t index = 0; index < stored.cells(); ++index) {
    const Cell cell{stored.cell(index).row - 1, stored.cell(index).col - 1};
    const Cell inner{std::clamp(cell.row, 0, size.rows - 1),
                     std::clamp(cell.col, 0, size.cols - 1)};
    if (cell == inner) {
      grid.put(cell, tokens[index]);
    } else if (tokens[index] == ".") {
      throw Error("in Ascent's mode E the border has numbers and holes, but this one has a blank");
    } else if (tokens[index] != "#") {
      const Ray ray{inner, inwards.at(cell.row - inner.row + 1).at(cell.col - inner.col + 1)};
      rays.push_back({std::string(tokens[index]), draft.line});
      rays.push_back({to_string(ray), draft.line});
    }
  }
  draft.grid = std::move(grid);
  Field& field = draft.fields.try_emplace(Key::rays, Field{{"", draft.line}}).first->second;
  field.items.insert(field.items.end(), rays.begin(), rays.end());
}

void read_ascent(const Parameters& parameters, std::string_view description, Draft& draft) {
  const char mode = ascent_mode(parameters.options);
  const bool hex = mode == 'H' || mode == 'C';
  Size size = parameters.size;
  // A honeycomb is upright, so holes pad it out to the slanting rows in which it is stored.
  if (mode == 'C') size.cols += (size.rows + 1) / 2 - 1;
  if (mode == 'E') {
    read_ascent_edges(size, description, draft);
  } else {
    draft.grid = ascent_grid(size, ascent_tokens(size, description), hex);
  }
  draft.imply(Key::kind, to_string(hex           ? Kind::rikudo
                                   : mode == 'O' ? Kind::numbrix
                                                 : Kind::hidoku));
}

/// Signpost has a letter for every cell. Ascent, with its clues and runs, always has fewer.
bool is_signpost(const Parameters& parameters, std::string_view description) {
  const auto letters = std::count_if(description.begin(), description.end(), is_letter);
  return parameters.options == "c" ||
         (parameters.options.empty() && letters >= parameters.size.cells());
}

}  // namespace

bool is_game_id(std::string_view line) {
  if (!contains_any(line, ":#")) return false;
  const std::string id = id_in(line);
  std::string_view rest = id;
  if (take_digits(rest).empty() || !rest.starts_with('x')) return false;
  rest.remove_prefix(1);
  return !take_digits(rest).empty() && !contains_any(rest, spaces) &&
         rest.find_first_of(":#") + 1 < rest.size() && contains_any(rest, ":#");
}

void read_game_id(const Line& line, Draft& draft) {
  draft.line = line.number;
  const std::string id = id_in(line.text);
  const std::size_t colon = id.find(':');
  if (colon == std::string::npos) {
    throw Error(
        "this is a random seed, which only the game can expand; copy its game ID, with a colon");
  }
  const Parameters parameters = read_parameters(std::string_view(id).substr(0, colon));
  const std::string_view description = std::string_view(id).substr(colon + 1);
  if (is_signpost(parameters, description)) {
    read_signpost(parameters.size, description, draft);
  } else {
    read_ascent(parameters, description, draft);
  }
}

bool is_save_file(std::string_view first_line) {
  return trim(first_line).starts_with("SAVEFILE:");
}

void read_save_file(const TextLines& lines, Draft& draft) {
  std::map<std::string_view, Line> records;
  for (const Line& line : lines) {
    const std::vector<std::string_view> parts = split_fields(trim(line.text), ':');
    const std::string_view key = trim(parts[0]);
    if (key != "GAME" && key != "PARAMS" && key != "CPARAMS" && key != "DESC") continue;
    if (parts.size() != 3 || to_number<std::size_t>(parts[1]) != parts[2].size()) {
      throw LineError(line.number, fmt::format("the {} record is not as long as it says", key));
    }
    if (!records.emplace(key, Line{std::string(parts[2]), line.number}).second) {
      throw LineError(line.number, fmt::format("the save file has two {} records", key));
    }
  }
  // CPARAMS are those of the game in play, and PARAMS those that the next game will have.
  const std::string_view current = records.contains("CPARAMS") ? "CPARAMS" : "PARAMS";
  if (!records.contains("GAME") || !records.contains(current) || !records.contains("DESC")) {
    throw Error("the save file lacks one of GAME, CPARAMS and DESC");
  }
  const Line& game = records["GAME"];
  const std::string name = lower_case(game.text);
  if (name != "ascent" && name != "signpost") {
    throw LineError(game.number, fmt::format("this is a game of {}, not of Ascent or Signpost",
                                             in_quotes(game.text)));
  }
  const Line& settings = records[current];
  const Parameters parameters =
      at_line(settings.number, [&] { return read_parameters(settings.text); });
  const Line& description = records["DESC"];
  draft.line = description.number;
  if (name == "signpost") {
    read_signpost(parameters.size, description.text, draft);
  } else {
    read_ascent(parameters, description.text, draft);
  }
}

}  // namespace leaper
