#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "api/batch.hpp"
#include "api/request.hpp"

namespace leaper::api {

/// A row of the table of commands. Every front end takes its options from here.
struct Command {
  std::string_view name;
  /// One short line, with no full stop.
  std::string_view summary;
  /// Its own. It also takes common_options().
  std::vector<Option> options;
  /// It reads its options first, and throws Error for a bad one before it reads any puzzle.
  std::function<void(const Request&, Batch&)> handler;
  /// If it draws, it also takes picture_options().
  Draws draws = Draws::nothing;
  /// If so, it also takes board_options().
  bool reads_boards = true;
};

// Each is defined in a file of commands/.
Command book_command();
Command catalogue_command();
Command check_command();
Command convert_command();
Command count_command();
Command design_command();
Command draw_command();
Command grade_command();
Command hint_command();
Command repair_command();
Command route_command();
Command solve_command();
Command tour_command();
Command verify_command();

const std::vector<Command>& commands();
/// Throws an Error that suggests a name, if one is near.
const Command& find_command(std::string_view name);
[[noreturn]] void refuse_command(std::string_view name, std::span<const std::string_view> known);

/// The options that override a file.
const std::vector<Option>& board_options();
const std::vector<Option>& common_options();
/// The command's own options, with those of its pictures.
std::vector<Option> own_options(const Command& command);
/// All that it takes.
std::vector<Option> all_options(const Command& command);

/// Gives each answer to the front end. Returns Batch::finished().
bool run(const Command& command, const Request& request, const Frontend& frontend);

inline constexpr Option shard_option{"shard", "I/N", "do only part I of N disjoint parts"};
inline constexpr Option report_option{
    "report", "",
    "in JSON, give an ordinary answer with the puzzle in it, and not the puzzle alone"};

}  // namespace leaper::api
