#include "design/repertoire.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/error.hpp"

namespace leaper::designing {
namespace {

using logic::Technique;
using logic::Techniques;

Techniques techniques_named(const std::set<std::string>& names) {
  Techniques techniques;
  for (const std::string& name : names) techniques.push_back(&logic::technique_named(name));
  if (std::ranges::count(techniques, &logic::trial) > 0) {
    throw Error("trial is what is left when no technique applies: ask for the grade extreme");
  }
  return techniques;
}

/// What the puzzle lacks for the technique to apply, or nothing.
std::string_view lack_for(const Technique& technique, const DesignOptions& options) {
  const Puzzle& base = options.base;
  const bool has_restrictions =
      options.parity_clues || options.edge_clues || !base.allowed.empty() || !base.rays.empty();
  if (technique.counts_moves && base.waypoints) return "numbers in place of waypoints";
  if (technique.rule == Technique::Rule::waypoints && !base.waypoints) return "waypoints";
  if (technique.rule == Technique::Rule::trail && !base.trail) return "a trail";
  if (technique.rule == Technique::Rule::restrictions && !has_restrictions)
    return "allowed numbers or rays";
  return "";
}

}  // namespace

logic::Repertoire repertoire_for(const DesignOptions& options, bool by_lines) {
  const auto grade_of = [by_lines](const Technique* technique) {
    return by_lines ? technique->grade_by_lines : technique->grade;
  };
  const auto hardest = [&](const Techniques& techniques) {
    Grade grade = Grade::easy;
    for (const Technique* technique : techniques) grade = std::max(grade, grade_of(technique));
    return grade;
  };
  const Techniques needed = techniques_named(options.needed_techniques);
  Techniques allowed = techniques_named(options.techniques);
  const bool is_limited = !allowed.empty();
  allowed.insert(allowed.end(), needed.begin(), needed.end());
  for (const Technique* technique : needed) {
    if (const std::string_view lack = lack_for(*technique, options); !lack.empty()) {
      throw Error(fmt::format("{} is used only in a puzzle with {}", technique->name, lack));
    }
    if (options.grade && grade_of(technique) > *options.grade) {
      throw Error(fmt::format("{} is graded {}, which is above {}", technique->name,
                              to_string(grade_of(technique)), to_string(*options.grade)));
    }
  }
  if (is_limited && options.grade && *options.grade > hardest(allowed)) {
    throw Error(fmt::format("none of those techniques is graded {}", to_string(*options.grade)));
  }

  const bool is_free = !options.clue_cells.empty() || options.sparseness != Sparseness::graded;
  const Grade usual = is_free ? Grade::extreme : Grade::medium;
  logic::Repertoire repertoire(options.grade.value_or(allowed.empty() ? usual : hardest(allowed)));
  // Barring the harder techniques of its grade makes a needed technique come up far more often.
  const bool ends_with_needed = !needed.empty() && hardest(needed) == repertoire.ceiling;
  std::size_t needed_left = needed.size();
  for (const Technique* technique : logic::all_techniques()) {
    const bool is_named = std::ranges::count(allowed, technique) > 0 || technique == &logic::ends;
    const bool is_later =
        ends_with_needed && needed_left == 0 && grade_of(technique) == repertoire.ceiling;
    if (is_limited ? !is_named : is_later) repertoire.barred.add(*technique);
    needed_left -= std::ranges::count(needed, technique);
  }
  return repertoire;
}

}  // namespace leaper::designing
