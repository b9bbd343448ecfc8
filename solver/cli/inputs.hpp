#pragma once

#include <memory>
#include <string_view>

#include "api/sources.hpp"
#include "cli/arguments.hpp"

namespace leaper::cli {

/// The puzzles of the files that `option` names, where "-" is standard input. With no file it gives
/// the blank board of `options.size`, or failing that reads standard input. A file that cannot be
/// opened gives an entry with an error.
std::unique_ptr<api::PuzzleSource> open_files(const api::Request& request, std::string_view option,
                                              const ReadOptions& options);

/// All of a file, or of standard input for "-". Throws Error if it cannot be read.
std::string read_whole_input(const std::string& file);

/// Throws Error if `path` is a file that the command reads, by any name or link.
void require_not_an_input(const Arguments& arguments, const std::string& path);

}  // namespace leaper::cli
