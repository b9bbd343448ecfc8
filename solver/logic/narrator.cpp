#include "logic/narrator.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/phrases.hpp"
#include "rules/words.hpp"
#include "support/graphemes.hpp"

namespace leaper::logic {
namespace {

// Beyond this, a reader is better served by the list of steps alone.
constexpr std::size_t most_clauses = 4;
constexpr int longest_route_spelt_out = 5;

bool touches(const SolvedPuzzle& puzzle, const Fact& fact, int node) {
  return fact.node == node || (fact.is_about_way() && puzzle.to(fact.what) == node);
}

/// The marks that one clause about `node` can state along with `first`.
Marks clause_with(const SolvedPuzzle& puzzle, const Marks& marks, const Mark& first, int node) {
  const auto is_link = [](const Mark& mark) { return mark.source.kind == Source::Kind::link; };
  Marks same;
  std::copy_if(marks.begin(), marks.end(), std::back_inserter(same), [&](const Mark& mark) {
    if (mark.fact.kind != first.fact.kind || is_link(mark) != is_link(first)) return false;
    if (mark.is_reservation || first.is_reservation)
      return mark.is_reservation == first.is_reservation;
    if (first.fact.kind == Fact::Kind::lead) return mark.fact == first.fact;
    return node == none ? mark.fact.what == first.fact.what : touches(puzzle, mark.fact, node);
  });
  return same;
}

}  // namespace

void Narrator::begin(Marks grounds) {
  grounds_ = std::move(grounds);
  cited_.clear();
}

bool Narrator::is_link(int way) const {
  return std::binary_search(puzzle().links.begin(), puzzle().links.end(), way - way % 2);
}

std::string Narrator::citation(const Marks& marks) {
  std::set<Source> sources;
  for (const Mark& mark : marks) sources.insert(mark.source);
  cited_.insert(sources.begin(), sources.end());
  std::vector<std::string> parts;
  std::vector<std::string> steps;
  std::vector<std::string> consequences;
  for (const auto& [kind, number] : sources) {
    if (kind == Source::Kind::link) parts.emplace_back("by the links");
    if (kind == Source::Kind::player) parts.emplace_back("as you marked");
    if (kind == Source::Kind::supposition) parts.emplace_back("as supposed");
    if (kind == Source::Kind::step) steps.push_back(std::to_string(number));
    if (kind == Source::Kind::consequence) consequences.emplace_back(1, 'a' + number - 1);
  }
  if (!steps.empty()) parts.push_back((steps.size() == 1 ? "step " : "steps ") + listed(steps));
  if (!consequences.empty()) parts.push_back("see " + listed(consequences));
  return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, "; "));
}

std::string Narrator::cite(const Fact& fact) {
  const Marks marks =
      needed_marks(plain_, grounds_, [&](const Notes& notes) { return notes.knows(fact); });
  const std::string text = citation(marks);
  return marks.size() == 1 && marks[0].source.kind == Source::Kind::link ? "" : text;
}

/// The marks are of one kind, and about `node`; or they strike one number, if that is `none`.
std::string Narrator::clause(const Marks& marks, int node, int subject) {
  const auto name = [&](int at) {
    said_it_ = said_it_ || at == subject;
    return at == subject ? std::string("it") : spot(plain_, at);
  };
  const Fact& first = marks[0].fact;
  const bool is_linked = marks[0].source.kind == Source::Kind::link;
  std::vector<int> others;
  if (marks[0].is_reservation) {
    for (const Mark& mark : marks) others.push_back(mark.fact.node);
    std::vector<std::string> names;
    for (const int other : in_reading_order(others)) names.push_back(name(other));
    return fmt::format("{} {} kept for other numbers", listed(names),
                       names.size() == 1 ? "is" : "are");
  }
  for (const Mark& mark : marks) {
    const Fact& fact = mark.fact;
    others.push_back(!fact.is_about_way() ? (node == none ? fact.node : fact.what)
                     : fact.node == node  ? puzzle().to(fact.what)
                                          : fact.node);
  }
  if (first.kind == Fact::Kind::strike && node == none) {
    return fmt::format("{} cannot go in {}", numbers({first.what}), cells(others, "or"));
  }
  if (first.kind == Fact::Kind::strike) {
    return fmt::format("{} cannot hold {}", name(node), numbers(others));
  }
  if (first.kind == Fact::Kind::lead) {
    const int way = is_upward(1) ? first.what : back(first.what);
    return fmt::format("{} leads to {}", name(puzzle().from(way)), name(puzzle().to(way)));
  }
  std::vector<std::string> names;
  for (const int other : in_reading_order(others)) names.push_back(name(other));
  const bool is_cut = first.kind == Fact::Kind::cut;
  return fmt::format("{} is {} to {}", name(node),
                     is_cut      ? "not joined"
                     : is_linked ? "linked"
                                 : "joined",
                     listed(names, is_cut ? "or" : "and"));
}

/// The marks as few clauses, which call the node `subject` "it".
std::string Narrator::statement(const Marks& marks, int subject) {
  std::vector<std::pair<int, Marks>> groups;
  for (Marks rest = marks; !rest.empty();) {
    const auto about_subject = std::find_if(rest.begin(), rest.end(), [&](const Mark& mark) {
      return touches(puzzle(), mark.fact, subject);
    });
    const Mark first = about_subject != rest.end() ? *about_subject : rest.front();
    int node = about_subject != rest.end() ? subject : first.fact.node;
    Marks group = clause_with(puzzle(), rest, first, node);
    const int other = first.fact.is_about_way() ? puzzle().to(first.fact.what) : none;
    if (Marks rival = clause_with(puzzle(), rest, first, other);
        node != subject && rival.size() > group.size()) {
      node = other;
      group = std::move(rival);
    }
    std::erase_if(rest, [&](const Mark& mark) {
      return std::any_of(group.begin(), group.end(),
                         [&](const Mark& told) { return told.fact == mark.fact; });
    });
    groups.emplace_back(node, std::move(group));
  }
  if (groups.size() > most_clauses) return "the marks on the board forbid it" + citation(marks);
  std::string text;
  std::string pending;  // Clauses from one source share its citation.
  for (const auto& [node, group] : groups) {
    std::string source = citation(group);
    if (group[0].source.kind == Source::Kind::link) source.clear();
    if (source != pending) text += pending;
    text += (text.empty() ? "" : ", and ") + clause(group, node, subject);
    pending = std::move(source);
  }
  return text + pending;
}

std::string Narrator::uncited_grounds() {
  Marks rest = grounds_;
  std::erase_if(rest, [this](const Mark& mark) { return cited_.contains(mark.source); });
  return statement(rest, none);
}

std::string Narrator::obstacle(const Notes& notes, int way, int mover) {
  std::set<std::string> causes;
  for (const auto& [later, earlier] : puzzle().conditions(way)) {
    const auto blocker = std::find_if(later.begin(), later.end(), [&](int node) {
      return !notes.is_empty(node) && notes.number_in(node) < mover;
    });
    if (blocker != later.end()) {
      causes.insert(spot(notes, *blocker) + " is in the way");
    } else if (!later.empty() && mover == puzzle().size() - 1) {
      causes.insert("the closing move finds every cell in its way");
    } else if (earlier != none &&
               (notes.is_empty(earlier) ? 0 : notes.number_in(earlier)) >= mover) {
      causes.insert(spot(notes, earlier) + " is not visited in time to be hopped over");
    }
  }
  return listed(std::vector(causes.begin(), causes.end()));
}

/// What keeps the path from a move between a written number and an empty cell, where the number
/// beside it is missing: the trail, the text, the allowed numbers or a ray. Otherwise nothing.
std::string Narrator::forbidding(int way, int subject) {
  const int from = puzzle().from(way);
  const int to = puzzle().to(way);
  if (!puzzle().is_move(way) || plain_.is_empty(from) == plain_.is_empty(to)) return "";
  const bool leaves = plain_.is_empty(to);
  const int written = plain_.number_in(leaves ? from : to);
  const int missing = puzzle().beside(written, leaves ? 1 : -1);
  if (missing == none || !plain_.is_missing(missing)) return "";
  const int node = leaves ? to : from;
  if (puzzle().allows(node, missing)) return obstacle(plain_, way, leaves ? written : missing);
  if (!given().spells.empty()) {
    const std::string& wanted = given().spells[puzzle().shown(missing) - 1];
    if (caseless(wanted) != caseless(given().labels.at(puzzle().cells[node]))) {
      return fmt::format("{} needs {}, which is not {}", number(plain_, missing), in_quotes(wanted),
                         node == subject ? "there" : "in " + cell(node));
    }
  }
  const auto allowed = given().allowed.find(puzzle().cells[node]);
  const bool is_off_ray =
      allowed == given().allowed.end() || allowed->second.contains(puzzle().shown(missing));
  return fmt::format("{} {} {}", number(plain_, missing),
                     is_off_ray ? "would be off its ray" : "is not allowed",
                     node == subject ? "there" : "in " + cell(node));
}

Rejection Narrator::reject_way(int way, int direction) {
  const int far = puzzle().to(way);
  std::vector<int> ways;
  if (direction >= 0) ways.push_back(way);
  if (direction <= 0) ways.push_back(back(way));
  const auto is_closed = [&](const Notes& notes) {
    return std::none_of(ways.begin(), ways.end(),
                        [&](int each) { return notes.lines().leads_out(each); });
  };
  said_it_ = false;
  std::vector<std::string> causes;
  for (const int each : ways) {
    std::string cause = plain_.lines().leads_out(each) ? "" : forbidding(each, far);
    if (!cause.empty() && (causes.empty() || causes[0] != cause))
      causes.push_back(std::move(cause));
  }
  Marks marks = needed_marks(plain_, grounds_, is_closed);
  // A cell with two joins takes no third, whatever their directions.
  const auto joins_far_cell = [&](const Mark& mark) {
    const bool is_join = mark.fact.kind == Fact::Kind::join || mark.fact.kind == Fact::Kind::lead;
    return is_join && touches(puzzle(), mark.fact, far) &&
           !touches(puzzle(), mark.fact, puzzle().from(way));
  };
  if (marks.size() == 2 && std::all_of(marks.begin(), marks.end(), joins_far_cell)) {
    for (Mark& mark : marks) mark.fact.kind = Fact::Kind::join;
  }
  if (marks.empty() && causes.empty()) return {};
  exclude(far);
  if (marks.size() == 1 && marks[0].fact == Fact{Fact::Kind::cut, puzzle().from(way), way}) {
    return {spot(plain_, far), citation(marks)};
  }
  if (!marks.empty()) causes.push_back(statement(marks, far));
  return {spot(plain_, far), fmt::format(": {}", fmt::join(causes, ", and ")), said_it_};
}

Rejections Narrator::reject_ways(const Notes& notes, int node, int direction) {
  const Lines& lines = notes.lines();
  std::vector<int> others;
  for (const auto [way, to] : puzzle().ways(node)) {
    const bool is_open = (direction >= 0 && lines.leads_out(way)) ||  //
                         (direction <= 0 && lines.leads_in(way));
    if (!is_open) others.push_back(to);
  }
  Rejections rejections;
  for (const int other : in_reading_order(others)) {
    rejections.push_back(reject_way(puzzle().way_between(node, other), direction));
  }
  for (const Hobble& hobble : hobbles(notes, node, direction < 0 ? -1 : 1)) {
    // An edge is there to be taken if the leap works from its other end.
    if (direction == 0 && puzzle().way_between(node, hobble.other) != none) continue;
    exclude(hobble.other);
    rest_on(hobble.leg);
    rejections.push_back(
        {cell(hobble.other), ": a thief blocks the leg, " + to_string(hobble.leg)});
  }
  return rejections;
}

/// The other cells, in order, of the one route on the plain board that has `number` in `node`.
/// None if there are several routes, or the stretch is long.
std::vector<int> Narrator::only_route(int node, int number) const {
  const Stretch stretch = plain_.stretch_of(number, longest_route_spelt_out);
  if (stretch.length > longest_route_spelt_out) return {};
  std::vector<int> route(stretch.length, node);
  for (const int side : {-1, 1}) {
    for (int index = stretch.index_of(number) + side; index >= 0 && index < stretch.length;
         index += side) {
      const std::vector<int> ways = plain_.ways_where(route[index - side], [&](int way) {
        return plain_.lines().leads_out(side > 0 ? way : back(way)) &&
               plain_.reach().has(puzzle().to(way), stretch.number(index));
      });
      if (ways.size() != 1) return {};
      route[index] = puzzle().to(ways[0]);
    }
  }
  std::erase(route, node);
  if (!is_upward(1)) std::reverse(route.begin(), route.end());
  return route;
}

std::string Narrator::route_reason(int node, int number, int subject) {
  const Fact strike{Fact::Kind::strike, node, number};
  said_it_ = false;
  const auto direct = std::find_if(grounds_.begin(), grounds_.end(),
                                   [&](const Mark& mark) { return mark.fact == strike; });
  if (direct != grounds_.end()) return citation({*direct});
  const Marks marks =
      needed_marks(plain_, grounds_, [&](const Notes& notes) { return notes.knows(strike); });
  std::vector<std::string> route;
  if (subject == node) {
    for (const int other : only_route(node, number)) route.push_back(cell(other));
  }
  const std::string cause = statement(marks, subject);
  if (route.empty()) return ": no route fits, as " + cause;
  said_it_ = true;
  return fmt::format(": {}, which stops its one route, by {}", cause, listed(route));
}

Rejection Narrator::reject_cell(int node, int number) {
  exclude(node);
  std::string reason = route_reason(node, number, node);
  return {cell(node), std::move(reason), said_it_};
}

std::string Narrator::rejecting(const Rejections& rejections) {
  std::vector<std::pair<std::vector<std::string>, std::string>> groups;
  for (const Rejection& rejection : rejections) {
    if (rejection.reason.empty()) continue;
    const auto same = std::find_if(groups.begin(), groups.end(), [&](const auto& group) {
      return group.second == rejection.reason && !rejection.is_own;
    });
    if (same == groups.end()) {
      groups.push_back({{rejection.name}, rejection.reason});
    } else {
      same->first.push_back(rejection.name);
    }
  }
  std::string text;
  for (const auto& [names, reason] : groups) {
    text += fmt::format(" Not {}{}.", listed(names, "or"), reason);
  }
  return text;
}

}  // namespace leaper::logic
