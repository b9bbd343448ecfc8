#include "leaper/design.hpp"

#include <random>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "cli/command.hpp"
#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/picture_output.hpp"
#include "cli/terminal.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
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
std::optional<Puzzle> read_pattern(const Arguments& arguments, const ReadOptions& flags) {
  const std::optional<std::string> file = arguments.text("clue-cells");
  if (!file) return std::nullopt;
  Puzzle pattern = read_one_puzzle(
      {*file},
      {.size = flags.size, .in_progress = true, .blanks = flags.blanks, .holes = flags.holes});
  if (pattern.clues.empty()) throw Error(*file + ": no clue cell is marked; write a 1 in each");
  return pattern;
}

/// The board as it was drawn, before the flags have their say.
Puzzle read_base(const Arguments& arguments, ReadOptions flags, std::optional<Puzzle> pattern) {
  const std::optional<std::string> file = arguments.text("board");
  if (!file && !pattern) return {.board = Board(flags.size.value_or(usual_size(flags.kind)))};
  if (!file) {
    pattern->clues.clear();
    return std::move(*pattern);
  }
  if (pattern) flags.size = pattern->board.size();
  if (flags.kind == Kind::signpost) flags.kind.reset();  // Its directions are yet to come.
  return read_one_puzzle({*file}, flags);
}

void read_board(const Arguments& arguments, DesignOptions& options) {
  const ReadOptions flags = arguments.read_options(Purpose::numbered);
  const std::optional<Puzzle> pattern = read_pattern(arguments, flags);
  for (const auto& clue : pattern ? pattern->clues : Clues()) options.clue_cells.insert(clue.first);
  Puzzle& base = options.base = read_base(arguments, flags, pattern);
  if (flags.kind) apply_kind(*flags.kind, base);
  if (flags.piece) base.piece = flags.piece;
  base.board.wrap = flags.wrap.value_or(base.board.wrap);
  base.closed = flags.closed.value_or(base.closed);
  // Flags override a kind, so it is passed on only if applying it again would undo none of them.
  Puzzle again = base;
  if (flags.kind) apply_kind(*flags.kind, again);
  if (again == base) options.kind = flags.kind;
}

DesignOptions design_options(const Arguments& arguments) {
  if (!arguments.operands().empty()) {
    throw Error(fmt::format("design takes no operand; for a board, use --board {}",
                            in_quotes(arguments.operands().front())));
  }
  DesignOptions options;
  read_board(arguments, options);
  options.grade = parsed(arguments, "grade", parse_grade);
  options.symmetry = parsed(arguments, "symmetry", parse_symmetry).value_or(Symmetry::none);
  if (arguments.has("minimal") && arguments.has("fewest-clues")) {
    throw Error("choose one of --minimal and --fewest-clues");
  }
  if (arguments.has("minimal")) options.sparseness = Sparseness::minimal;
  if (arguments.has("fewest-clues")) options.sparseness = Sparseness::fewest;
  options.hide_ends = arguments.has("hide-ends");
  options.random_thieves = arguments.integer("random-thieves", 0, max_numbered_cells).value_or(0);
  options.random_arrows = arguments.integer("random-arrows", 0, max_numbered_cells).value_or(0);
  options.count = arguments.integer("count", 1, most_puzzles).value_or(1);
  options.shard = arguments.shard();
  if (options.shard.count > 1 && !arguments.seed()) {
    throw Error("--shard needs --seed, so that all the shards share one batch");
  }
  options.seed = arguments.seed().value_or(std::random_device()() % most_chosen_seed);
  return options;
}

Exit run_design(const Arguments& arguments) {
  const DesignOptions options = design_options(arguments);
  PictureOutput pictures(arguments);
  Limits limits = limits_from(arguments);
  if (options.sparseness == Sparseness::fewest && !limits.deadline) {
    limits.deadline = Limits::seconds(seconds_for_fewest_clues).deadline;
  }
  std::uint64_t printed = 0;
  const auto show = [&](const Puzzle& puzzle) {
    const std::string parting = printed++ > 0 && !arguments.json() ? "===\n" : "";
    print(parting + write_puzzle(puzzle, arguments.json() ? Format::json : Format::text));
    pictures.add(puzzle);
  };
  const bool is_complete = design(options, show, limits);
  pictures.finish();
  if (is_complete) return Exit::yes;
  const std::string wanted =
      options.grade ? fmt::format("{} puzzle", to_string(*options.grade)) : "puzzle";
  note(fmt::format("{} before {} {} was found{}",
                   interruption().stop_requested() ? "interrupted" : "time ran out",
                   printed > 0 ? "the next" : "any", wanted,
                   printed > 0 ? fmt::format("; {} printed", printed) : ""));
  return Exit::unknown;
}

const Registration design_command({
    .name = "design",
    .group = Group::design,
    .summary = "make puzzles that have one solution, at the grade you ask for",
    .operands = "",
    .examples = {"leaper design --size 8x8 --grade hard --symmetry half-turn",
                 "leaper design --kind ali-baba --seed 1",
                 "leaper design --kind zip --count 20 --json"},
    .options =
        {
            {"board", "FILE", "a drawn board, whose thieves, arrows and clues are kept"},
            {"grade", "easy|medium|hard|expert|extreme", "exactly this hard (default: to medium)"},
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
            picture_option,
        },
    .run = run_design,
});

}  // namespace
}  // namespace leaper::cli
