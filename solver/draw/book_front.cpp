#include "draw/book_front.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/tour.hpp"

#include "design/tour_mixer.hpp"
#include "draw/geometry.hpp"
#include "draw/instructions.hpp"
#include "rules/default_piece.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

/// A tenth of a second: a tour that is hard to find is left out.
constexpr std::uint64_t ornament_work = 400'000;

/// "200 hard puzzles with answers".
std::string subtitle(const std::vector<BookPuzzle>& puzzles) {
  const std::string& grade = puzzles.front().grade;
  const bool alike = std::all_of(puzzles.begin(), puzzles.end(),
                                 [&](const Puzzle& puzzle) { return puzzle.grade == grade; });
  return joined({std::to_string(puzzles.size()), alike ? grade : "graded",
                 puzzles.size() == 1 ? "puzzle with its answer" : "puzzles with answers"},
                " ");
}

/// The first puzzle of the kind that the book has most of.
const Puzzle& typical_puzzle(const std::vector<BookPuzzle>& puzzles) {
  std::map<std::string, int> counts;
  for (const Puzzle& puzzle : puzzles) ++counts[printed_name(puzzle)];
  return *std::max_element(puzzles.begin(), puzzles.end(), [&](const Puzzle& a, const Puzzle& b) {
    return counts[printed_name(a)] < counts[printed_name(b)];
  });
}

/// A tour of a blank board by the puzzle's piece, closed if it can be. It is shuffled, as the first
/// that a search finds for a king is a plain spiral.
Path ornament_tour(Puzzle& blank) {
  const Limits limits{.work = ornament_work};
  for (const bool closed : {true, false}) {
    blank.closed = closed;
    const Path path = find_tour(blank, limits).path;
    if (path.empty()) continue;
    const Problem problem = compile(blank, numbered_piece(blank));
    Order order;
    for (const Cell cell : path) order.push_back(problem.graph->node(cell));
    Random random(1);
    Meter meter(limits);
    designing::TourMixer mixer(problem, std::move(order), random, meter);
    mixer.mix();
    return problem.graph->cells(mixer.tour());
  }
  return {};
}

/// The book's own piece: its tour as a line alone, which gives away none of the puzzles inside, or
/// else the diagram of its moves.
void draw_ornament(Canvas& canvas, const Puzzle& puzzle, const Box& frame) {
  const bool hex = puzzle.board.shape == Shape::hex;
  Puzzle blank{.board = hex ? hexagon(5) : Board({8, 8}), .piece = numbered_piece(puzzle)};
  blank.trail = puzzle.trail;
  const Path tour = puzzle.board.directions.empty() ? ornament_tour(blank) : Path();
  if (tour.empty()) {
    const std::optional<Scene> moves = moves_diagram(puzzle);
    if (moves) draw_scene(canvas, *moves, fitted(bounds_of(*moves), frame));
    return;
  }
  const Geometry geometry(blank.board);
  Polyline line;
  std::vector<Polyline> shaded;
  for (const Cell cell : tour) {
    line.push_back(geometry.centre(cell));
    const bool dark =
        hex ? (cell.col + 2 * (cell.row % 2)) % 3 == 1 : (cell.row + cell.col) % 2 == 1;
    if (dark) shaded.push_back(geometry.corners(cell));
  }
  if (blank.closed) line.push_back(line.front());
  canvas.map_onto(geometry.bounds(), fitted(geometry.bounds(), frame), [&] {
    canvas.fill(shaded, palette::clue_cell);
    canvas.stroke({line}, {palette::answer, 0.045});
    for (const Point stop : line) canvas.disc(stop, 0.1, palette::answer);
  });
}

/// Display type grows with the page.
double unit_of(const Box& page) {
  return std::min(page.width / 40, page.height / 50);
}

/// A title above a short rule and a line below it, a quarter of the way down the page.
void draw_titles(Pages& pages, const std::string& words, const std::string& below) {
  Canvas& canvas = pages.canvas();
  const Box page = pages.body();
  const double unit = unit_of(page);
  const double rule = page.y + page.height * 0.25;
  Text title{words, {Face::serif_bold, 3.4 * unit}, Align::centre, 6};
  while (canvas.measure(title, page.width).y > rule - page.y) title.font.size *= 0.9;
  canvas.write(title,
               {page.x, rule - 1.5 * unit - canvas.measure(title, page.width).y, page.width});
  canvas.stroke({{{page.centre().x - 5 * unit, rule}, {page.centre().x + 5 * unit, rule}}},
                {palette::ink, 0.8});
  canvas.write({below, {Face::serif_italic, 1.6 * unit}, Align::centre},
               {page.x, rule + 1.5 * unit, page.width});
}

}  // namespace

std::string default_title(std::string name) {
  for (std::size_t at = 0; (at = name.find(' ', at)) != name.npos;) {
    ++at;
    // The letter case of a piece's own notation has a meaning.
    const std::string word = name.substr(at, name.find(' ', at) - at);
    if (word == lower_case(word)) name.replace(at, word.size(), capitalised(word));
  }
  return name + " Puzzles";
}

void draw_title_page(Pages& pages, const std::vector<BookPuzzle>& puzzles,
                     const BookOptions& options) {
  const Box page = pages.body();
  draw_titles(pages, options.title, subtitle(puzzles));
  draw_ornament(pages.canvas(), typical_puzzle(puzzles),
                {page.x, page.y + page.height * 0.39, page.width, page.height * 0.44});
  pages.canvas().write({options.author, {Face::serif, 1.6 * unit_of(page)}, Align::centre, 2},
                       page.below(page.height * 0.91));
}

void draw_copyright_page(Pages& pages, const BookOptions& options) {
  pages.turn_bare();
  const Box page = pages.body();
  const double em = 0.85 * pages.em();
  std::vector<Text> lines{{options.title, {Face::serif_italic, em}, Align::left, 6}, {}};
  for (const std::string& line : options.copyright) {
    lines.push_back({line, {Face::serif, em}, Align::left, 999});
  }
  double bottom = page.bottom();
  std::reverse(lines.begin(), lines.end());
  for (const Text& line : lines) {
    bottom -= std::max(em, pages.canvas().measure(line, page.width).y) + 0.18 * em;
    if (bottom < page.y) throw Error("the copyright text is longer than a page; shorten it");
    pages.canvas().write(line, {page.x, bottom, page.width});
  }
}

void draw_chapter_page(Pages& pages, int number, const std::string& name,
                       const std::string& range) {
  pages.turn_bare();
  draw_titles(pages, name, fmt::format("Chapter {} · {}", number, range));
}

}  // namespace leaper::draw
