#include "leaper/design.hpp"

#include <random>

#include <fmt/format.h>

#include "api/command.hpp"
#include "api/statistics.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

constexpr double seconds_for_fewest_clues = 10;
constexpr std::int64_t most_puzzles = 1'000'000'000;
// Short enough to note down.
constexpr std::uint64_t most_chosen_seed = 999'999'999;

/// The size that each kind is usually published in.
Size usual_size(std::optional<Kind> kind) {
  if (kind == Kind::ali_baba) return {11, 11};
  if (kind == Kind::rikudo || kind == Kind::numbrix) return {9, 9};
  if (kind == Kind::zip || kind == Kind::signpost) return {6, 6};
  return {8, 8};
}

/// The grid of --clue-cells, if there is one. Any number marks a cell, so they may all be 1.
std::optional<Puzzle> read_pattern(const Request& request, const Batch& batch,
                                   const ReadOptions& flags) {
  if (!request.has("clue-cells")) return std::nullopt;
  Puzzle pattern = batch.read_puzzle("clue-cells", {.size = flags.size,
                                                    .in_progress = true,
                                                    .blanks = flags.blanks,
                                                    .holes = flags.holes,
                                                    .hexagon = flags.hexagon});
  if (pattern.clues.empty()) throw Error("--clue-cells: no clue cell is marked; write a 1 in each");
  return pattern;
}

/// The board as it was drawn, before the flags have their say.
Puzzle read_base(const Request& request, const Batch& batch, ReadOptions flags,
                 std::optional<Puzzle> pattern) {
  const bool drawn = request.has("board");
  if (!drawn && !pattern && flags.hexagon) return {.board = hexagon(*flags.hexagon)};
  if (!drawn && !pattern) return {.board = Board(flags.size.value_or(usual_size(flags.kind)))};
  if (!drawn) {
    pattern->clues.clear();
    return std::move(*pattern);
  }
  if (pattern) flags.size = pattern->board.size();
  if (flags.kind == Kind::signpost) flags.kind.reset();  // Its directions are yet to come.
  return batch.read_puzzle("board", flags);
}

void read_board(const Request& request, const Batch& batch, DesignOptions& options) {
  const ReadOptions flags = request.read_options(Purpose::numbered);
  const std::optional<Puzzle> pattern = read_pattern(request, batch, flags);
  for (const auto& clue : pattern ? pattern->clues : Clues()) options.clue_cells.insert(clue.first);
  Puzzle& base = options.base = read_base(request, batch, flags, pattern);
  if (flags.kind) apply_kind(*flags.kind, base);
  if (flags.piece) base.piece = flags.piece;
  base.board.wrap = flags.wrap.value_or(base.board.wrap);
  base.closed = flags.closed.value_or(base.closed);
  base.trail = flags.trail.value_or(base.trail);
  // Flags override a kind, so it is passed on only if applying it again would undo none of them.
  Puzzle again = base;
  if (flags.kind) apply_kind(*flags.kind, again);
  if (again == base) options.kind = flags.kind;
}

DesignOptions design_options(const Request& request, const Batch& batch) {
  if (request.has("puzzle")) {
    throw Error(fmt::format("design takes no operand; for a board, use --board {}",
                            in_quotes(request.text("puzzle").value_or(""))));
  }
  DesignOptions options;
  read_board(request, batch, options);
  options.grade = request.parsed("grade", parse_grade);
  options.symmetry = request.parsed("symmetry", parse_symmetry).value_or(Symmetry::none);
  if (request.has("minimal") && request.has("fewest-clues")) {
    throw Error("choose one of --minimal and --fewest-clues");
  }
  if (request.has("minimal")) options.sparseness = Sparseness::minimal;
  if (request.has("fewest-clues")) options.sparseness = Sparseness::fewest;
  options.hide_ends = request.has("hide-ends");
  options.random_thieves = request.integer("random-thieves", 0, max_numbered_cells).value_or(0);
  options.random_arrows = request.integer("random-arrows", 0, max_numbered_cells).value_or(0);
  options.count = request.integer("count", 1, most_puzzles).value_or(1);
  options.shard = request.shard();
  if (options.shard.count > 1 && !request.seed()) {
    throw Error("--shard needs --seed, so that all the shards share one batch");
  }
  options.seed = request.seed().value_or(std::random_device()() % most_chosen_seed);
  return options;
}

void answer_design(const Request& request, Batch& batch) {
  const DesignOptions options = design_options(request, batch);
  Limits limits = batch.limits();
  if (options.sparseness == Sparseness::fewest && !limits.deadline) {
    limits.deadline = Limits::seconds(seconds_for_fewest_clues).deadline;
  }
  Statistics statistics(request, limits);
  std::uint64_t made = 0;
  const auto deliver = [&](const Puzzle& puzzle) {
    ++made;
    Answer answer{.status = "designed", .made = puzzle, .id = puzzle.id};
    statistics.move_to(answer);
    batch.deliver(std::move(answer));
  };
  if (design(options, deliver, limits)) return;
  const std::string wanted =
      options.grade ? fmt::format("{} puzzle", to_string(*options.grade)) : "puzzle";
  const std::string shortfall = fmt::format(
      "{} before {} {} was found{}", limits.stop.stop_requested() ? "interrupted" : "time ran out",
      made > 0 ? "the next" : "any", wanted, made > 0 ? fmt::format("; {} printed", made) : "");
  batch.deliver({.status = "unknown", .notes = {shortfall}, .id = "design"});
}

}  // namespace

Command design_command() {
  return {
      .name = "design",
      .summary = "make puzzles that have one solution, at the grade you ask for",
      .options =
          {
              {"board", "FILE", "a drawn board, whose thieves, arrows and clues are kept"},
              {"grade", "easy|medium|hard|expert|extreme",
               "exactly this hard (default: to medium)"},
              {"symmetry", "none|half-turn|quarter-turn|mirror|full", "of the clues and thieves"},
              {"clue-cells", "FILE", "a grid with any number wherever a clue is to stand"},
              {"hide-ends", "", "give neither the first number nor the last"},
              {"minimal", "", "remove clues until none can go"},
              {"fewest-clues", "", "seek ever fewer clues until --timeout (default 10)"},
              {"random-thieves", "N", "add N thieves"},
              {"random-arrows", "N", "add N arrows; the solution needs at least one"},
              {"count", "N", "make N different puzzles"},
              {"seed", "S", "the same seed gives the same puzzles"},
              shard_option,
          },
      .handler = answer_design,
  };
}

}  // namespace leaper::api
