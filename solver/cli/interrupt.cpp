// A signal handler may not touch a stop token, so a thread waits for the signal instead.

#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "cli/command.hpp"

namespace leaper::cli {
namespace {

// Time for the searches in hand to say "unknown".
constexpr timespec moment{0, 400'000'000};

std::atomic<int> abandonable{0};

std::stop_source& source() {
  static std::stop_source interrupted;
  return interrupted;
}

void watch(sigset_t signals, const std::stop_source& interrupted) {
  int signal = 0;
  sigwait(&signals, &signal);
  interrupted.request_stop();
  // Tools such as timeout(1) send the signal twice, which is no second Ctrl-C.
  nanosleep(&moment, nullptr);
  constexpr timespec no_wait{};
  sigtimedwait(&signals, nullptr, &no_wait);
  while (abandonable == 0 && sigtimedwait(&signals, nullptr, &moment) < 0) {
  }
  std::_Exit(static_cast<int>(Exit::unknown));
}

}  // namespace

void watch_for_interrupt() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(watch, signals, source()).detach();
}

std::stop_token interruption() {
  return source().get_token();
}

Abandonable::Abandonable() {
  ++abandonable;
}

Abandonable::~Abandonable() {
  --abandonable;
}

}  // namespace leaper::cli
