#include "logic/walkthrough.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "logic/narrator.hpp"
#include "logic/what_if.hpp"

namespace leaper::logic {
namespace {

bool has_fact(const Facts& facts, const Fact& fact) {
  return std::find(facts.begin(), facts.end(), fact) != facts.end();
}

/// Tells deductions in turn, and keeps track of the step that made each mark.
class Walkthrough {
 public:
  Walkthrough(const Puzzle& given, const SolvedPuzzle& puzzle, const Start& start, Meter& meter)
      : puzzle_(puzzle),
        plain_(puzzle, meter, start.numbers),
        cited_(puzzle, meter, start.numbers),
        narrator_(given, plain_),
        placed_by_(puzzle.size()) {
    plain_.track(any_length);
    cited_.track(any_length);
    for (const Fact& link : links_of(puzzle)) marks_.push_back({link, {Source::Kind::link}});
    for (const Fact& mark : start.marks) marks_.push_back({mark, {Source::Kind::player}});
  }

  /// Adds to `deduction` any further facts that its sentence states.
  Step tell(Deduction& deduction) {
    needs_.clear();
    std::erase_if(marks_, [this](const Mark& mark) { return plain_.knows(mark.fact); });
    Step step{.technique = std::string(deduction.technique->name)};
    step.text = deduction.technique == &what_if ? suppose(deduction, step.supposed.emplace())
                                                : explain(deduction);
    std::tie(step.cells, step.excluded) = narrator_.take_cells();
    for (const Cell cell : step.cells) {
      const int node = narrator_.node_at(cell);
      if (node != none && placed_by_[node] > 0) needs_.insert(placed_by_[node]);
    }
    step.needs.assign(needs_.begin(), needs_.end());
    for (const Fact& fact : deduction.facts) publish(fact, step);
    write(deduction.facts, {Source::Kind::step, ++count_}, deduction.technique->reserves_cells);
    return step;
  }

 private:
  Placement placement_of(const Fact& fact) const {
    return {puzzle_.cells[fact.node], puzzle_.shown(fact.what)};
  }
  CellPair pair_of(int way) const {
    return {puzzle_.cells[puzzle_.from(way)], puzzle_.cells[puzzle_.to(way)]};
  }

  bool is_marked(const Fact& fact) const {
    return std::any_of(marks_.begin(), marks_.end(),
                       [&](const Mark& mark) { return mark.fact == fact; });
  }
  bool is_drawn(int way) const {
    const int from = puzzle_.from(way);
    return is_marked({Fact::Kind::join, from, way}) || is_marked({Fact::Kind::lead, from, way}) ||
           is_marked({Fact::Kind::lead, puzzle_.to(way), back(way)});
  }

  /// Whether a node holds the number before or after `number`.
  bool is_beside(int number, int node) const {
    const int other = plain_.number_in(node);
    return other != none &&
           (other == puzzle_.beside(number, 1) || other == puzzle_.beside(number, -1));
  }

  /// Between waypoints a number stands for the line, so the ways that placing it newly draws.
  std::vector<int> ways_drawn_by(const Fact& placement) const {
    if (plain_.counts_moves()) return {};
    return plain_.ways_where(placement.node, [&](int way) {
      return is_beside(placement.what, puzzle_.to(way)) && !is_drawn(way);
    });
  }

  void publish(const Fact& fact, Step& step) const {
    switch (fact.kind) {
      case Fact::Kind::place:
        step.placement = placement_of(fact);
        for (const int way : ways_drawn_by(fact)) step.joins.push_back(pair_of(way));
        break;
      case Fact::Kind::strike:
        step.rules_out.push_back(placement_of(fact));
        break;
      case Fact::Kind::lead: {
        const int way = puzzle_.reversed ? back(fact.what) : fact.what;
        step.leads.push_back({puzzle_.cells[puzzle_.from(way)], puzzle_.cells[puzzle_.to(way)]});
        [[fallthrough]];
      }
      case Fact::Kind::join:
        if (!is_drawn(fact.what)) step.joins.push_back(pair_of(fact.what));
        break;
      case Fact::Kind::cut:
        step.cuts.push_back(pair_of(fact.what));
        break;
    }
    // The order of nodes would give the solution away.
    std::sort(step.joins.begin(), step.joins.end());
    std::sort(step.cuts.begin(), step.cuts.end());
  }

  void write(const Facts& facts, Source source, bool is_reservation = false) {
    for (const Fact& fact : facts) {
      if (fact.kind != Fact::Kind::place) {
        marks_.push_back({fact, source, is_reservation});
        continue;
      }
      plain_.write(fact);
      cited_.write(fact);
      if (source.kind == Source::Kind::step) placed_by_[fact.node] = source.number;
    }
  }

  /// The marks without which the goal is not met. Those on or beside the facts are tried first, as
  /// a reader looks there, and then the latest.
  Marks find_grounds(const Facts& facts, const Goal& goal) {
    if (goal(plain_)) return {};
    std::set<int> on;
    std::set<int> beside;
    for (const Fact& fact : facts) {
      on.insert({fact.node, fact.is_about_way() ? puzzle_.to(fact.what) : fact.node});
    }
    for (const int node : on) {
      for (const auto [way, to] : puzzle_.ways(node)) beside.insert(to);
    }
    Marks ordered(marks_.rbegin(), marks_.rend());
    auto rest = ordered.begin();
    for (const std::set<int>* nodes : {&on, &beside}) {
      rest = std::stable_partition(rest, ordered.end(), [&](const Mark& mark) {
        return nodes->contains(mark.fact.node) ||
               (mark.fact.is_about_way() && nodes->contains(puzzle_.to(mark.fact.what)));
      });
    }
    return needed_marks(plain_, ordered, goal);
  }

  /// The joins that a step would otherwise seem to find again. They are cited even if it does not
  /// need them.
  Marks joins_in_view(const Deduction& deduction) const {
    const Fact& first = deduction.facts[0];
    const auto is_in_view = [&](const Mark& mark) {
      if (!mark.fact.is_about_way() || mark.fact.kind == Fact::Kind::cut) return false;
      const int from = mark.fact.node;
      const int to = puzzle_.to(mark.fact.what);
      if (deduction.technique == &one_way) return mark.fact.what / 2 == first.what / 2;
      if (from != first.node && to != first.node) return false;
      for (const Technique* counts_joins : {&two_ways, &way_pair, &crossing}) {
        if (deduction.technique == counts_joins) return true;
      }
      const bool is_noticed = puzzle_.by_lines || mark.source.kind == Source::Kind::link;
      return deduction.technique == &neighbour && is_noticed &&
             is_beside(first.what, from == first.node ? to : from);
    };
    Marks marks;
    for (const Mark& mark : marks_) {
      const auto is_same_edge = [&](const Mark& other) {
        return other.fact.what / 2 == mark.fact.what / 2;
      };
      if (is_in_view(mark) && std::none_of(marks.begin(), marks.end(), is_same_edge))
        marks.push_back(mark);
    }
    return marks;
  }

  /// Adds to `grounds` what a goal needs, writes them on cited_, and gives them to the narrator.
  void rest_on_grounds(const Facts& facts, Marks grounds, const Goal& goal) {
    {
      const Checkpoint checkpoint(plain_);
      write_marks(plain_, grounds);
      for (const Mark& mark : find_grounds(facts, goal)) grounds.push_back(mark);
    }
    std::stable_sort(grounds.begin(), grounds.end(),
                     [](const Mark& a, const Mark& b) { return a.source < b.source; });
    for (const Mark& mark : grounds) {
      if (mark.source.kind == Source::Kind::step) needs_.insert(mark.source.number);
    }
    write_marks(cited_, grounds);
    assert(goal(cited_) || cited_.meter().exhausted());
    narrator_.begin(std::move(grounds));
  }

  std::string explain(Deduction& deduction) {
    const Technique& technique = *deduction.technique;
    if (technique.find == nullptr) return technique.tell(plain_, deduction, narrator_);
    const Checkpoint checkpoint(cited_);
    rest_on_grounds(deduction.facts, joins_in_view(deduction), [&](const Notes& notes) {
      const Facts found = technique.find(notes, deduction.focus);
      const auto is_found = [&](const Fact& fact) { return has_fact(found, fact); };
      // An earlier sentence may have ruled out more than the chain did, and so some of these.
      const auto follows = [&](const Fact& fact) { return is_found(fact) || notes.knows(fact); };
      return std::any_of(deduction.facts.begin(), deduction.facts.end(), is_found) &&
             std::all_of(deduction.facts.begin(), deduction.facts.end(), follows);
    });
    if (plain_.meter().exhausted()) return "";
    // With fewer marks it may rule out more, which its sentence says, and later steps may cite.
    for (const Fact& fact :
         technique.lists_facts ? Facts() : technique.find(cited_, deduction.focus)) {
      const bool is_new = !has_fact(deduction.facts, fact) && !is_marked(fact);
      if (fact.kind == Fact::Kind::strike && is_new) deduction.facts.push_back(fact);
    }
    std::string text = technique.tell(cited_, deduction, narrator_);
    if (text.starts_with("waypoint")) text[0] = 'W';
    const std::string rest = narrator_.uncited_grounds();
    return rest.empty() ? text : fmt::format("{} Bear in mind that {}.", text, rest);
  }

  void pencil_in(const Facts& facts, Source source, Supposition& shown) {
    Step marks;
    for (const Fact& fact : facts) publish(fact, marks);
    if (marks.placement && plain_.counts_moves()) shown.numbers.push_back(*marks.placement);
    shown.joins.insert(shown.joins.end(), marks.joins.begin(), marks.joins.end());
    shown.cuts.insert(shown.cuts.end(), marks.cuts.begin(), marks.cuts.end());
    write(facts, source);
  }

  std::string explain_fault(const Facts& latest, Supposition& shown) {
    rest_on_grounds(latest, {}, has_fault);
    if (plain_.meter().exhausted()) return "";
    const Fault fault = cited_.fault().value_or(Fault());
    if (fault.kind == Fault::Kind::no_place) {
      const Stretch stretch = cited_.stretch_of(fault.at);
      for (const int end : {stretch.below, stretch.above}) {
        if (end != none) shown.contradiction.push_back(puzzle_.cells[cited_.node_of(end)]);
      }
      std::sort(shown.contradiction.begin(), shown.contradiction.end());
    } else {
      shown.contradiction = {puzzle_.cells[fault.at]};
    }
    const std::string text = tell_fault(cited_, narrator_);
    const std::string rest = narrator_.uncited_grounds();
    return rest.empty() ? text : fmt::format("{}, given that {}", text, rest);
  }

  std::string suppose(const Deduction& deduction, Supposition& shown) {
    std::string text =
        fmt::format("Suppose that {}.", tell_fact(plain_, deduction.supposition, narrator_));
    const std::size_t mark_count = marks_.size();
    {
      const Checkpoint plain(plain_);
      const Checkpoint cited(cited_);
      Facts latest{deduction.supposition};
      pencil_in(latest, {Source::Kind::supposition}, shown);
      int count = 0;
      for (Deduction step : deduction.refutation) {
        text += fmt::format(" ({:c}) {}", 'a' + count, explain(step));
        pencil_in(step.facts, {Source::Kind::consequence, ++count}, shown);
        latest = std::move(step.facts);
      }
      text += fmt::format(" Then {}.", explain_fault(latest, shown));
    }
    marks_.resize(mark_count);
    // What is excluded only under the supposition must not be drawn as excluded.
    for (const Cell cell : narrator_.take_cells().first) narrator_.rest_on(cell);
    return fmt::format("{} So {}.", text, tell_fact(plain_, deduction.facts[0], narrator_));
  }

  const SolvedPuzzle& puzzle_;
  /// Both have the numbers written so far. cited_ also has the grounds of the step being told.
  Notes plain_;
  Notes cited_;
  Narrator narrator_;
  /// Those that the numbers do not yet make plain.
  Marks marks_;
  /// For each node the step that filled it, or 0.
  std::vector<int> placed_by_;
  std::set<int> needs_;
  int count_ = 0;
};

/// Returns whether it dropped any.
bool drop_idle_steps(const std::vector<Step>& steps, bool keeps_joins, Chain& chain) {
  std::vector<bool> is_needed(steps.size());
  Chain needed;
  for (std::size_t index = steps.size(); index-- > 0;) {
    const Step& step = steps[index];
    const bool is_result = step.placement || (keeps_joins && !step.joins.empty());
    if (!is_result && !is_needed[index] && index + 1 < steps.size()) continue;
    for (const int need : step.needs) is_needed[need - 1] = true;
    needed.push_back(std::move(chain[index]));
  }
  chain.assign(std::make_move_iterator(needed.rbegin()), std::make_move_iterator(needed.rend()));
  return chain.size() < steps.size();
}

}  // namespace

std::vector<Step> narrate(const Puzzle& given, const SolvedPuzzle& puzzle, const Start& start,
                          Chain& chain, bool keeps_joins, Meter& meter) {
  std::vector<Step> steps;
  do {
    steps.clear();
    Walkthrough walkthrough(given, puzzle, start, meter);
    for (Deduction& deduction : chain) {
      if (!meter.spend()) return {};
      steps.push_back(walkthrough.tell(deduction));
    }
  } while (drop_idle_steps(steps, keeps_joins, chain));
  return steps;
}

}  // namespace leaper::logic
