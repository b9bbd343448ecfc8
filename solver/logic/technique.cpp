#include "logic/technique.hpp"

#include <array>

#include "rules/words.hpp"

namespace leaper::logic {
namespace {

constexpr std::array every_technique{
    &ends,        &neighbour, &between,    &allowed_cell, &allowed_number, &short_reach,
    &dead_end,    &two_ways,  &one_way,    &order,        &loop,           &parity,
    &clear_path,  &hurdle,    &blocked,    &only_number,  &long_reach,     &rim,
    &number_pair, &cell_pair, &bottleneck, &only_stretch, &mismatch,       &way_pair,
    &gate,        &crossing,  &what_if,    &trial};

}  // namespace

bool Technique::suits(const SolvedPuzzle& puzzle) const {
  if (counts_moves && !puzzle.waypoints.empty()) return false;
  if (needs_plane && !puzzle.embedding().is_planar()) return false;
  switch (rule) {
    case Rule::waypoints:
      return !puzzle.waypoints.empty();
    case Rule::restrictions:
      return puzzle.is_restricted();
    case Rule::trail:
      return puzzle.has_trail();
    case Rule::any:
      break;
  }
  return true;
}

std::span<const Technique* const> all_techniques() {
  return every_technique;
}

const Technique& technique_named(std::string_view name) {
  std::array<std::string_view, every_technique.size()> names;
  std::transform(every_technique.begin(), every_technique.end(), names.begin(),
                 [](const Technique* technique) { return technique->name; });
  return *every_technique.at(choose_word("technique", name, names));
}

Word TechniqueSet::bit_of(const Technique& technique) {
  return bit(
      static_cast<int>(std::find(every_technique.begin(), every_technique.end(), &technique) -
                       every_technique.begin()));
}

Techniques techniques_for(const SolvedPuzzle& puzzle, const Repertoire& repertoire) {
  Techniques techniques;
  for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard}) {
    for (const Technique* technique : every_technique) {
      if (technique->grade_in(puzzle) == grade && repertoire.has(*technique, puzzle)) {
        techniques.push_back(technique);
      }
    }
  }
  return techniques;
}

}  // namespace leaper::logic
