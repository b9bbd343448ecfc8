#include "draw/view.hpp"

#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/error.hpp"
#include "leaper/solve.hpp"

#include "draw/captions.hpp"
#include "draw/geometry.hpp"
#include "draw/grid_layer.hpp"
#include "draw/instructions.hpp"
#include "draw/mark_layer.hpp"
#include "draw/scene.hpp"
#include "draw/svg_surface.hpp"
#include "rules/default_piece.hpp"

namespace leaper::draw {
namespace {

/// A page's coordinates are whole numbers, this many to a cell.
constexpr double units_per_cell = 100;
/// Enough for a queen on 40x40, and for any leaper on the largest numbered board.
constexpr int most_moves = 400'000;

int units(double cells) {
  return static_cast<int>(std::lround(cells * units_per_cell));
}

std::vector<int> flattened(const Polyline& points) {
  std::vector<int> numbers;
  for (const Point point : points) numbers.insert(numbers.end(), {units(point.x), units(point.y)});
  return numbers;
}

/// The board without its numbers, as SVG that is clear wherever a cell is open.
std::string backdrop(const Puzzle& puzzle, bool trimmed) {
  SvgSurface surface(Geometry(puzzle.board).bounds(), units_per_cell);
  draw_grid(surface, puzzle.board, {.trimmed = trimmed});
  draw_marks(surface, puzzle);
  return surface.text();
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
    add_moves(cell, view);
    return view;
  }

 private:
  /// What the backdrop shows on a cell, for those who cannot see it.
  std::string marks_in_words(Cell cell) const {
    std::vector<std::string> marks;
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
    return joined(marks, ", ");
  }

  void add_moves(Cell cell, Json& view) {
    // Whether a straight line shows the move to each cell.
    std::map<Cell, bool> is_straight;
    if (board_.is_open(cell)) {
      moves_.for_each(cell, 0,
                      [&](const Move& move) { is_straight[move.to] |= move.unwrapped == move.to; });
    }
    move_count_ += std::ssize(is_straight);
    if (move_count_ > most_moves)
      throw Error(fmt::format("a page holds up to {} moves, and this board has more", most_moves));
    std::vector<Cell> targets;
    Json detours = Json::object();
    for (const auto& [to, straight] : is_straight) {
      targets.push_back(to);
      if (straight) continue;
      Polyline ends;
      for (const Segment& line : geometry_.lines_of(cell, moves_.between(cell, to).value()))
        ends.insert(ends.end(), {line.from, line.to});
      detours[std::to_string(board_.size().index(to))] = flattened(ends);
    }
    view["moves"] = indices_of(targets, board_.size());
    view["detours"] = std::move(detours);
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
  const Box bounds = geometry.bounds();
  const NumberPlace place = number_place(puzzle);

  return {{"title", puzzle.title},
          {"author", puzzle.author},
          {"caption", rules_line(puzzle)},
          {"rows", board.rows()},
          {"cols", board.cols()},
          {"last", board.open_count()},
          {"closed", puzzle.closed},
          {"waypoints", puzzle.waypoints},
          {"ribbon", moves_by_steps(puzzle)},
          {"bounds", flattened({bounds.corner(), {bounds.width, bounds.height}})},
          {"corners", flattened(corners)},
          {"backdrop", backdrop(puzzle, trimmed)},
          {"numberOffset", flattened({place.offset})},
          {"numberSize", units(place.size)},
          {"links", indices_of(link_ends, board.size())},
          {"cells", std::move(cells)}};
}

std::vector<int> indices_of(const std::vector<Cell>& cells, Size size) {
  std::vector<int> indices;
  indices.reserve(cells.size());
  for (const Cell cell : cells) indices.push_back(static_cast<int>(size.index(cell)));
  return indices;
}

Json step_views(const std::vector<Step>& steps, Size size) {
  Json views = Json::array();
  for (const Step& step : steps) {
    Json view{{"technique", step.technique},
              {"text", step.text},
              {"cells", indices_of(step.cells, size)}};
    if (step.placement) {
      view["cell"] = size.index(step.placement->cell);
      view["number"] = step.placement->number;
    }
    views.push_back(std::move(view));
  }
  return views;
}

Json play_view(const Puzzle& puzzle, const Limits& limits) {
  Json view = board_view(puzzle, moves_by_steps(puzzle));
  const CheckResult checked = check(puzzle, limits);
  if (checked.verdict == Verdict::unknown) return nullptr;
  if (checked.verdict == Verdict::none)
    throw Error("the puzzle has no solution, so it cannot be played");
  Json rules = Json::array();
  for (const Instruction& rule : instructions_for(puzzle))
    rules.push_back({{"heading", rule.heading}, {"text", rule.text}});
  const bool unique = checked.verdict == Verdict::unique;
  const GradeResult graded = unique ? grade(puzzle, limits) : GradeResult{};
  const bool has_grade = graded.verdict == Verdict::unique;
  const Size size = puzzle.board.size();
  return {{"view", std::move(view)},
          {"rules", std::move(rules)},
          {"solution", indices_of(unique ? checked.solutions.front() : Path(), size)},
          {"steps", step_views(has_grade ? graded.steps : std::vector<Step>(), size)},
          {"grade", puzzle.grade.empty() && has_grade ? to_string(graded.grade)
                                                      : std::string_view(puzzle.grade)}};
}

}  // namespace leaper::draw
