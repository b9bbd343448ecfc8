#include "design/repertoire.hpp"

#include <algorithm>
#include <cmath>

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

bool is_planar(const MoveGraph& graph) {
  Path cells;
  for (int node = 0; node < graph.size(); ++node) cells.push_back(graph.cell(node));
  return logic::Embedding(cells, graph.undirected()).is_planar();
}

/// What the puzzle lacks for the technique to apply, or nothing.
std::string_view lack_for(const Technique& technique, const DesignOptions& options,
                          const MoveGraph& graph) {
  const Puzzle& base = options.base;
  const bool has_restrictions = options.parity_clues || options.edge_clues ||
                                !base.allowed.empty() || !base.rays.empty() || !base.spells.empty();
  if (technique.counts_moves && base.waypoints) return "numbers in place of waypoints";
  if (technique.rule == Technique::Rule::waypoints && !base.waypoints) return "waypoints";
  if (technique.rule == Technique::Rule::trail && !base.trail) return "a trail";
  if (technique.rule == Technique::Rule::restrictions && !has_restrictions)
    return "allowed numbers or rays";
  if (technique.needs_plane && !is_planar(graph))
    return "moves that never cross, as in Numbrix, Zip and Rikudo";
  return "";
}

/// The hardest grade that the score allows, of those up to `ceiling`, or if `is_exact` just that.
Grade ceiling_for(const ScoreBand& band, Grade ceiling, bool is_exact) {
  const auto [easiest, hardest] = grades_of(band);
  if (ceiling < easiest || (is_exact && ceiling > hardest)) {
    const int whole = static_cast<int>(ceiling) + 1;
    throw Error(fmt::format("no {} scores {}: {} is from {} up to {}",
                            is_exact ? "puzzle of that grade" : "puzzle with those techniques",
                            band_text(band), to_string(ceiling), whole, whole + 1));
  }
  return std::min(ceiling, hardest);
}

}  // namespace

std::pair<Grade, Grade> grades_of(const ScoreBand& band) {
  constexpr double top = static_cast<int>(Grade::extreme) + 2;
  if (!(1 <= band.low && band.low < top && band.low <= band.high && band.high <= top)) {
    throw Error(fmt::format("scores run from 1 up to {}, and a band gives the lower first", top));
  }
  const double lowest = std::round(100 * band.low);
  if (band.distance_to(lowest / 100) > 0 && band.distance_to((lowest + 1) / 100) > 0) {
    throw Error(
        fmt::format("scores have two decimals, so none is from {} to {}", band.low, band.high));
  }
  // A band that ends on a whole number is not meant to reach into the next grade.
  const int easiest = static_cast<int>(band.low) - 1;
  const int hardest = std::max(easiest, static_cast<int>(std::ceil(band.high)) - 2);
  return {static_cast<Grade>(easiest), static_cast<Grade>(hardest)};
}

std::string band_text(const ScoreBand& band) {
  if (band.low == band.high) return fmt::format("{:.2f}", band.low);
  return fmt::format("from {:.2f} to {:.2f}", band.low, band.high);
}

logic::Repertoire repertoire_for(const DesignOptions& options, const MoveGraph& graph,
                                 bool by_lines) {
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
    if (const std::string_view lack = lack_for(*technique, options, graph); !lack.empty()) {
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
  if (options.score) {
    const Grade hardest_allowed = is_limited ? hardest(allowed) : Grade::extreme;
    repertoire.ceiling = ceiling_for(*options.score, options.grade.value_or(hardest_allowed),
                                     options.grade.has_value());
    if (hardest(needed) > repertoire.ceiling) {
      throw Error(fmt::format("a needed technique is graded {}, so the score cannot be {}",
                              to_string(hardest(needed)), band_text(*options.score)));
    }
  }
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
