#pragma once

#include <optional>

#include "design/candidate.hpp"
#include "design/thinning.hpp"
#include "design/tour_mixer.hpp"

namespace leaper::designing {

// The ways to choose clues. A candidate that they finish is unique, and meets the
// specification, unless the meter has run out.

/// Ample for the questions about published puzzles; one that needs more is given up.
inline constexpr std::uint64_t work_for_a_question = 300'000;

/// Whether the techniques solve the problem, which proves it unique.
bool is_solved_by(const logic::Repertoire& repertoire, const Problem& problem,
                  const Order& solution, Meter& meter);

/// Whether work_for_a_question is enough to prove it unique. See verdict_without().
bool is_readily_unique(const Problem& problem, const Order& solution, const GivenSet& taken,
                       Meter& meter);

/// Sets the grade and the score of a unique candidate, and says whether it meets the specification.
bool finish(const Specification& spec, Candidate& candidate, Meter& meter);

/// Takes clues from a full candidate as far as the grade and the sparseness allow.
bool remove_clues(const Specification& spec, Candidate& candidate, Random& random, Meter& meter);

/// Adds, removes and moves the clues of a unique candidate until its score is in the band, or comes
/// no nearer. `full` is the candidate before any removal.
void steer_score(const Specification& spec, const Candidate& full, Candidate& candidate,
                 Random& random, Meter& meter);

/// Alters the mixer's tour and the clues together, so that few are needed and they stand apart, and
/// then takes down the walls that are not needed. Returns a full candidate, ordered so that
/// remove_clues() keeps those clues. `misses` counts the searches that fell short of their aim,
/// which is lowered as it grows.
std::optional<Candidate> fit_walls(const Specification& spec, const TouredBoard& toured,
                                   TourMixer& mixer, int& misses, Random& random, Meter& meter);

/// Alters the mixer's tour until the clues on Specification::clue_cells determine it.
std::optional<Candidate> fit_clue_cells(const Specification& spec, const TouredBoard& toured,
                                        TourMixer& mixer, Random& random, Meter& meter);

/// Throws Error unless Specification::text fits the board and the other options.
void check_text(const Specification& spec);

/// Alters the mixer's tour until Specification::text, laid along it, determines it. Failing that
/// it adds numbers, or with hidden ends throws Error.
std::optional<Candidate> lay_text(const Specification& spec, const TouredBoard& toured,
                                  TourMixer& mixer, Random& random, Meter& meter);

/// Moves the clues of a finished candidate about, and the tour with them, so that more can go. It
/// runs until it stops gaining, and leaves the sparsest that it met.
void seek_fewest_clues(const Specification& spec, Candidate& candidate, Random& random,
                       Meter& meter);

}  // namespace leaper::designing
