#pragma once

#include <memory>
#include <string_view>

#include "api/sources.hpp"

namespace leaper::cli {

/// The puzzles of the files that `option` names, where "-" is standard input. With no file it gives
/// the blank board of `options.size`, or failing that reads standard input. A file that cannot be
/// opened gives an entry with an error.
std::unique_ptr<api::PuzzleSource> open_files(const api::Request& request, std::string_view option,
                                              const ReadOptions& options);

}  // namespace leaper::cli
