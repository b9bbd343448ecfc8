#include "logic/notes.hpp"

namespace leaper::logic {

Facts clues_of(const SolvedPuzzle& puzzle) {
  Facts facts;
  for (const int node : puzzle.clues) facts.push_back({Fact::Kind::place, node, node});
  return facts;
}

Facts links_of(const SolvedPuzzle& puzzle) {
  Facts facts;
  for (const int way : puzzle.links) facts.push_back({Fact::Kind::join, puzzle.from(way), way});
  return facts;
}

Notes::Notes(const SolvedPuzzle& puzzle, Meter& meter) : Notes(puzzle, meter, clues_of(puzzle)) {
  write(links_of(puzzle));
}

Notes::Notes(const SolvedPuzzle& puzzle, Meter& meter, std::span<const Fact> facts)
    : Entries(puzzle), meter_(&meter), lines_(puzzle), reach_(*this, lines_, meter) {
  write(facts);
}

bool Notes::may_hold_end(int node, int end) const {
  if (puzzle().closed) return false;
  if (!counts_moves()) {
    return node == (end == 0 ? puzzle().waypoints.front() : puzzle().waypoints.back());
  }
  assert(reach_.is_tracked(end));
  return reach_.has(node, end);
}

void Notes::track(int longest) {
  if (longest == 0 || !counts_moves()) return;
  if (longest > longest_tracked_) {
    longest_tracked_ = longest;
    missing_numbers().for_each(0, [this](int number) { track_around(number); });
  }
  catch_up();
}

void Notes::track_around(int number) {
  if (number == none || reach_.is_tracked(number)) return;
  const Stretch stretch = stretch_of(number, longest_tracked_);
  if (stretch.length <= longest_tracked_) reach_.track(stretch);
}

[[gnu::flatten]] void Notes::jot(std::span<const Fact> facts) {
  for (const auto& [kind, node, what] : facts) {
    switch (kind) {
      case Fact::Kind::place:
        if (number_in(node) != what) place(node, what);
        break;
      case Fact::Kind::strike:
        reach_.strike(node, what);
        break;
      case Fact::Kind::join:
        lines_.join(what);
        break;
      case Fact::Kind::lead:
        lines_.lead(what);
        break;
      case Fact::Kind::cut:
        lines_.cut(what);
        break;
    }
  }
  if (!counts_moves()) return lines_.settle([](int) {});
  lines_.settle([this](int node) { reach_.wake(node); });
}

void Notes::catch_up() {
  if (!counts_moves()) return;
  // A number that splits a long stretch may leave short ones.
  const bool has_untracked = longest_tracked_ > 0 && longest_tracked_ < any_length;
  for (std::size_t i = caught_up_; has_untracked && i < entered().size(); ++i) {
    for (const int side : {-1, 1}) track_around(puzzle().beside(number_in(entered()[i]), side));
  }
  caught_up_ = entered().size();
  reach_.settle();
}

void Notes::write(std::span<const Fact> facts) {
  jot(facts);
  catch_up();
}

bool Notes::knows(const Fact& fact) const {
  switch (fact.kind) {
    case Fact::Kind::place:
      return number_in(fact.node) == fact.what;
    case Fact::Kind::strike:
      return reach_.is_tracked(fact.what) && !reach_.has(fact.node, fact.what);
    case Fact::Kind::join:
      return lines_.is_joined(fact.what);
    case Fact::Kind::lead:
      return lines_.is_led(fact.what);
    case Fact::Kind::cut:
      return !lines_.is_open(fact.what);
  }
  return false;
}

void Notes::place(int node, int number) {
  if (!is_empty(node) || !is_missing(number)) return lines_.fail(Fault::Kind::clash, node);
  enter(node, number);
  if (counts_moves()) reach_.fill(node, number);
  const int before = puzzle().beside(number, -1);
  const int after = puzzle().beside(number, 1);
  int unmet = (before != none && !is_missing(before) ? 1 : 0) +
              (after != none && !is_missing(after) ? 1 : 0);
  for (const auto [way, to] : puzzle().ways(node)) {
    const int other = number_in(to);
    if (before == none) lines_.bar(back(way));
    if (after == none) lines_.bar(way);
    if (other == none) continue;
    if (other == before || other == after) {
      lines_.lead(other == after ? way : back(way));
      --unmet;
    } else {
      lines_.cut(way);
    }
  }
  const bool fits = !counts_moves() || reach_.has(node, number);
  if (unmet > 0 || !fits || !puzzle().allows(node, number)) lines_.fail(Fault::Kind::clash, node);

  if (!puzzle().is_restricted() && !puzzle().has_trail()) return;
  for (const auto [way, to] : puzzle().ways(node)) {
    bar_if_forbidden(way);
    bar_if_forbidden(back(way));
  }
  if (!puzzle().has_trail()) return;
  for (const int way : puzzle().ways_over(node)) {
    bar_if_forbidden(way);
    if (!counts_moves()) continue;
    reach_.wake(puzzle().from(way));
    reach_.wake(puzzle().to(way));
  }
}

// Where either end of a way is written, so is the number that would make the move. A player sees
// at a glance whether the trail stops it, or the other cell may not hold the number beside.
void Notes::bar_if_forbidden(int way) {
  const int from = puzzle().from(way);
  const int to = puzzle().to(way);
  if (!lines_.leads_out(way) || (is_empty(from) && is_empty(to))) return;
  const int mover = is_empty(from) ? puzzle().beside(number_in(to), -1) : number_in(from);
  const int next = mover == none ? none : puzzle().beside(mover, 1);
  if (next == none || !puzzle().allows(from, mover) || !puzzle().allows(to, next) ||
      !lets_pass(way, mover)) {
    lines_.bar(way);
  }
}

inline bool Notes::is_stranded(int node) const {
  const Lines::Spot& spot = lines_[node];
  if (spot.ways >= 2 && spot.exits > 0 && spot.entries > 0) return false;
  return !(may_start(node) && spot.exits > 0) && !(may_finish(node) && spot.entries > 0);
}

std::optional<Fault> Notes::fault() const {
  std::optional<Fault> found = lines_.fault();
  const auto seek = [&](const BitMatrix& among, Fault::Kind kind, const auto& is_faulty) {
    if (found) return;
    among.for_each(0, [&](int at) {
      if (!found && is_faulty(at)) found = Fault{kind, at};
    });
  };
  if (counts_moves()) {
    assert(longest_tracked_ == any_length);
    seek(missing_numbers(), Fault::Kind::no_place,
         [this](int number) { return reach_.place_count(number) == 0; });
  }
  seek(lines_.unjoined_nodes(), Fault::Kind::stranded,
       [this](int node) { return is_stranded(node); });
  if (counts_moves()) {
    seek(empty_nodes(), Fault::Kind::no_number,
         [this](int node) { return reach_.number_count(node) == 0; });
  }
  return found;
}

Checkpoint::Checkpoint(Notes& notes)
    : notes_(notes),
      entries_(notes.entered().size()),
      lines_(notes.lines_.version()),
      longest_tracked_(notes.longest_tracked_) {
  notes.catch_up();
  reach_ = notes.reach_.version();
}

Checkpoint::~Checkpoint() {
  notes_.keep_entries(entries_);
  notes_.caught_up_ = entries_;
  notes_.lines_.restore(lines_);
  notes_.reach_.restore(reach_);
  notes_.longest_tracked_ = longest_tracked_;
}

}  // namespace leaper::logic
