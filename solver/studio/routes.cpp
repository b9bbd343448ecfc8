#include "studio/routes.hpp"

#include <array>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"

#include "api/command.hpp"
#include "api/givens.hpp"
#include "api/verdicts.hpp"
#include "design/wording.hpp"
#include "draw/picture.hpp"
#include "draw/play_page.hpp"
#include "draw/view.hpp"
#include "formats/cell_names.hpp"
#include "rules/default_piece.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"
#include "studio/files.hpp"

namespace leaper::studio {
namespace {

using namespace std::string_view_literals;
using api::Answer;

template <typename Value>
Value field(const Json& body, const char* key, std::string_view wanted,
            bool (Json::*has_type)() const noexcept) {
  if (!body.contains(key)) return {};
  if (!(body[key].*has_type)()) throw Error(fmt::format("'{}' must be {}", key, wanted));
  return body[key].get<Value>();
}

Puzzle puzzle_of(const Json& body) {
  Puzzle puzzle = read_puzzle(text_field(body, "puzzle"));
  draw::require_viewable(puzzle.board.size());
  return puzzle;
}

/// For the routes that have no answer such as "unknown".
void require_in_time(bool finished) {
  if (!finished) throw Error("time ran out; leaper studio --timeout can allow longer");
}

/// A field of the answer, or the empty value if it has none.
template <typename Value>
Value or_empty(const Answer& answer, const char* key) {
  return answer.has(key) ? answer[key].get<Value>() : Value();
}

std::vector<int> cells_view(const Answer& answer, const std::vector<Cell>& cells) {
  return draw::indices_of(cells, answer.puzzle.board.size());
}

Json givens_view(const Answer& answer, const Givens& givens) {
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
  for (const Cell cell : givens.allowed) {
    cells.push_back(cell);
    names.push_back(designing::givens_text({.allowed = {cell}}, answer.puzzle));
  }
  for (const int number : givens.rays) {
    cells.push_back(answer.puzzle.rays.at(number).start);
    names.push_back(designing::givens_text({.rays = {number}}, answer.puzzle));
  }
  return {{"cells", cells_view(answer, cells)}, {"names", names}};
}

Json givens_view(const Answer& answer, const char* key) {
  return givens_view(answer, or_empty<Givens>(answer, key));
}

/// The givens that are to blame by themselves, or the two that are together.
Json suspects_view(const Answer& answer) {
  auto suspects = or_empty<Givens>(answer, "other_suspects");
  for (const char* key : {"suspects", "suspect_pair"}) {
    suspects.clues.merge(or_empty<Givens>(answer, key).clues);
  }
  return givens_view(answer, suspects);
}

Json repair_view(const Answer& answer) {
  if (answer.status == "none") throw Error("even with no clues this board has no solution");
  require_in_time(answer.made.has_value());
  return {{"puzzle", write_puzzle(answer.made.value(), Format::json)},
          {"complete", answer["complete"]},
          {"changes", answer["changes"]},
          {"added", givens_view(answer, "added")},
          {"removed", givens_view(answer, "removed")}};
}

Path solution_of(const Puzzle& puzzle, const Limits& limits) {
  const Answer answer = api::ask("solve", {}, puzzle, limits);
  if (answer.status == "none") throw Error("the puzzle has no solution");
  require_in_time(!answer.solutions.value().empty());
  return answer.solutions.value().front();
}

/// The names of the pieces, and the gallery. A server may add the puzzle to begin with.
Json catalogue(const Json& body, const Limits& /*limits*/) {
  Json gallery = Json::array();
  for (const auto& [path, text] : gallery_files()) {
    const Puzzle puzzle = read_puzzle(text);
    gallery.push_back({{"puzzle", text},
                       {"name", puzzle.title.empty() ? printed_name(puzzle) : puzzle.title},
                       {"about", joined({to_string(puzzle.board.size()), puzzle.grade})}});
  }
  return {{"pieces", piece_names()},
          {"gallery", gallery},
          {"first", text_field(body, "first")},
          {"launch", text_field(body, "launch")}};
}

/// The first puzzle of a text in any format: as JSON, as a view, and how it was read.
Json open(const Json& body, const Limits& /*limits*/) {
  std::istringstream text(text_field(body, "puzzle"));
  ReadOptions options{.block_arrows = flag_field(body, "blockArrows")};
  if (const std::string mark = text_field(body, "blank"); !mark.empty()) options.blanks = {mark};
  if (const std::string mark = text_field(body, "hole"); !mark.empty()) options.holes = {mark};
  if (const std::string size = text_field(body, "size"); !size.empty())
    parse_size_option(size, options);
  if (const std::string kind = text_field(body, "kind"); !kind.empty())
    options.kind = parse_kind(kind);
  PuzzleReader reader(text, "", options);
  Entry entry = reader.next().value();
  if (!entry.puzzle) throw Error(entry.error);
  if (reader.next())
    entry.notes.emplace_back("the text holds more than one puzzle; this is the first");
  const Puzzle& puzzle = *entry.puzzle;
  return {{"view", draw::board_view(puzzle, /*trimmed=*/false)},
          {"notes", entry.notes},
          {"puzzle", write_puzzle(puzzle, Format::json)},
          {"piece", numbered_piece(puzzle).name()}};
}

Json check(const Json& body, const Limits& limits) {
  const Answer answer = api::ask("check", {}, puzzle_of(body), limits);
  const std::vector<Path>& found = answer.solutions.value();
  return {{"verdict", answer.status},
          {"solution", cells_view(answer, found.empty() ? Path() : found.front())},
          {"reason", answer.text("reason")}};
}

/// The other usual rules under which the puzzle is unique.
Json kinds(const Json& body, const Limits& limits) {
  Json found = Json::array();
  for (const auto& [kind, other] : api::unique_as_other_kinds(puzzle_of(body), limits))
    found.push_back({{"name", printed_name(other)}, {"puzzle", write_puzzle(other, Format::json)}});
  return {{"kinds", std::move(found)}};
}

Json explain(const Json& body, const Limits& limits) {
  Json options{{"explain", true}, {"omit", Json::array({"suggested"})}};
  if (flag_field(body, "brief")) options["omit"].push_back("conflict");
  const Answer answer = api::ask("check", std::move(options), puzzle_of(body), limits);
  const bool complete = or_empty<bool>(answer, "explained");
  return {{"complete", complete},
          {"solutions", or_empty<std::uint64_t>(answer, "solution_count")},
          {"allCounted", answer.fields.json().value("count_is_exact", complete)},
          {"inDoubt", cells_view(answer, or_empty<Path>(answer, "in_doubt"))},
          {"conflict", givens_view(answer, "conflict")},
          {"redundant", givens_view(answer, "redundant")},
          {"suspects", suspects_view(answer)},
          {"mend", answer.text("mend")},
          {"reason", answer.text("reason")},
          {"idleArrows", cells_view(answer, or_empty<Path>(answer, "idle_arrows"))}};
}

Json grade(const Json& body, const Limits& limits) {
  const Answer answer = api::ask("grade", {}, puzzle_of(body), limits);
  if (answer.status != "graded") return {{"verdict", answer.status}};
  return {{"verdict", "unique"}, {"grade", answer["grade"]}, {"score", answer["score"]}};
}

Json repair(const Json& body, const Limits& limits) {
  return repair_view(api::ask("repair", {}, puzzle_of(body), limits));
}

Json thin(const Json& body, const Limits& limits) {
  return repair_view(api::ask("repair", {{"minimal", true}}, puzzle_of(body), limits));
}

Json design(const Json& body, const Limits& limits) {
  Json options{{"board", write_puzzle(puzzle_of(body), Format::json)},
               {"seed", static_cast<std::uint64_t>(number_field(body, "seed"))}};
  for (const char* key : {"kind", "grade", "symmetry"}) {
    if (const std::string word = text_field(body, key); !word.empty()) options[key] = word;
  }
  options["parity-clues"] = flag_field(body, "parityClues");
  options["edge-clues"] = flag_field(body, "edgeClues");
  options["every-arrow"] = flag_field(body, "everyArrow");
  const Answer answer = api::ask("design", std::move(options), std::nullopt, limits);
  require_in_time(answer.made.has_value());
  return {{"puzzle", write_puzzle(answer.made.value(), Format::json)}};
}

Json route(const Json& body, const Limits& limits) {
  Puzzle puzzle = puzzle_of(body);
  puzzle.piece = numbered_piece(puzzle);  // The one on show, and not a route's usual knight.
  puzzle.trail = false;
  const Json ends{{"from", text_field(body, "from")}, {"to", text_field(body, "to")}};
  const Answer answer = api::ask("route", ends, puzzle, limits);
  return {{"outcome", answer.status},
          {"reason", answer.text("reason")},
          {"path", cells_view(answer, answer.path.value_or(Path()))}};
}

Json play(const Json& body, const Limits& limits) {
  Json view = draw::play_view(puzzle_of(body), limits);
  require_in_time(!view.is_null());
  return view;
}

std::string export_link(std::string_view format, const Puzzle& puzzle, const Json& body,
                        const Limits& limits) {
  const Json options{{"to", format},
                     {"address", text_field(body, "address")},
                     {"edit", flag_field(body, "edit")},
                     {"solution", flag_field(body, "solution")}};
  const Answer answer = api::ask("convert", options, puzzle, limits);
  require_in_time(answer.has("text"));
  return answer.text("text");
}

std::string export_file(const Json& body, const Limits& limits) {
  // The first three are in the order of draw::FileType.
  constexpr std::array formats{"svg"sv, "png"sv,  "pdf"sv,  "html"sv,
                               "txt"sv, "json"sv, "link"sv, "penpa"sv};
  const int choice = choose_word("format", text_field(body, "format"), formats);
  const std::string_view format = formats.at(choice);
  Puzzle puzzle = puzzle_of(body);
  if (format == "link" || format == "penpa") return export_link(format, puzzle, body, limits);
  if (format == "html") {
    std::optional<std::string> page = draw::play_page(puzzle, limits);
    require_in_time(page.has_value());
    return std::move(page).value();
  }
  puzzle.solution = flag_field(body, "solution") ? solution_of(puzzle, limits) : Path();
  if (format == "txt") return write_puzzle(puzzle, Format::text);
  if (format == "json") return write_puzzle(puzzle, Format::json);
  return draw::picture({puzzle, puzzle.solution}, static_cast<draw::FileType>(choice));
}

template <Json View(const Json&, const Limits&)>
std::string as_json(const Json& body, const Limits& limits) {
  return json_line(View(body, limits));
}

constexpr std::array routes{
    Route{.name = "catalogue", .answer = as_json<catalogue>, .searches = false},
    Route{.name = "open", .answer = as_json<open>, .searches = false},
    Route{"check", as_json<check>},
    Route{"kinds", as_json<kinds>},
    Route{"explain", as_json<explain>},
    Route{"grade", as_json<grade>},
    Route{"repair", as_json<repair>},
    Route{"thin", as_json<thin>},
    Route{"design", as_json<design>},
    Route{"route", as_json<route>},
    Route{"play", as_json<play>},
    Route{.name = "export", .answer = export_file, .gives_file = true},
};

}  // namespace

const Route* find_route(std::string_view name) {
  for (const Route& known : routes) {
    if (known.name == name) return &known;
  }
  return nullptr;
}

Json parse_body(std::string_view text) {
  // Anything nested is refused as it opens, since a tree is copied by recursion.
  const auto require_flat = [](int depth, Json::parse_event_t event, const Json&) {
    if (event == Json::parse_event_t::array_start ||
        (event == Json::parse_event_t::object_start && depth > 0)) {
      throw Error("the request must be a JSON object of texts, whole numbers and flags");
    }
    return true;
  };
  Json body = Json::parse(text, require_flat, /*allow_exceptions=*/false);
  if (!body.is_object()) throw Error("the request must be a JSON object");
  return body;
}

std::string text_field(const Json& body, const char* key) {
  return field<std::string>(body, key, "a text", &Json::is_string);
}

std::int64_t number_field(const Json& body, const char* key) {
  return field<std::int64_t>(body, key, "a whole number", &Json::is_number_integer);
}

bool flag_field(const Json& body, const char* key) {
  return field<bool>(body, key, "true or false", &Json::is_boolean);
}

}  // namespace leaper::studio
