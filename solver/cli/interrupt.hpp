#pragma once

#include <stop_token>

namespace leaper::cli {

/// From now on Ctrl-C stops interruption(), and a second one ends the program at once.
/// Call it before any other thread starts.
void watch_for_interrupt();

std::stop_token interruption();

/// While one of these lives the program may be blocked on its input, where it cannot see
/// interruption(), so Ctrl-C ends it after a moment.
struct AwaitingInput {
  AwaitingInput();
  AwaitingInput(const AwaitingInput&) = delete;
  AwaitingInput& operator=(const AwaitingInput&) = delete;
  ~AwaitingInput();
};

}  // namespace leaper::cli
