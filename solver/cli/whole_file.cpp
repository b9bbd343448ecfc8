#include "cli/whole_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "leaper/error.hpp"

#include "cli/interrupt.hpp"

namespace leaper::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const std::string& path, const std::string& cause) {
  throw Error(fmt::format("cannot write {}: {}", path, cause));
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

/// The file that `path` leads to, so that a symbolic link is written through and not replaced.
fs::path target_of(const std::string& path) {
  std::error_code failure;
  fs::path target = fs::weakly_canonical(fs::absolute(path, failure), failure);
  if (failure) refuse(path, failure.message());
  return target;
}

/// A full disk may show only when the file is flushed or closed.
std::error_code write_and_close(std::FILE* file, const std::function<bool(std::FILE*)>& fill) {
  const bool written = fill(file) && std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  const std::error_code failure = written ? std::error_code() : last_error();
  return std::fclose(file) == 0 || failure ? failure : last_error();
}

}  // namespace

void require_writable(const std::string& path) {
  const fs::path target = target_of(path);
  std::error_code ignored;
  if (fs::exists(target, ignored)) {
    if (!fs::is_regular_file(target, ignored)) refuse(path, "it is not an ordinary file");
    if (access(target.c_str(), W_OK) != 0) refuse(path, last_error().message());
  }
  if (access((target.parent_path() / "").c_str(), W_OK) != 0) refuse(path, last_error().message());
}

void write_whole_file(const std::string& path, std::string_view bytes) {
  write_whole_file(path, [&](std::FILE* file) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  });
}

void write_whole_file(const std::string& path, const std::function<bool(std::FILE*)>& fill) {
  require_writable(path);
  const fs::path target = target_of(path);
  // In the same folder, since only there is renaming atomic.
  fs::path draft;
  std::optional<UnfinishedFile> unfinished;
  std::FILE* file = nullptr;
  for (int attempt = 0; file == nullptr; ++attempt) {
    draft = target.parent_path() / fmt::format(".leaper-{}-{}.part", getpid(), attempt);
    file = unfinished.emplace(draft).stream();
    if (file == nullptr && errno != EEXIST) refuse(path, last_error().message());
  }
  std::error_code ignored;
  const fs::file_status earlier = fs::status(target, ignored);
  if (fs::exists(earlier)) fs::permissions(draft, earlier.permissions(), ignored);
  std::error_code failure = write_and_close(file, fill);
  if (!failure) fs::rename(draft, target, failure);
  if (!failure) return;
  fs::remove(draft, ignored);
  refuse(path, failure.message());
}

}  // namespace leaper::cli
