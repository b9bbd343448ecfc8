// Where every move changes colour, the odd numbers lie on one colour and the even on the other.
//
// Four rows are a second such alternation. No move joins two cells of the outer rows, and they are
// half of the board, so a tour has at most one move between inner cells. On either side of that
// move rows and colours both alternate, so the outer cells there all have one colour. The tour is
// thus two halves of known cells, with both of its ends on the outer rows.

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>

#include "graph/allowed_numbers.hpp"
#include "graph/arguments/arguments.hpp"

namespace leaper {
namespace {

std::string colour_counts(const Colouring& colouring) {
  const std::int64_t fewer = (colouring.cells - colouring.surplus) / 2;
  return fmt::format("every move changes colour, and the colours have {} and {} cells",
                     fewer + colouring.surplus, fewer);
}

}  // namespace

Refutation refute_by_colours(const Colouring& colouring, bool closed) {
  if (colouring.surplus > (closed ? 0 : 1)) return colour_counts(colouring);
  if (colouring.surplus == 1 && (colouring.start == 1 || colouring.target == 1)) {
    return colour_counts(colouring) + ", so both ends must be on the commoner colour";
  }
  if (colouring.surplus == 0 && colouring.start && colouring.start == colouring.target) {
    return colour_counts(colouring) + ", so the ends must differ in colour";
  }
  return std::nullopt;
}

std::string cannot_alternate(bool rows, bool closed) {
  return fmt::format(
      "on four {0}, a {1} would have to alternate between outer and inner {0} as it alternates "
      "colours, and so miss half of the cells",
      rows ? "rows" : "columns", closed ? "closed tour" : "tour with an inner end");
}

namespace arguments {
namespace {

/// A node whose number is known to be odd or even.
struct KnownParity {
  int node = 0;
  /// Of its number counted from 0, so 0 for what the user calls odd.
  int parity = 0;
};

/// The clues in the order of their numbers, then the cells that allow just one parity.
std::vector<KnownParity> known_parities(const Evidence& evidence) {
  constexpr Word even_bits = 0x5555'5555'5555'5555;
  std::vector<KnownParity> known;
  for (const int node : evidence.holders) {
    if (node != Graph::none) known.push_back({node, evidence.clues[node] % 2});
  }
  if (evidence.problem.allowed.empty()) return known;
  const AllowedNumbers allowed(evidence.problem);
  for (const auto& [node, numbers] : evidence.problem.allowed) {
    Word any = 0;
    for (const Word word : allowed.row(node)) any |= word;
    const bool has_even = (any & even_bits) != 0;
    const bool has_odd = (any & ~even_bits) != 0;
    if (evidence.is_blank(node) && has_even != has_odd) known.push_back({node, has_odd ? 1 : 0});
  }
  return known;
}

Refutation parities(const Evidence& evidence, const Colouring& colouring) {
  const std::vector<KnownParity> known = known_parities(evidence);
  const auto colour = [&](const KnownParity& own) { return evidence.shape.colours[own.node]; };
  const auto start_colour = [&](const KnownParity& own) { return colour(own) ^ own.parity; };
  const auto name = [&](const KnownParity& own) {
    if (!evidence.is_blank(own.node)) return evidence.clue_name(own.node);
    return fmt::format("the {} number in {}", own.parity == 0 ? "odd" : "even",
                       evidence.name(own.node));
  };
  // The fewer are the likelier to be mistakes.
  const auto for_one = std::ranges::count(known, 1, start_colour);
  const int wrong_start = colouring.surplus == 1 || 2 * for_one <= std::ssize(known) ? 1 : 0;
  const auto wrong = std::ranges::find(known, wrong_start, start_colour);
  if (wrong == known.end()) return std::nullopt;
  if (colouring.surplus == 1) {
    return fmt::format("{}, so {} must be on the {} colour, and is not", colour_counts(colouring),
                       name(*wrong), wrong->parity == 0 ? "commoner" : "rarer");
  }
  const KnownParity right =
      wrong != known.begin() ? wrong[-1] : *std::ranges::find(known, 1 - wrong_start, start_colour);
  return fmt::format("every move changes colour, so {} and {} must be on {}, and are not",
                     name(*wrong), name(right),
                     wrong->parity == right.parity ? "the same colour" : "different colours");
}

/// For each node whether it is on an outer row, if the board is one that the argument is about.
std::vector<bool> outer_nodes(const MoveGraph& graph, int Cell::*line) {
  int lowest = graph.cell(0).*line;
  int highest = lowest;
  for (int node = 0; node < graph.size(); ++node) {
    lowest = std::min(lowest, graph.cell(node).*line);
    highest = std::max(highest, graph.cell(node).*line);
    if (highest - lowest > 3) return {};
  }
  std::vector<bool> outer(graph.size());
  for (int node = 0; node < graph.size(); ++node)
    outer[node] = (graph.cell(node).*line - lowest) % 3 == 0;
  const auto joins_outer = [&](Graph::Edge edge) { return outer[edge.a] && outer[edge.b]; };
  const bool applies = highest - lowest == 3 &&
                       2 * std::count(outer.begin(), outer.end(), true) == graph.size() &&
                       std::ranges::none_of(graph.undirected().edges(), joins_outer);
  return applies ? outer : std::vector<bool>();
}

Refutation four_lines(const Evidence& evidence, bool rows) {
  const std::vector<bool> outer = outer_nodes(evidence.graph, rows ? &Cell::row : &Cell::col);
  if (outer.empty()) return std::nullopt;
  const auto half_of = [&](int node) { return evidence.shape.colours[node] ^ int { outer[node] }; };
  std::array<int, 2> half_sizes{};
  for (int node = 0; node < evidence.size(); ++node) ++half_sizes[half_of(node)];
  if (half_sizes[0] == 0 || half_sizes[1] == 0) return std::nullopt;
  const auto is_inner = [&](int node) { return node != Graph::none && !outer[node]; };
  if (evidence.problem.closed || is_inner(evidence.first()) || is_inner(evidence.last())) {
    return cannot_alternate(rows, evidence.problem.closed);
  }

  // A clue that does not fit, for each half that the tour could begin with.
  std::array misfits{Graph::none, Graph::none};
  for (const int first_half : {0, 1}) {
    for (const int node : evidence.holders) {
      if (node == Graph::none || misfits[first_half] != Graph::none) continue;
      const int number = evidence.clues[node];
      const bool early = number < half_sizes[first_half];
      const int from_its_end = early ? number : evidence.size() - 1 - number;
      if (early != (half_of(node) == first_half) || outer[node] != (from_its_end % 2 == 0)) {
        misfits[first_half] = node;
      }
    }
    if (misfits[first_half] == Graph::none) return std::nullopt;
  }
  return fmt::format(
      "on four {0}, a tour alternates between outer and inner {0} from each end, and visits all "
      "outer "
      "cells of one colour before the others; {1} that",
      rows ? "rows" : "columns",
      misfits[0] == misfits[1]
          ? evidence.clue_name(misfits[0]) + " does not fit"
          : fmt::format("{} and {} do not both fit", evidence.clue_name(misfits[0]),
                        evidence.clue_name(misfits[1])));
}

}  // namespace

Refutation colours(const Evidence& evidence) {
  const Connectivity& shape = evidence.shape;
  if (shape.colours.empty()) return std::nullopt;
  Colouring colouring{evidence.size(), shape.surplus};
  if (evidence.first() != Graph::none) colouring.start = shape.colours[evidence.first()];
  if (evidence.last() != Graph::none) colouring.target = shape.colours[evidence.last()];
  if (Refutation why = refute_by_colours(colouring, evidence.problem.closed)) return why;
  return parities(evidence, colouring);
}

Refutation four_rows(const Evidence& evidence) {
  if (evidence.shape.colours.empty()) return std::nullopt;
  if (Refutation why = four_lines(evidence, true)) return why;
  return four_lines(evidence, false);
}

}  // namespace arguments
}  // namespace leaper
