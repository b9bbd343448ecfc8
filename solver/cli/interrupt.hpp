#pragma once

#include <cstdio>
#include <stop_token>
#include <string>

namespace leaper::cli {

/// From now on Ctrl-C stops interruption(), and a second one ends the program at once.
void watch_for_interrupt();

std::stop_token interruption();

/// After Ctrl-C, ends the program by that signal. Only that tells a shell to stop its loop too.
void end_if_interrupted();

/// A new file, which is deleted if Ctrl-C, SIGTERM or SIGHUP ends the program while this lives.
class UnfinishedFile {
 public:
  explicit UnfinishedFile(std::string path);
  UnfinishedFile(const UnfinishedFile&) = delete;
  UnfinishedFile& operator=(const UnfinishedFile&) = delete;
  ~UnfinishedFile();

  /// Null, with errno set, if it could not be made or was already there. The caller closes it.
  std::FILE* stream() const { return stream_; }

 private:
  std::string path_;
  std::FILE* stream_ = nullptr;
};

/// Marks work that cannot see interruption() and is safe to drop: a wait for input, or making text
/// or a picture in memory. While one of these lives, Ctrl-C ends the program after a moment.
struct Abandonable {
  Abandonable();
  Abandonable(const Abandonable&) = delete;
  Abandonable& operator=(const Abandonable&) = delete;
  ~Abandonable();
};

}  // namespace leaper::cli
