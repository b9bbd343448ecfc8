#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

namespace leaper::cli {

/// Throws Error if it is already plain that `path` cannot be written, so that no work is wasted.
void require_writable(const std::string& path);

/// Writes the file whole or not at all: on an Error, whatever was at `path` is still there.
void write_whole_file(const std::string& path, std::string_view bytes);
/// The same for more than fits in memory. `fill` returns false, with errno set, if it failed.
void write_whole_file(const std::string& path, const std::function<bool(std::FILE*)>& fill);

}  // namespace leaper::cli
