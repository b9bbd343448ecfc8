#include "studio/actions.hpp"

#include <array>
#include <sstream>

#include <fmt/core.h>

#include "leaper/design.hpp"
#include "leaper/error.hpp"
#include "leaper/explain.hpp"
#include "leaper/formats.hpp"
#include "leaper/route.hpp"

#include "draw/captions.hpp"
#include "draw/picture.hpp"
#include "draw/play_page.hpp"
#include "draw/view.hpp"
#include "formats/cell_names.hpp"
#include "rules/default_piece.hpp"
#include "rules/words.hpp"
#include "studio/files.hpp"

namespace leaper::studio::actions {
namespace {

using namespace std::string_view_literals;

Puzzle puzzle_of(const Request& request) {
  Puzzle puzzle = read_puzzle(request.text("puzzle"));
  draw::require_viewable(puzzle.board.size());
  return puzzle;
}

/// For the calls that have no answer such as "unknown".
template <typename Result>
Result in_time(std::optional<Result> result) {
  if (!result) throw Error("time ran out; start the studio with a longer --timeout");
  return std::move(*result);
}

Record givens_view(const Givens& givens, Size size) {
  std::vector<Cell> cells;
  std::vector<std::string> names;
  for (const auto& [cell, number] : givens.clues) {
    cells.push_back(cell);
    names.push_back(fmt::format("{} at {}", number, to_string(cell)));
  }
  for (const auto& [first, second] : givens.links) {
    cells.insert(cells.end(), {first, second});
    names.push_back(fmt::format("the link {}–{}", to_string(first), to_string(second)));
  }
  return Record().set("cells", draw::indices_of(cells, size)).set("names", names);
}

Record repair_view(const Repair& repair) {
  if (!repair.puzzle && repair.complete)
    throw Error("even with no clues this board has no solution");
  const Puzzle puzzle = in_time(repair.puzzle);
  Record record;
  record.set("puzzle", write_puzzle(puzzle, Format::json)).set("complete", repair.complete);
  record.set("added", givens_view(repair.added, puzzle.board.size()));
  return record.set("removed", givens_view(repair.removed, puzzle.board.size()));
}

Path solution_of(const Puzzle& puzzle, const Limits& limits) {
  const SolveResult result = solve(puzzle, {}, limits);
  if (result.complete && result.found == 0) throw Error("the puzzle has no solution");
  return in_time(result.found > 0 ? std::optional(result.solutions.front()) : std::nullopt);
}

}  // namespace

Record catalogue() {
  std::vector<Record> gallery;
  for (const auto& [path, text] : gallery_files()) {
    const Puzzle puzzle = read_puzzle(text);
    Record& entry = gallery.emplace_back().set("puzzle", text);
    entry.set("name", puzzle.title.empty() ? draw::printed_name(puzzle) : puzzle.title);
    entry.set("about", draw::joined({to_string(puzzle.board.size()), puzzle.grade}));
  }
  const std::vector<std::string_view> names = piece_names();
  return Record()
      .set("pieces", std::vector<std::string>(names.begin(), names.end()))
      .set("gallery", gallery);
}

Record open(const Request& request) {
  std::istringstream text(request.text("puzzle"));
  ReadOptions options{.block_arrows = request.flag("blockArrows")};
  if (!request.text("blank").empty()) options.blanks = {request.text("blank")};
  if (!request.text("hole").empty()) options.holes = {request.text("hole")};
  PuzzleReader reader(text, "", options);
  Entry entry = reader.next().value();
  if (!entry.puzzle) throw Error(entry.error);
  if (reader.next())
    entry.notes.emplace_back("the text holds more than one puzzle; this is the first");
  const Puzzle& puzzle = *entry.puzzle;
  Record record;
  record.set("view", draw::board_view(puzzle, /*trimmed=*/false)).set("notes", entry.notes);
  return record.set("puzzle", write_puzzle(puzzle, Format::json))
      .set("piece", numbered_piece(puzzle).name());
}

Record check(const Request& request, const Limits& limits) {
  const Puzzle puzzle = puzzle_of(request);
  const CheckResult result = leaper::check(puzzle, limits);
  const Path solution = result.solutions.empty() ? Path() : result.solutions.front();
  return Record()
      .set("verdict", to_string(result.verdict))
      .set("solution", draw::indices_of(solution, puzzle.board.size()));
}

Record explain(const Request& request, const Limits& limits) {
  const Puzzle puzzle = puzzle_of(request);
  const Size size = puzzle.board.size();
  const Explanation found = leaper::explain(puzzle, limits);
  Record record;
  record.set("complete", found.complete).set("solutions", found.solution_count);
  record.set("allCounted", found.complete && found.solution_count < solution_count_cap);
  record.set("inDoubt", draw::indices_of(found.in_doubt, size));
  return record.set("conflict", givens_view(found.conflict, size))
      .set("redundant", givens_view(found.redundant, size));
}

Record grade(const Request& request, const Limits& limits) {
  const GradeResult result = leaper::grade(puzzle_of(request), limits);
  Record record;
  record.set("verdict", to_string(result.verdict));
  if (result.verdict == Verdict::unique)
    record.set("grade", to_string(result.grade)).set("score", result.score);
  return record;
}

Record repair(const Request& request, const Limits& limits) {
  return repair_view(leaper::repair(puzzle_of(request), limits));
}

Record thin(const Request& request, const Limits& limits) {
  return repair_view(leaper::thin(puzzle_of(request), limits));
}

Record design(const Request& request, const Limits& limits) {
  DesignOptions options{.base = puzzle_of(request),
                        .seed = static_cast<std::uint64_t>(request.number("seed"))};
  if (const std::string word = request.text("kind"); !word.empty()) options.kind = parse_kind(word);
  if (const std::string word = request.text("grade"); !word.empty())
    options.grade = parse_grade(word);
  if (const std::string word = request.text("symmetry"); !word.empty())
    options.symmetry = parse_symmetry(word);
  return Record().set("puzzle", write_puzzle(in_time(design_one(options, limits)), Format::json));
}

Record route(const Request& request, const Limits& limits) {
  Puzzle puzzle = puzzle_of(request);
  const Size size = puzzle.board.size();
  puzzle.piece = numbered_piece(puzzle);  // The one on show, and not a route's usual knight.
  puzzle.from = parse_cell(request.text("from"), size).cell;
  puzzle.to = parse_cell(request.text("to"), size).cell;
  const PathResult result = shortest_route(puzzle, limits);
  return Record()
      .set("outcome", to_string(result.outcome))
      .set("reason", result.reason)
      .set("path", draw::indices_of(result.path, size));
}

Record play(const Request& request, const Limits& limits) {
  return in_time(draw::play_view(puzzle_of(request), limits));
}

std::string export_file(const Request& request, const Limits& limits) {
  // The first three are in the order of draw::FileType.
  constexpr std::array formats{"svg"sv, "png"sv, "pdf"sv, "html"sv, "txt"sv, "json"sv};
  const int choice = choose_word("format", request.text("format"), formats);
  const std::string_view format = formats.at(choice);
  Puzzle puzzle = puzzle_of(request);
  if (format == "html") return in_time(draw::play_page(puzzle, limits));
  puzzle.solution = request.flag("solution") ? solution_of(puzzle, limits) : Path();
  if (format == "txt") return write_puzzle(puzzle, Format::text);
  if (format == "json") return write_puzzle(puzzle, Format::json);
  return draw::picture({puzzle, puzzle.solution}, static_cast<draw::FileType>(choice));
}

}  // namespace leaper::studio::actions
