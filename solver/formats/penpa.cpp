// A link of Penpa+ is PAGE#m=MODE&p=PUZZLE&a=ANSWER. Both parts are raw deflate in base64. PUZZLE
// is lines of text, most of them JSON, and ANSWER is what a player's marks must come to, to the
// byte. Every mark is keyed by the numbers of points: the middles, corners and sides of cells.

#include <cassert>
#include <cmath>
#include <numeric>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "leaper/formats.hpp"
#include "leaper/verify.hpp"

#include "formats/common/packing.hpp"
#include "formats/common/zlib_stream.hpp"
#include "formats/strings.hpp"
#include "rules/default_piece.hpp"
#include "rules/moves.hpp"
#include "rules/rule_words.hpp"

namespace leaper {
namespace {

using nlohmann::json;

constexpr std::string_view penpa_page = "https://swaroopg92.github.io/penpa-edit/";
constexpr int penpa_cell_pixels = 38;
constexpr int penpa_longest_square_side = 100;
constexpr int penpa_longest_hex_side = 39;
constexpr int penpa_tags_line = 17;

// Its codes for the styles of marks.
constexpr int black_number = 1;
constexpr int green_number = 2;
constexpr const char* medium_number = "6";
constexpr int light_grey_surface = 3;
constexpr int black_surface = 4;
constexpr int thick_edge = 21;
constexpr int green_line = 3;
constexpr int white_shape = 1;
constexpr int black_shape = 2;
constexpr int grey_shape = 3;
constexpr int under_lines = 1;
constexpr int over_lines = 2;

void require_showable(bool holds, std::string_view what) {
  if (!holds) throw Error(fmt::format("Penpa+ cannot show {}; use --to link, text or json", what));
}

/// Penpa+'s points for a board, which lies within a larger grid. The middles of that grid's cells
/// come first, in reading order. Each further kind of point takes as many numbers again.
class PenpaPoints {
 public:
  explicit PenpaPoints(const Board& board) : size_(board.size()), hex_(board.shape == Shape::hex) {
    const int longest = std::max(size_.rows, size_.cols);
    const int most = hex_ ? penpa_longest_hex_side : penpa_longest_square_side;
    require_showable(longest <= most, fmt::format("such a board past {0}x{0}", most));
    const int side = std::max(2, longest / 2 + 1);
    stated = hex_ ? Size{side, side} : size_;
    grid_ = hex_ ? Size{3 * side + 1, 3 * side + 1} : Size{size_.rows + 4, size_.cols + 4};
    // An even number of rows lie above, so that the same rows are shifted.
    origin_ = {(grid_.rows - size_.rows) / 4 * 2, (grid_.cols - size_.cols) / 2};
    assert(origin_.row >= 2 && origin_.col >= 2);
  }

  /// `cell` may be just off the board.
  int middle(Cell cell) const {
    return (cell.row + origin_.row) * grid_.cols + cell.col + origin_.col;
  }

  /// The point that is to be in the middle of the page.
  int centre() const {
    const int cell = middle({(size_.rows - 1) / 2, (size_.cols - 1) / 2});
    const bool even_rows = size_.rows % 2 == 0;
    const bool even_cols = size_.cols % 2 == 0;
    if (hex_ || (!even_rows && !even_cols)) return cell;
    return cell + kind(even_rows && even_cols ? 1 : even_rows ? 2 : 3);
  }

  struct Side {
    int middle;
    std::pair<int, int> ends;
  };

  /// The side that the cells share, if they do.
  std::optional<Side> side(const CellPair& pair) const {
    const int at = middle(pair.first);
    const int down = pair.second.row - pair.first.row;
    const int right = pair.second.col - pair.first.col;
    const int shift = pair.first.row % 2;
    const int corner = at + kind(1);  // At the bottom of a hexagon, and bottom right of a square.
    const int lower_left = at + kind(2);
    if (down == 0 && right == 1) {
      return hex_ ? Side{at + kind(5), {corner - grid_.cols + shift, lower_left + 1}}
                  : Side{at + kind(3), {corner - grid_.cols, corner}};
    }
    if (down != 1) return std::nullopt;
    if (!hex_ && right == 0) return Side{at + kind(2), {corner - 1, corner}};
    if (hex_ && right == shift - 1) return Side{at + kind(3), {corner, lower_left}};
    if (hex_ && right == shift) return Side{at + kind(4), {corner, lower_left + 1}};
    return std::nullopt;
  }

  /// The size by which Penpa+ lays out its grid. For hexagons it is the side of a hexagon.
  Size stated;

 private:
  int kind(int index) const { return index * grid_.rows * grid_.cols; }

  Size size_;
  bool hex_;
  Size grid_;
  Cell origin_;
};

json empty_layer() {
  json layer;
  for (const char* key :
       {"surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE"}) {
    layer[key] = json::object();
  }
  for (const char* key :
       {"thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo"}) {
    layer[key] = json::array();
  }
  return layer;
}

std::string point_pair(int a, int b) {
  return fmt::format("{},{}", std::min(a, b), std::max(a, b));
}

/// Penpa+'s code for the size of a number. The medium size leaves room for an arrow, and unlike the
/// normal one it lets a player type more than two digits.
std::string number_size(const Puzzle& puzzle) {
  return puzzle.board.directions.empty() && puzzle.board.open_count() < 100 ? "1" : medium_number;
}

json number_mark(int number, int style, const std::string& size) {
  return json::array({std::to_string(number), style, size});
}

/// A small arrow at the edge of a cell. Penpa+ has a switch for each, clockwise from the west.
json arrow_mark(Direction direction) {
  std::vector<int> switches(8);
  switches.at((static_cast<int>(direction) + 1) % switches.size()) = 1;
  return json::array({switches, "arrow_eight", over_lines});
}

/// On a hex board the thieves at the ends of the rows only give it its outline.
std::vector<Cell> drawn_cells(const Board& board) {
  const bool outlined = board.shape == Shape::hex && board.wrap == Wrap::none;
  std::vector<Cell> cells;
  for (int row = 0; row < board.rows(); ++row) {
    int first = 0;
    int end = board.cols();
    while (outlined && first < end && board.is_thief({row, first})) ++first;
    while (outlined && first < end && board.is_thief({row, end - 1})) --end;
    for (int col = first; col < end; ++col) cells.push_back({row, col});
  }
  return cells;
}

/// Draws the layer that a player cannot change.
class PenpaProblem {
 public:
  PenpaProblem(const Puzzle& puzzle, const PenpaPoints& points) : puzzle_(puzzle), points_(points) {
    draw_board();
    draw_clues();
    draw_rays();
  }

  json layer = empty_layer();

 private:
  std::string key(Cell cell) const { return std::to_string(points_.middle(cell)); }

  void put_symbol(const std::string& point, json symbol) {
    require_showable(!layer["symbol"].contains(point), "two signs in one cell");
    layer["symbol"][point] = std::move(symbol);
  }

  PenpaPoints::Side side_of(const CellPair& pair, std::string_view what) const {
    const std::optional<PenpaPoints::Side> side = points_.side(pair);
    require_showable(side.has_value(), fmt::format("the {} {}-{}, as its cells share no side", what,
                                                   to_string(pair.first), to_string(pair.second)));
    return side.value();
  }

  void draw_board() {
    const Board& board = puzzle_.board;
    for (const Cell cell : drawn_cells(board)) {
      if (board.is_thief(cell)) layer["surface"][key(cell)] = black_surface;
      if (board.directions.empty() || !board.is_open(cell)) continue;
      const Direction direction = board.directions[board.size().index(cell)];
      if (direction != Direction::none) put_symbol(key(cell), arrow_mark(direction));
    }
    for (const auto& [cell, head] : board.arrows) {
      layer["surface"][key(cell)] = light_grey_surface;
      layer["direction"].push_back({points_.middle(cell), points_.middle(head)});
    }
    for (const CellPair& wall : board.walls) {
      const auto [a, b] = side_of(wall, "wall").ends;
      layer["lineE"][point_pair(a, b)] = thick_edge;
    }
  }

  void draw_clues() {
    for (const auto& [cell, number] : puzzle_.clues) {
      layer["number"][key(cell)] = number_mark(number, black_number, number_size(puzzle_));
      if (puzzle_.waypoints) put_symbol(key(cell), {white_shape, "circle_L", over_lines});
    }
    for (const CellPair& link : puzzle_.links) {
      put_symbol(std::to_string(side_of(link, "link").middle),
                 {black_shape, "diamond_SS", over_lines});
    }
    for (const auto& [cell, numbers] : puzzle_.allowed) {
      const bool odd = numbers == NumberSet::odd();
      require_showable(odd || numbers == NumberSet::even(),
                       "the list of allowed numbers at " + to_string(cell));
      put_symbol(key(cell), {grey_shape, odd ? "circle_L" : "square_L", under_lines});
    }
  }

  void draw_rays() {
    for (const auto& [number, ray] : puzzle_.rays) {
      const Leap& step = ride_towards(ray.direction);
      const Cell before{ray.start.row - step.rows, ray.start.col - step.cols};
      require_showable(
          !puzzle_.board.size().contains(before) && !layer["number"].contains(key(before)),
          fmt::format("the ray of {}, which has no place of its own at the edge", number));
      layer["number"][key(before)] = number_mark(number, black_number, medium_number);
      put_symbol(key(before), arrow_mark(ray.direction));
    }
  }

  const Puzzle& puzzle_;
  const PenpaPoints& points_;
};

/// The solution as a player would enter it: a line for waypoints, and otherwise numbers.
json solution_layer(const Puzzle& puzzle, const PenpaPoints& points) {
  const Path& path = puzzle.solution;
  json layer = empty_layer();
  for (std::size_t i = 0; i < path.size(); ++i) {
    const int at = points.middle(path[i]);
    if (!puzzle.waypoints) {
      if (puzzle.clues.contains(path[i])) continue;
      layer["number"][std::to_string(at)] =
          number_mark(static_cast<int>(i) + 1, green_number, number_size(puzzle));
    } else if (i + 1 < path.size() || puzzle.closed) {
      layer["line"][point_pair(at, points.middle(path[(i + 1) % path.size()]))] = green_line;
    }
  }
  return layer;
}

/// Six sorted lists, of which the second has the lines and the fifth the numbers.
std::string answer_check(const json& layer) {
  std::array<std::vector<std::string>, 6> lists;
  for (const auto& line : layer["line"].items()) lists[1].push_back(line.key() + ",1");
  for (const auto& number : layer["number"].items()) {
    lists[4].push_back(number.key() + ',' + number.value()[0].get<std::string>());
  }
  for (std::vector<std::string>& list : lists) std::sort(list.begin(), list.end());
  return json(lists).dump();
}

/// Penpa+ parts its fields by commas, and has codes from %2C to %2F. It shows the text as HTML, but
/// in the browser's tab as it stands, so no more is escaped than must be.
std::string header_text(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const char next = at + 1 < text.size() ? text[at + 1] : ' ';
    if (c == '<' || (c == '&' && (is_letter(next) || next == '#')) || (c == '%' && next == '2')) {
      escaped += fmt::format("&#{};", int{c});
    } else {
      escaped += c == ',' ? "%2C" : std::string(1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
    }
  }
  return escaped;
}

std::string header_line(const Puzzle& puzzle, const PenpaPoints& points) {
  const Size size = puzzle.board.size();
  const bool hex = puzzle.board.shape == Shape::hex;
  const int margin = hex || !puzzle.rays.empty() ? 3 : 1;
  const double height = hex ? size.rows * std::sqrt(0.75) + 2 : size.rows + margin;
  std::string rules = header_text(rules_line(puzzle));
  for (const WordedRule& rule : rules_in_words(puzzle)) rules += "%2D" + header_text(rule.text);
  return fmt::format(
      "{0},{1},{2},{3},0,1,1,{4},{5},{6},{6},0,0,0,0,Title: {7},Author: {8},,{9},OFF,false",
      hex ? "hex" : "square", points.stated.cols, points.stated.rows, penpa_cell_pixels,
      (size.cols + margin) * penpa_cell_pixels, std::lround(height * penpa_cell_pixels),
      points.centre(), header_text(puzzle.title), header_text(puzzle.author), rules);
}

/// The cells that have a frame: the first, and then the step to each next.
std::string frame_line(const Board& board, const PenpaPoints& points) {
  std::vector<int> cells;
  for (const Cell cell : drawn_cells(board)) cells.push_back(points.middle(cell));
  std::adjacent_difference(cells.begin(), cells.end(), cells.begin());
  return json(cells).dump();
}

std::string raw_deflate_base64(std::string_view text) {
  const std::string stream = zlib_compress(text);
  return to_base64(std::string_view(stream).substr(2, stream.size() - 6));
}

void require_showable_rules(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  require_showable(board.blinking.empty() && !puzzle.wait, "blinking cells or waiting");
  require_showable(puzzle.labels.empty(), "labels");
  require_showable(!puzzle.from && !puzzle.to, "the ends of a route");
  const bool steps = numbered_piece(puzzle) == Piece("wazir") && board.directions.empty() &&
                     board.wrap == Wrap::none && board.arrows.empty();
  require_showable(!puzzle.waypoints || steps,
                   "waypoints on a path that does more than step to the next cell");
  require_showable(!puzzle.waypoints || (puzzle.allowed.empty() && puzzle.rays.empty()),
                   "waypoints together with allowed numbers or rays");
}

}  // namespace

std::string write_penpa_link(const Puzzle& puzzle, const LinkOptions& options) {
  validate(puzzle);
  require_showable_rules(puzzle);
  const bool solved = options.solution && !puzzle.solution.empty();
  if (const auto fault = solved ? solution_fault(puzzle, puzzle.solution) : std::nullopt) {
    throw Error("the puzzle's solution is wrong: " + *fault);
  }
  const PenpaPoints points(puzzle.board);
  const json solution = solved ? solution_layer(puzzle, points) : empty_layer();
  const std::string tool =
      puzzle.waypoints ? fmt::format(R"("line"~["1",{}])", green_line)
                       : fmt::format(R"("number"~["{}",{}])", number_size(puzzle), green_number);
  std::vector<std::string> lines{
      header_line(puzzle, points),
      "[0,0,0,0]",  // Its own margins.
      options.edit ? "{}" : fmt::format(R"(["1","2","1"]~{})", tool),
      PenpaProblem(puzzle, points).layer.dump(),
      options.edit ? solution.dump() : "",
      frame_line(puzzle.board, points),
      "[]",  // The tools that Tab goes round.
      puzzle.waypoints ? R"({"sol_loopline":true})" : R"({"sol_number":true})",
      R"("x")",    // No timer.
      R"("x")",    // No contest.
      "[3,2,3]"};  // The version of Penpa+ that writes this form.
  // Without a tag it guesses a genre from the title, and fails on "Star" or "Spiral".
  lines.resize(penpa_tags_line);
  lines.emplace_back(R"(["noconflict"])");
  // A z begins one of its abbreviations.
  const std::string text =
      boost::replace_all_copy(fmt::format("{}", fmt::join(lines, "\n")), "z", "zZ");
  std::string link = fmt::format(
      "{}#m={}&p={}", page_address(options.address.empty() ? penpa_page : options.address),
      options.edit ? "edit" : "solve", raw_deflate_base64(text));
  if (solved && !options.edit) link += "&a=" + raw_deflate_base64(answer_check(solution));
  return link;
}

}  // namespace leaper
