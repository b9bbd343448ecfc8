// Times check on fresh drafts under every rule, and lists the slowest.
//
//   bench_drafts [SEED]           the times
//   bench_drafts SEED --print     the drafts as JSON Lines, for another program or version

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "leaper/formats.hpp"
#include "leaper/solve.hpp"
#include "leaper/tour.hpp"

#include "design/obstacles.hpp"
#include "design/tour_mixer.hpp"
#include "support/stopwatch.hpp"

namespace leaper {
namespace {

constexpr double most_seconds = 2;
constexpr std::size_t slowest_listed = 20;

struct Family {
  std::string piece;
  std::string rule;
};

const std::vector<Family> families{
    {"king", "plain"},     {"wazir", "plain"},     {"knight", "plain"},  {"zebra", "plain"},
    {"kirin", "torus"},    {"rook", "plain"},      {"queen", "plain"},   {"king", "holes"},
    {"wazir", "holes"},    {"horse", "holes"},     {"wazir", "walls"},   {"knight", "closed"},
    {"wazir", "hex"},      {"wazir", "waypoints"}, {"king", "links"},    {"rook", "trail"},
    {"queen", "trail"},    {"king", "parity"},     {"knight", "parity"}, {"king", "rays"},
    {"queen", "signposts"}};

enum class Stage { blank, sparse, mistyped };
constexpr std::array stage_names{"blank", "sparse", "mistyped"};

/// A board of the family with a random tour as its solution, if it has one.
std::optional<Puzzle> toured_board(const Family& family, int side, Random& random) {
  Puzzle puzzle{.board = Board({side, side}),
                .piece = Piece(family.piece),
                .closed = family.rule == "closed",
                .trail = family.rule == "trail"};
  if (family.rule == "torus") puzzle.board.wrap = Wrap::both;
  if (family.rule == "hex") puzzle.board.shape = Shape::hex;
  while (family.rule == "holes" && puzzle.board.thief_count() < side * side / 14) {
    puzzle.board.set_thief({random.below(side), random.below(side)});
  }
  const Limits limits{.work = 3'000'000};
  const Path first = find_tour(puzzle, limits).path;
  if (first.empty()) return std::nullopt;
  const Problem problem = compile(puzzle, *puzzle.piece);
  Order order;
  for (const Cell cell : first) order.push_back(problem.graph->node(cell));
  Meter meter(limits);
  designing::TourMixer mixer(problem, order, random, meter);
  mixer.mix();
  puzzle.solution = problem.graph->cells(mixer.tour());
  return puzzle;
}

/// Adds the family's marks, all true of the solution.
void add_marks(Puzzle& puzzle, const std::string& rule, Random& random) {
  const Path& path = puzzle.solution;
  std::set<CellPair> moves;
  for (std::size_t i = 1; i < path.size(); ++i) moves.emplace(path[i - 1], path[i]);
  for (int place = 0; place < std::ssize(path); ++place) {
    const Cell cell = path[place];
    if (!random.one_in(rule == "rays" || rule == "links" ? 12 : 5)) continue;
    const Cell beside =
        random.one_in(2) ? Cell{cell.row + 1, cell.col} : Cell{cell.row, cell.col + 1};
    if (rule == "walls" && puzzle.board.is_open(beside) && !moves.contains({cell, beside})) {
      puzzle.board.walls.emplace(cell, beside);
    }
    if (rule == "links" && place > 0) puzzle.links.emplace(path[place - 1], cell);
    if (rule == "parity") puzzle.allowed.emplace(cell, NumberSet(place % 2 == 0 ? "odd" : "even"));
    if (rule == "rays") puzzle.rays[place + 1] = {{cell.row, 0}, Direction::e};
  }
  if (rule == "signposts") designing::set_directions(puzzle, path);
}

/// A sparse draft has one number in 25, and a mistyped one a number in 5, of which one is wrong.
void add_clues(Puzzle& puzzle, Stage stage, bool waypoints, Random& random) {
  const int size = static_cast<int>(puzzle.solution.size());
  std::vector<int> places(size - 2);
  for (int i = 0; i < size - 2; ++i) places[i] = i + 1;
  random.shuffle(places);
  const int count =
      stage == Stage::blank ? 0 : std::max(2, size / (stage == Stage::sparse ? 25 : 5));
  for (int i = 0; i < count; ++i) puzzle.clues[puzzle.solution[places[i]]] = places[i] + 1;
  if (stage == Stage::mistyped) puzzle.clues[puzzle.solution[places[0]]] = places.back() + 1;
  if (!waypoints) return;
  puzzle.waypoints = true;
  puzzle.clues[puzzle.solution.front()] = 1;
  puzzle.clues[puzzle.solution.back()] = size;
}

std::vector<Puzzle> make_drafts(std::uint64_t seed) {
  constexpr int boards_to_try = 300;
  std::vector<Puzzle> drafts;
  Random random(seed);
  for (const Family& family : families) {
    for (const int side : {5, 10, 16, 30}) {
      std::optional<Puzzle> board;
      for (int left = family.rule == "holes" ? boards_to_try : 1; left > 0 && !board; --left) {
        board = toured_board(family, side, random);
      }
      if (!board) continue;
      add_marks(*board, family.rule, random);
      for (const Stage stage : {Stage::blank, Stage::sparse, Stage::mistyped}) {
        Puzzle& draft = drafts.emplace_back(*board);
        add_clues(draft, stage, family.rule == "waypoints", random);
        draft.id = fmt::format("{}-{}-{}-{}", family.piece, family.rule, side,
                               stage_names.at(static_cast<std::size_t>(stage)));
        draft.solution.clear();
      }
    }
  }
  return drafts;
}

void print_times(const std::vector<Puzzle>& drafts) {
  std::vector<std::pair<double, std::string>> times;
  int answered = 0;
  for (const Puzzle& draft : drafts) {
    const test::Stopwatch stopwatch;
    const Verdict verdict = check(draft, Limits::seconds(most_seconds)).verdict;
    answered += int{verdict != Verdict::unknown};
    times.emplace_back(stopwatch.milliseconds(),
                       fmt::format("{} {}", draft.id, to_string(verdict)));
  }
  std::ranges::sort(times, std::greater());
  fmt::print("{} of {} drafts answered in {} s; the median took {:.1f} ms. The slowest:\n",
             answered, drafts.size(), most_seconds, times[times.size() / 2].first);
  times.resize(slowest_listed);
  for (const auto& [milliseconds, name] : times) fmt::print("{:6.0f} ms  {}\n", milliseconds, name);
}

}  // namespace
}  // namespace leaper

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): one should end the run.
  using namespace leaper;
  const std::vector<Puzzle> drafts = make_drafts(argc > 1 ? std::stoull(argv[1]) : 1000);
  if (argc <= 2) {
    print_times(drafts);
    return 0;
  }
  for (const Puzzle& draft : drafts) fmt::print("{}", write_puzzle(draft, Format::json));
}
