#include "draw/view.hpp"

#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/error.hpp"

#include "draw/geometry.hpp"
#include "draw/grid_layer.hpp"
#include "draw/mark_layer.hpp"
#include "draw/number_marks.hpp"
#include "draw/scene.hpp"
#include "draw/svg_backend.hpp"
#include "rules/default_piece.hpp"
#include "rules/labels.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"
#include "support/graphemes.hpp"

namespace leaper::draw {
namespace {

/// A page's coordinates are whole numbers, this many to a cell.
constexpr double units_per_cell = 100;
/// Enough for a queen on 40x40, and for any leaper on the largest numbered board. Under a trail,
/// each cell that a move passes over counts as one more.
constexpr int most_moves = 400'000;

int units(double cells) {
  return static_cast<int>(std::lround(cells * units_per_cell));
}

/// A view's cells are known by their place in reading order.
std::vector<int> indices_of(const std::vector<Cell>& cells, Size size) {
  std::vector<int> indices;
  indices.reserve(cells.size());
  for (const Cell cell : cells) indices.push_back(static_cast<int>(size.index(cell)));
  return indices;
}

std::vector<int> flattened(const Polyline& points) {
  std::vector<int> numbers;
  for (const Point point : points) numbers.insert(numbers.end(), {units(point.x), units(point.y)});
  return numbers;
}

/// The board without its numbers, as SVG that is clear wherever a cell is open.
std::string backdrop(const Puzzle& puzzle, bool trimmed) {
  SvgBackend surface(bounds_of(puzzle), units_per_cell);
  draw_grid(surface, puzzle.board, {.trimmed = trimmed});
  draw_marks(surface, puzzle);
  return surface.finish();
}

Json pairs_view(const std::set<CellPair>& pairs, Size size) {
  Json view = Json::array();
  for (const auto& [first, second] : pairs) view.push_back(indices_of({first, second}, size));
  return view;
}

Json rays_view(const Puzzle& puzzle) {
  const Size size = puzzle.board.size();
  Json view = Json::array();
  for (const auto& [number, ray] : puzzle.rays)
    view.push_back({{"number", number}, {"cells", indices_of(ray.cells(size), size)}});
  return view;
}

class CellViewer {
 public:
  explicit CellViewer(const Puzzle& puzzle)
      : puzzle_(puzzle),
        board_(puzzle.board),
        geometry_(board_),
        moves_(board_, numbered_piece(puzzle)) {}

  Json view(Cell cell) {
    Json view;
    const Point centre = geometry_.centre(cell);
    view["x"] = units(centre.x);
    view["y"] = units(centre.y);
    view["kind"] = board_.is_open(cell) ? "open" : board_.is_thief(cell) ? "thief" : "arrow";
    if (puzzle_.clues.contains(cell)) view["clue"] = puzzle_.clues.at(cell);
    if (const std::string about = marks_in_words(cell); !about.empty()) view["about"] = about;
    if (puzzle_.allowed.contains(cell)) view["allowed"] = puzzle_.allowed.at(cell).text();
    if (const auto label = puzzle_.labels.find(cell); label != puzzle_.labels.end()) {
      view["label"] = shown_label(label->second);
      view["caseless"] = caseless(label->second);
    }
    add_moves(cell, view);
    return view;
  }

 private:
  /// What the backdrop shows on a cell, for those who cannot see it.
  std::string marks_in_words(Cell cell) const {
    std::vector<std::string> marks;
    if (puzzle_.labels.contains(cell)) marks.push_back(shown_label(puzzle_.labels.at(cell)));
    if (board_.arrows.contains(cell)) marks.push_back("to " + to_string(board_.arrows.at(cell)));
    if (!board_.directions.empty() && !moves_.leaps_at(cell).empty()) {
      marks.push_back(
          fmt::format("points {}", to_string(board_.directions[board_.size().index(cell)])));
    }
    const auto add_pairs = [&](const std::set<CellPair>& pairs, std::string_view what) {
      for (const auto& [first, second] : pairs) {
        if (first == cell || second == cell)
          marks.push_back(fmt::format("{} {}", what, to_string(first == cell ? second : first)));
      }
    };
    add_pairs(board_.walls, "wall to");
    add_pairs(puzzle_.links, "linked to");
    if (puzzle_.allowed.contains(cell)) marks.push_back("only " + puzzle_.allowed.at(cell).text());
    for (const auto& [number, ray] : puzzle_.rays) {
      if (ray.contains(cell)) marks.push_back(fmt::format("on the line of {}", number));
    }
    return joined(marks, ", ");
  }

  /// The ways to one cell.
  struct Arrival {
    /// The one to draw: with no arrow and no wrap, if there is a choice.
    Move plainest;
    /// What each asks of the trail.
    Json conditions = Json::array();
    bool is_certain = false;
  };

  std::map<Cell, Arrival> arrivals_from(Cell cell) {
    std::map<Cell, Arrival> arrivals;
    const Size size = board_.size();
    const auto detours = [](const Move& move) {
      return std::pair(move.landing != move.to, move.unwrapped != move.landing);
    };
    const auto add = [&](const TrailMove& move) {
      Arrival& arrival = arrivals.try_emplace(move.to, Arrival{move}).first->second;
      if (detours(move) < detours(arrival.plainest)) arrival.plainest = move;
      arrival.is_certain |= move.clear.empty() && !move.hurdle;
      if (arrival.is_certain) return;
      move_count_ += std::ssize(move.clear);
      Json way{{"clear", indices_of({move.clear.begin(), move.clear.end()}, size)}};
      if (move.hurdle) way["hurdle"] = size.index(*move.hurdle);
      arrival.conditions.push_back(std::move(way));
    };
    if (!board_.is_open(cell)) return arrivals;
    if (puzzle_.trail) {
      moves_.for_each_with_trail(cell, add);
    } else {
      moves_.for_each(cell, 0, [&](const Move& move) { add({move, {}, std::nullopt}); });
    }
    move_count_ += std::ssize(arrivals);
    if (move_count_ > most_moves)
      throw Error(fmt::format("a page holds up to {} moves, and this board has more", most_moves));
    return arrivals;
  }

  void add_moves(Cell cell, Json& view) {
    view["moves"] = Json::array();
    view["detours"] = Json::object();
    for (auto& [to, arrival] : arrivals_from(cell)) {
      const std::int64_t index = board_.size().index(to);
      view["moves"].push_back(index);
      if (!arrival.is_certain) view["ways"][std::to_string(index)] = std::move(arrival.conditions);
      if (arrival.plainest.unwrapped == to) continue;
      Polyline ends;
      for (const Segment& line : geometry_.lines_of(cell, arrival.plainest))
        ends.insert(ends.end(), {line.from, line.to});
      view["detours"][std::to_string(index)] = flattened(ends);
    }
  }

  const Puzzle& puzzle_;
  const Board& board_;
  Geometry geometry_;
  Moves moves_;
  std::int64_t move_count_ = 0;
};

}  // namespace

void require_viewable(Size size) {
  if (size.cells() <= max_numbered_cells) return;
  throw Error(fmt::format("a page holds up to {} cells, and this board is {}", max_numbered_cells,
                          to_string(size)));
}

Json board_view(const Puzzle& puzzle, bool trimmed) {
  const Board& board = puzzle.board;
  require_viewable(board.size());
  Json cells = Json::array();
  CellViewer viewer(puzzle);
  for (std::int64_t index = 0; index < board.size().cells(); ++index)
    cells.push_back(viewer.view(board.size().cell(index)));
  std::vector<Cell> link_ends;
  for (const CellPair& link : puzzle.links)
    link_ends.insert(link_ends.end(), {link.first, link.second});
  const Geometry geometry(board);
  Polyline corners = geometry.corners({});
  for (Point& corner : corners) corner = corner - geometry.centre({});
  const Box bounds = bounds_of(puzzle);
  const NumberPlace place = number_place(puzzle);
  Json spells = Json::array();
  for (const std::string& label : puzzle.spells) spells.push_back(caseless(label));
  Json rules = Json::array();
  for (const WordedRule& rule : rules_in_words(puzzle))
    rules.push_back({{"heading", rule.heading}, {"text", rule.text}});

  return {{"title", puzzle.title},
          {"author", puzzle.author},
          {"caption", rules_line(puzzle)},
          {"rule", rule_in_a_line(puzzle)},
          {"rules", std::move(rules)},
          {"rows", board.rows()},
          {"cols", board.cols()},
          {"last", board.open_count()},
          {"closed", puzzle.closed},
          {"waypoints", puzzle.waypoints},
          {"spells", std::move(spells)},
          {"labelGap", label_gap(puzzle)},
          {"ribbon", moves_by_steps(puzzle)},
          {"bounds", flattened({bounds.corner(), {bounds.width, bounds.height}})},
          {"corners", flattened(corners)},
          {"backdrop", backdrop(puzzle, trimmed)},
          {"numberOffset", flattened({place.offset})},
          {"numberSize", units(place.size)},
          {"links", indices_of(link_ends, board.size())},
          {"walls", pairs_view(board.walls, board.size())},
          {"signposts", !board.directions.empty()},
          {"rays", rays_view(puzzle)},
          {"cells", std::move(cells)}};
}

}  // namespace leaper::draw
