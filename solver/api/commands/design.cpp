#include "leaper/design.hpp"

#include <random>
#include <utility>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "api/command.hpp"
#include "api/statistics.hpp"
#include "design/spelling.hpp"
#include "design/wording.hpp"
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
  if (!request.has("clue-cells") || request.has("spell")) return std::nullopt;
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
  const bool has_grid = request.has("board") || request.has("clue-cells");
  const ReadOptions flags = request.read_options(Purpose::numbered, has_grid);
  const std::optional<Puzzle> pattern = read_pattern(request, batch, flags);
  for (const auto& clue : pattern ? pattern->clues : Clues()) options.clue_cells.insert(clue.first);
  Puzzle& base = options.base = read_base(request, batch, flags, pattern);
  if (flags.kind) apply_kind(*flags.kind, base);
  if (flags.piece) base.piece = flags.piece;
  base.board.wrap = flags.wrap.value_or(base.board.wrap);
  base.closed = flags.closed.value_or(base.closed);
  base.trail = flags.trail.value_or(base.trail);
  const bool has_signposts = flags.kind == Kind::signpost || !base.board.directions.empty();
  if (flags.piece && has_signposts) {
    throw Error("--piece: a Signpost has no piece, as its cells point the way");
  }
  // Flags override the kind's rules, but it still brings its hexagon, links or thieves.
  Puzzle again = base;
  if (flags.kind) apply_kind(*flags.kind, again);
  options.kind = flags.kind;
  options.kind_sets_rules = again == base;
}

/// The items of an option that takes lists such as "a,b", and may be repeated.
std::vector<std::string> items_of(const Request& request, std::string_view option) {
  std::vector<std::string> all;
  for (const std::string& list : request.texts(option)) {
    std::vector<std::string> items;
    for (const std::string& item : boost::split(items, list, boost::is_any_of(","))) {
      all.push_back(boost::trim_copy(item));
    }
  }
  return all;
}

std::set<std::string> technique_names(const Request& request, std::string_view option) {
  const std::vector<std::string> names = items_of(request, option);
  return {names.begin(), names.end()};
}

/// "2.25-2.3", or one score.
ScoreBand parse_band(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto score = [&](std::string_view part) {
    std::string rest = boost::trim_copy(std::string(part));
    const std::optional<double> number = take_decimal(rest);
    if (!number || !rest.empty()) {
      throw Error(fmt::format("{} is not a band such as 2.25-2.3", in_quotes(text)));
    }
    return *number;
  };
  return {score(text.substr(0, dash)), score(dash == text.npos ? text : text.substr(dash + 1))};
}

void read_difficulty(const Request& request, DesignOptions& options) {
  try {
    for (const std::string& word : items_of(request, "grade")) {
      options.grades.push_back(parse_grade(word));
    }
  } catch (const Error& error) {
    throw Error(fmt::format("--grade: {}", error.what()));
  }
  if (options.grades.size() == 1) options.grade = std::exchange(options.grades, {}).front();
  options.score = request.parsed("score", parse_band);
  options.techniques = technique_names(request, "techniques");
  options.needed_techniques = technique_names(request, "needs");
  options.min_clues = request.integer("min-clues", 0, max_numbered_cells).value_or(0);
  options.max_clues =
      request.integer("max-clues", 0, max_numbered_cells).value_or(max_numbered_cells);
}

void read_clue_options(const Request& request, DesignOptions& options) {
  read_difficulty(request, options);
  options.symmetry = request.parsed("symmetry", parse_symmetry).value_or(Symmetry::none);
  if (request.has("minimal") && request.has("fewest-clues")) {
    throw Error("choose one of --minimal and --fewest-clues");
  }
  if (request.has("minimal")) options.sparseness = Sparseness::minimal;
  if (request.has("fewest-clues")) options.sparseness = Sparseness::fewest;
  options.random_thieves = request.integer("random-thieves", 0, max_numbered_cells).value_or(0);
  options.random_arrows = request.integer("random-arrows", 0, max_numbered_cells).value_or(0);
  if (options.random_arrows > 0 && request.read_options(Purpose::numbered).block_arrows) {
    throw Error("--random-arrows makes arrows that jump; for blocked cells, use --random-thieves");
  }
  options.every_arrow = request.has("every-arrow");
  options.parity_clues = request.has("parity-clues");
  options.wall_clues = request.has("wall-clues");
  options.edge_clues = request.has("edge-clues");
}

void read_text(const Request& request, const Batch& batch, DesignOptions& options) {
  const bool in_syllables = request.has("syllables");
  const auto split = [&](std::string_view text) {
    return designing::split_text(text, in_syllables);
  };
  auto [labels, left_out] = request.parsed("spell", split).value();
  options.text = std::move(labels);
  if (options.kind != Kind::signpost) options.kind.reset();  // Its thieves would take cells.
  if (!options.base.labels.empty()) batch.note("the text takes the place of the board's labels");
  if (in_syllables || left_out.empty()) return;
  const bool parts = std::ranges::count(left_out, "-") + std::ranges::count(left_out, "|") > 0;
  batch.note(fmt::format("punctuation takes no cell: {}{}", joined(left_out, " "),
                         parts ? " (if it parts syllables, add --syllables)" : ""));
}

/// False if a limit came first.
bool choose_shape(const Request& request, DesignOptions& options, const Limits& limits) {
  if (options.text.empty() || request.has("board") || request.has("size")) return true;
  auto shape = designing::shape_for(std::ssize(options.text), options.base, limits);
  if (shape) options.base.board = std::move(*shape);
  return shape.has_value();
}

DesignOptions design_options(const Request& request, const Batch& batch) {
  if (request.has("puzzle")) {
    throw Error(fmt::format("design takes no operand; for a board, use --board {}",
                            in_quotes(request.text("puzzle").value_or(""))));
  }
  DesignOptions options;
  read_board(request, batch, options);
  if (request.has("spell")) {
    read_text(request, batch, options);
  } else {
    read_clue_options(request, options);
  }
  options.hide_ends = request.has("hide-ends");
  options.count = request.integer("count", 1, most_puzzles)
                      .value_or(std::max<std::int64_t>(1, std::ssize(options.grades)));
  options.shard = request.shard();
  if (options.shard.count > 1 && !request.seed()) {
    throw Error("--shard needs --seed, so that all the shards share one batch");
  }
  options.seed = request.seed().value_or(std::random_device()() % most_chosen_seed);
  return options;
}

void answer_design(const Request& request, Batch& batch) {
  DesignOptions options = design_options(request, batch);
  Limits limits = batch.limits();
  if (options.sparseness == Sparseness::fewest && !limits.deadline) {
    limits.deadline = Limits::seconds(seconds_for_fewest_clues).deadline;
  }
  Statistics statistics(request, limits);
  batch.begin();
  std::uint64_t made = 0;
  const auto deliver = [&](const Puzzle& puzzle) {
    ++made;
    Answer answer{.status = "designed", .made = puzzle, .id = puzzle.id};
    if (const Path idle = idle_arrows(puzzle, puzzle.solution); !idle.empty()) {
      answer.notes.push_back(
          fmt::format("the solution does not need {}; --every-arrow demands them all",
                      designing::arrows_text(idle)));
    }
    if (!options.text.empty() && puzzle.clues.size() > options.base.clues.size() + 1 &&
        !puzzle.waypoints) {
      answer.notes.emplace_back("the letters alone leave more than one way, so numbers were added");
    }
    statistics.move_to(answer);
    batch.deliver(std::move(answer));
  };
  if (choose_shape(request, options, limits) && design(options, deliver, limits)) return;
  const std::string wanted =
      options.grade ? fmt::format("{} puzzle", to_string(*options.grade)) : "puzzle";
  const std::string shortfall = fmt::format(
      "{} before {} {} was found{}", limits.stop.stop_requested() ? "interrupted" : "time ran out",
      made > 0 ? "the next" : "any", wanted, made > 0 ? fmt::format("; {} made", made) : "");
  batch.deliver({.status = "unknown",
                 .summary = "unknown: " + shortfall,
                 .notes = {shortfall},
                 .id = "design"});
}

}  // namespace

Command design_command() {
  return {
      .name = "design",
      .summary = "make puzzles that have one solution, at the grade you ask for",
      .options =
          {
              {"board", "FILE", "a drawn board, whose thieves, arrows and clues are kept"},
              {"spell", "TEXT", "make a word tour: lay this text so that it reads in one way"},
              {"syllables", "", "a cell takes all up to the next space or hyphen", "--spell"},
              {"grade", "easy|medium|hard|expert|extreme",
               "exactly this hard (default: to medium); easy,hard makes a rising batch"},
              {"score", "LOW-HIGH", "score in this band, as grade gives it: 2.25-2.3"},
              {"techniques", "NAME,...", "only these techniques are needed"},
              {"needs", "NAME,...", "the walkthrough uses these techniques"},
              {"min-clues", "N", "give at least N numbers"},
              {"max-clues", "N", "give at most N numbers"},
              {"parity-clues", "", "mark some cells odd or even, in place of numbers"},
              {"edge-clues", "", "give some numbers only by their row, column or diagonal"},
              {"wall-clues", "", "put up a pattern of walls, in place of most numbers"},
              {"symmetry", "none|half-turn|quarter-turn|mirror|full",
               "of clues, walls, thieves and arrows"},
              {"clue-cells", "FILE", "a grid with any number wherever a clue is to stand"},
              {"hide-ends", "", "give neither the first number nor the last"},
              {"minimal", "", "remove clues until none can go"},
              {"fewest-clues", "", "seek ever fewer clues until --timeout (default 10)"},
              {"random-thieves", "N", "add N thieves"},
              {"random-arrows", "N", "add N arrows; the solution needs at least one"},
              {"every-arrow", "", "the solution needs every arrow"},
              {"count", "N", "make N different puzzles"},
              {"seed", "S", "the same seed gives the same puzzles"},
              shard_option,
              report_option,
          },
      .handler = answer_design,
      .draws = Draws::puzzles,
  };
}

}  // namespace leaper::api
