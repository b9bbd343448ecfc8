#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "leaper/solve.hpp"

#include "api/batch.hpp"
#include "api/request.hpp"

namespace leaper::api {

/// A row of the table of commands. Every front end takes its options from here.
struct Command {
  std::string_view name;
  /// One short line, with no full stop.
  std::string_view summary;
  /// Its own. It also takes board_options() and common_options().
  std::vector<Option> options;
  /// Throws Error for a bad request, and does so before it reads any puzzle.
  std::function<void(const Request&, Batch&)> handler;
};

// Each is defined in a file of commands/.
Command check_command();
Command convert_command();
Command count_command();
Command design_command();
Command grade_command();
Command hint_command();
Command repair_command();
Command route_command();
Command solve_command();
Command tour_command();

const std::vector<Command>& commands();
/// Throws an Error that suggests a name, if one is near.
const Command& find_command(std::string_view name);
[[noreturn]] void refuse_command(std::string_view name, std::span<const std::string_view> known);

/// The options that override a file.
const std::vector<Option>& board_options();
const std::vector<Option>& common_options();
/// The command's own options, and then those.
std::vector<Option> all_options(const Command& command);

/// Gives each answer to the front end. Returns false if a stop ended it before its last puzzle.
bool run(const Command& command, const Request& request, const Frontend& frontend);

/// The last answer of a command, to `puzzle` if there is one. Throws Error for an "error".
Answer ask(std::string_view command, Json options, const std::optional<Puzzle>& puzzle,
           const Limits& limits);

inline constexpr Option shard_option{"shard", "I/N", "do only part I of N disjoint parts"};

/// What a request to `solve` asks for.
SolveOptions solve_options(const Request& request);

}  // namespace leaper::api
