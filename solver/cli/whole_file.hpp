#pragma once

#include <string>
#include <string_view>

namespace leaper::cli {

/// Throws Error if it is already plain that `path` cannot be written, so that no work is wasted.
void require_writable(const std::string& path);

/// Writes the file whole or not at all: on an Error, whatever was at `path` is still there.
void write_whole_file(const std::string& path, std::string_view bytes);

}  // namespace leaper::cli
