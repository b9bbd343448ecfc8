// A signal handler may touch neither a stop token nor a mutex, so it passes the signal down a pipe
// to a thread that may.

#include "cli/interrupt.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <set>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace leaper::cli {
namespace {

// Time for the searches in hand to say "unknown".
constexpr std::chrono::milliseconds moment{400};

std::atomic<bool> had_interrupt{false};
std::atomic<int> abandonable{0};
std::mutex unfinished_mutex;
// It is never destroyed, as a signal may come while the program exits.
std::set<const char*>& unfinished_paths = *new std::set<const char*>;
std::array<int, 2> signal_pipe;

std::stop_source& source() {
  static std::stop_source interrupted;
  return interrupted;
}

void pass_on(int signal) {
  if (signal == SIGINT) had_interrupt = true;
  const int earlier = errno;
  const auto byte = static_cast<char>(signal);
  [[maybe_unused]] const ssize_t written = write(signal_pipe[1], &byte, 1);
  errno = earlier;
}

/// No file can be begun afterwards.
void delete_unfinished_files() {
  unfinished_mutex.lock();
  for (const char* path : unfinished_paths) unlink(path);
}

[[noreturn]] void end_by(int signal) {
  delete_unfinished_files();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);  // The first process of a container ignores its own signals.
}

/// Whether Ctrl-C came in that time, which is for ever if negative. Any other signal ends the
/// program as it would have unhandled.
bool await_interrupt(std::chrono::milliseconds patience) {
  pollfd end{signal_pipe[0], POLLIN, 0};
  int ready = 0;
  while ((ready = poll(&end, 1, static_cast<int>(patience.count()))) < 0 && errno == EINTR) {
  }
  char signal = 0;
  if (ready <= 0 || read(end.fd, &signal, 1) != 1) return false;
  if (signal != SIGINT) end_by(signal);
  return true;
}

void watch(std::stop_source interrupted) {  // NOLINT(performance-unnecessary-value-param)
  if (!await_interrupt(-moment)) return;
  interrupted.request_stop();
  // Tools such as timeout(1) send the signal twice, which is no second Ctrl-C.
  const auto settled = std::chrono::steady_clock::now() + moment;
  while (std::chrono::steady_clock::now() < settled) await_interrupt(moment / 10);
  while (abandonable == 0 && !await_interrupt(moment)) {
  }
  end_by(SIGINT);
}

}  // namespace

void watch_for_interrupt() {
  if (pipe(signal_pipe.data()) != 0) throw std::system_error(errno, std::generic_category());
  // Or a pipe would take the place of a standard stream that is closed.
  for (int& end : signal_pipe) close(std::exchange(end, fcntl(end, F_DUPFD, STDERR_FILENO + 1)));
  std::thread(watch, source()).detach();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (signal != SIGINT && action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = pass_on;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
  // A write past the limit on a file's size then fails, and is reported like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
}

std::stop_token interruption() {
  return source().get_token();
}

void end_if_interrupted() {
  if (had_interrupt) end_by(SIGINT);
}

UnfinishedFile::UnfinishedFile(std::string path) : path_(std::move(path)) {
  const std::lock_guard lock(unfinished_mutex);
  stream_ = std::fopen(path_.c_str(), "wbx");
  if (stream_ != nullptr) unfinished_paths.insert(path_.c_str());
}

UnfinishedFile::~UnfinishedFile() {
  const std::lock_guard lock(unfinished_mutex);
  unfinished_paths.erase(path_.c_str());
}

Abandonable::Abandonable() {
  ++abandonable;
}

Abandonable::~Abandonable() {
  --abandonable;
}

}  // namespace leaper::cli
