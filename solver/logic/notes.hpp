#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "logic/entries.hpp"
#include "logic/lines.hpp"
#include "logic/reach.hpp"

namespace leaper::logic {

/// One thing that a player writes down. All but a placement are "marks".
struct Fact {
  enum class Kind { place, strike, join, lead, cut };

  Kind kind = Kind::place;
  int node = 0;
  /// A number to place in `node` or strike from it, or one of its ways.
  int what = 0;

  bool is_about_way() const { return kind != Kind::place && kind != Kind::strike; }
  /// The same for a join or a cut, whichever end it is seen from.
  std::pair<Kind, std::pair<int, int>> key() const {
    if (kind == Kind::join || kind == Kind::cut) return {kind, {none, what / 2}};
    return {kind, {node, what}};
  }
  bool operator==(const Fact& other) const { return key() == other.key(); }
};

using Facts = std::vector<Fact>;

/// The clues of a puzzle, and its links as joins.
Facts clues_of(const SolvedPuzzle& puzzle);
Facts links_of(const SolvedPuzzle& puzzle);

/// A player's sheet: the numbers written, the lines drawn, and where each number can still go.
/// It is never copied: a Checkpoint takes back what was written, at the cost of writing it.
class Notes : public Entries {
 public:
  /// Has the clues and the links. The puzzle and the meter must outlive this.
  Notes(const SolvedPuzzle& puzzle, Meter& meter);
  /// Has only these facts.
  Notes(const SolvedPuzzle& puzzle, Meter& meter, std::span<const Fact> facts);
  Notes(const Notes&) = delete;
  Notes& operator=(const Notes&) = delete;

  Meter& meter() const { return *meter_; }
  const Lines& lines() const { return lines_; }
  /// False with waypoints, which do not say how many moves lie between them. reach() is then empty.
  bool counts_moves() const { return puzzle().waypoints.empty(); }
  /// It knows only of the stretches that track() has asked for.
  const Reach& reach() const { return reach_; }
  /// From now on, reach() covers every stretch of up to this many numbers. Unless that is 0, it
  /// also catches up with jot().
  void track(int longest);

  /// These two need every stretch to be tracked.
  bool may_start(int node) const { return may_hold_end(node, 0); }
  bool may_finish(int node) const { return may_hold_end(node, puzzle().size() - 1); }

  /// The ways out of `node` for which test(way) holds.
  template <typename Test>
  std::vector<int> ways_where(int node, Test&& test) const {
    std::vector<int> found;
    for (const auto [way, to] : puzzle().ways(node)) {
      if (test(way)) found.push_back(way);
    }
    return found;
  }

  void write(std::span<const Fact> facts);
  void write(const Fact& fact) { write({&fact, 1}); }
  /// As write(), but reach() is not updated until the next write() or track(). Meanwhile it allows
  /// too much, which is sound. One update for many facts costs much less than one for each.
  void jot(std::span<const Fact> facts);
  bool knows(const Fact& fact) const;
  /// The plainest contradiction on the sheet, if there is one. Every stretch must be tracked.
  std::optional<Fault> fault() const;

 private:
  friend class Checkpoint;

  bool may_hold_end(int node, int end) const;
  bool is_stranded(int node) const;
  void place(int node, int number);
  void bar_if_forbidden(int way);
  void track_around(int number);
  void catch_up();

  Meter* meter_;
  Lines lines_;
  Reach reach_;
  int longest_tracked_ = 0;
  /// How many entries reach_ has caught up with.
  std::size_t caught_up_ = 0;
};

/// Takes back whatever is written on a sheet during its life.
class Checkpoint {
 public:
  explicit Checkpoint(Notes& notes);
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;
  ~Checkpoint();

 private:
  Notes& notes_;
  std::size_t entries_;
  Lines::Version lines_;
  std::size_t reach_ = 0;
  int longest_tracked_;
};

}  // namespace leaper::logic
