#include "api/readings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/solve.hpp"

#include "formats/cell_names.hpp"
#include "rules/default_piece.hpp"

namespace leaper::api {
namespace {

/// Enough for an easy puzzle of the largest size. A wrong reading seldom needs a hundredth of it.
constexpr std::uint64_t work_for_a_reading = 3'000'000;

/// For a route, `unique` means only that its ends are open cells.
Verdict verdict_of_reading(Puzzle puzzle, const ReadOptions& options, bool is_copied,
                           const Limits& limits) {
  for (const auto& [name, end] :
       {std::pair(&options.from, &puzzle.from), std::pair(&options.to, &puzzle.to)}) {
    try {
      if (is_cell_name(*name)) *end = parse_cell(*name, puzzle.board.size()).cell;
    } catch (const Error&) {
      return Verdict::none;  // It is off this reading's board.
    }
    if (*end && !puzzle.board.is_open(**end)) return Verdict::none;
  }
  if (options.purpose == Purpose::route) return puzzle.from ? Verdict::unique : Verdict::none;
  if (options.purpose == Purpose::tour && !is_copied) puzzle.piece = travelling_piece(puzzle);
  try {
    return check(puzzle, limits).verdict;
  } catch (const Error&) {
    return Verdict::unknown;  // It is too large to check, or has a route's rules.
  }
}

bool is_likely(const OtherReading& other) {
  return other.odds != OtherReading::Odds::lower;
}

std::string_view verdict_clause(Verdict verdict, Purpose purpose) {
  if (purpose == Purpose::route)
    return verdict == Verdict::none ? "an end is a hole" : "the ends are open cells";
  if (verdict == Verdict::none) return "there is no solution";
  if (verdict == Verdict::unique) return "there is one solution";
  return verdict == Verdict::multiple ? "there are several solutions" : "there may be a solution";
}

}  // namespace

void choose_reading(Entry& entry, const ReadOptions& options, bool is_copied, Limits limits) {
  std::vector<OtherReading>& others = entry.other_readings;
  if (options.purpose == Purpose::route) {
    std::erase_if(others, [](const OtherReading& other) { return !is_likely(other); });
  }
  if (others.empty()) return;
  limits.work = work_for_a_reading;
  limits.threads = 1;
  limits.on_statistic = nullptr;

  // Those that may have a solution, or are likelier than the entry's own.
  std::vector<std::pair<OtherReading*, Verdict>> rivals;
  const auto add_rivals = [&](bool likely) {
    for (OtherReading& other : others) {
      if (is_likely(other) != likely) continue;
      const Verdict verdict = verdict_of_reading(other.puzzle, options, is_copied, limits);
      const bool is_likelier = other.odds == OtherReading::Odds::higher && !is_copied;
      if (verdict != Verdict::none || is_likelier) rivals.emplace_back(&other, verdict);
    }
  };
  add_rivals(/*likely=*/true);
  if (rivals.empty() && std::ranges::all_of(others, is_likely)) return;
  const Verdict own =
      entry.puzzle ? verdict_of_reading(*entry.puzzle, options, is_copied, limits) : Verdict::none;
  if (own == Verdict::none) add_rivals(/*likely=*/false);
  // A likelier reading with no solution may just have a slip, unless the entry's own is sound.
  if (own != Verdict::multiple) {
    std::erase_if(rivals, [](const auto& rival) { return rival.second == Verdict::none; });
  }
  if (rivals.empty()) return;

  const auto [rival, verdict] = rivals.front();
  // Mistyped ends can lie on holes, and a player's first numbers make a filled-in puzzle. So those
  // only settle what the reader left open.
  const bool is_weak = options.purpose == Purpose::route ||
                       std::ssize(rival->puzzle.clues) == rival->puzzle.board.open_count();
  const bool own_is_unsound = own == Verdict::none || (own == Verdict::multiple &&
                                                       rival->odds == OtherReading::Odds::higher);
  if (own_is_unsound && rivals.size() == 1 && verdict == Verdict::unique &&
      !(is_weak && entry.puzzle)) {
    entry.puzzle = std::move(rival->puzzle);
    entry.mistyped.reset();
    entry.error.clear();
    entry.notes = std::move(rival->notes);
    entry.notes.push_back(fmt::format("{}; read it as with {}, the only way in which {}",
                                      rival->cause, rival->flags,
                                      verdict_clause(verdict, options.purpose)));
  } else if (entry.puzzle && (is_likely(*rival) || !is_copied)) {
    entry.puzzle.reset();
    entry.error = fmt::format("{}: {}; say which: with {} {}", entry.place, rival->cause,
                              rival->first_flags, verdict_clause(own, options.purpose));
    for (const auto& [other, its_verdict] : rivals) {
      entry.error += fmt::format(", and with {} {}", other->flags,
                                 verdict_clause(its_verdict, options.purpose));
    }
  }
}

}  // namespace leaper::api
