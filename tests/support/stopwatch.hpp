#pragma once

#include <ctime>

namespace leaper::test {

/// Processor time since it was made, which other work on the machine disturbs less than wall time.
class Stopwatch {
 public:
  double milliseconds() const {
    return 1000.0 * static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC;
  }

 private:
  std::clock_t start_ = std::clock();
};

}  // namespace leaper::test
