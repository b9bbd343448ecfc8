#pragma once

#include <stop_token>

namespace leaper::cli {

/// From now on Ctrl-C stops interruption(), and a second one ends the program at once.
/// Call it before any other thread starts.
void watch_for_interrupt();

std::stop_token interruption();

/// Marks work that cannot see interruption() and is safe to drop: a wait for input, or making text
/// or a picture in memory. While one of these lives, Ctrl-C ends the program after a moment.
struct Abandonable {
  Abandonable();
  Abandonable(const Abandonable&) = delete;
  Abandonable& operator=(const Abandonable&) = delete;
  ~Abandonable();
};

}  // namespace leaper::cli
