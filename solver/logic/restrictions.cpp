// Techniques for allowed numbers, rays and a text to spell, which all narrow what a cell may hold.
// The other techniques mind them too: see Notes::bar_if_forbidden() and Reach::track().

#include <fmt/format.h>

#include "logic/narrator.hpp"
#include "logic/technique.hpp"
#include "rules/words.hpp"

namespace leaper::logic {
namespace {

/// The one column that a row shares with the single row of `among`, or `none`.
int only_shared(const BitMatrix& matrix, int row, const BitMatrix& among) {
  int found = none;
  for (int word = 0; word < matrix.words(); ++word) {
    for (const int column : Bits(matrix.row(row)[word] & among.row(0)[word])) {
      if (found != none) return none;
      found = word * word_bits + column;
    }
  }
  return found;
}

std::string label_at(const Notes& notes, int node, const Puzzle& given) {
  return in_quotes(given.labels.at(notes.puzzle().cells[node]));
}

Facts find_allowed_cell(const Notes& notes, int number) {
  if (!notes.is_missing(number)) return {};
  const int node = only_shared(notes.puzzle().allowed_places(), number, notes.empty_nodes());
  return node == none ? Facts{} : Facts{{Fact::Kind::place, node, number}};
}

std::string tell_allowed_cell(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const Fact& fact = deduction.facts[0];
  const Puzzle& given = narrator.given();
  const auto ray = given.rays.find(notes.puzzle().shown(fact.what));
  std::string where = " that may hold it";
  if (!given.spells.empty()) {
    where = fmt::format(" with {}{}", label_at(notes, fact.node, given),
                        given.allowed.empty() && given.rays.empty() ? "" : where);
  }
  if (ray != given.rays.end()) {
    int empty_cells = 0;
    for (const Cell cell : ray->second.cells(given.board.size())) {
      const int node = narrator.node_at(cell);
      if (node == none) continue;
      narrator.rest_on(cell);
      empty_cells += notes.is_empty(node) ? 1 : 0;
    }
    where =
        fmt::format(" on its ray from {}{}", to_string(ray->second), empty_cells > 1 ? where : "");
  }
  return fmt::format("{}, the only empty cell{}.", narrator.placing(notes, fact), where);
}

Facts find_allowed_number(const Notes& notes, int node) {
  if (!notes.is_empty(node)) return {};
  const int number = only_shared(notes.puzzle().allowed_numbers(), node, notes.missing_numbers());
  return number == none ? Facts{} : Facts{{Fact::Kind::place, node, number}};
}

std::string tell_allowed_number(const Notes& notes, const Deduction& deduction,
                                Narrator& narrator) {
  const Fact& fact = deduction.facts[0];
  const Puzzle& given = narrator.given();
  const auto allowed = given.allowed.find(notes.puzzle().cells[fact.node]);
  const std::string placed = narrator.placing(notes, fact);
  if (!given.spells.empty()) {
    return fmt::format("{}: every other {} of the text is placed{}.", placed,
                       label_at(notes, fact.node, given),
                       given.allowed.empty() && given.rays.empty() ? "" : " or not allowed there");
  }
  if (allowed == given.allowed.end()) {
    return placed + ": every other missing number has a ray that misses that cell.";
  }
  return fmt::format("{}: of the numbers allowed there ({}), every other is placed{}.", placed,
                     allowed->second.text(), given.rays.empty() ? "" : " or off its ray");
}

/// 0 or 1 if every number that a cell may hold leaves that remainder, and otherwise `none`.
int parity_of(const SolvedPuzzle& puzzle, int node) {
  constexpr Word even_bits = all_bits / 3;
  const BitMatrix& allowed = puzzle.allowed_numbers();
  Word any = 0;
  allowed.for_each_word(node, [&](int word) { any |= allowed.row(node)[word]; });
  return (any & ~even_bits) == 0 ? 0 : (any & even_bits) == 0 ? 1 : none;
}

Facts find_parity(const Notes& notes, int node) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const int own = parity_of(puzzle, node);
  Facts facts;
  // On a closed tour of odd length, the last number and the first are both odd.
  if (own == none || (own == 0 && puzzle.closed && puzzle.size() % 2 == 1)) return facts;
  for (const auto [way, to] : puzzle.ways(node)) {
    if (notes.lines().is_undecided(way) && parity_of(puzzle, to) == own) {
      facts.push_back({Fact::Kind::cut, node, way});
    }
  }
  return facts;
}

std::string tell_parity(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  std::vector<int> others;
  for (const Fact& fact : deduction.facts) others.push_back(puzzle.to(fact.what));
  const bool is_odd = puzzle.shown(puzzle.allowed_numbers().first(deduction.focus)) % 2 == 1;
  return fmt::format("{}{} may hold only {} numbers, and so may {}, so it is not joined to {}.",
                     narrator.given().spells.empty() ? "" : "By its letter’s places in the text, ",
                     narrator.cell(deduction.focus), is_odd ? "odd" : "even",
                     narrator.cells(others), others.size() == 1 ? "that cell" : "them");
}

}  // namespace

const Technique allowed_cell{.name = "allowed-cell",
                             .rule = Technique::Rule::restrictions,
                             .longest_stretch = 0,
                             .effort = 2,
                             .find = find_allowed_cell,
                             .tell = tell_allowed_cell};

const Technique allowed_number{.name = "allowed-number",
                               .focus = Technique::Focus::empty_node,
                               .rule = Technique::Rule::restrictions,
                               .longest_stretch = 0,
                               .effort = 3,
                               .find = find_allowed_number,
                               .tell = tell_allowed_number};

const Technique parity{.name = "parity",
                       .grade = Grade::medium,
                       .focus = Technique::Focus::unjoined_node,
                       .rule = Technique::Rule::restrictions,
                       .longest_stretch = 0,
                       .effort = 2,
                       .lists_facts = true,
                       .find = find_parity,
                       .tell = tell_parity};

}  // namespace leaper::logic
