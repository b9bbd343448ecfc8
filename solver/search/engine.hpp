#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "graph/problem.hpp"
#include "support/meter.hpp"

namespace leaper {

enum class Ending {
  /// Every solution has been given.
  exhausted,
  /// The caller wanted no more.
  satisfied,
  /// The meter ran out.
  cut_short,
};

/// Takes a solution, and returns whether to look for another.
using OnOrder = std::function<bool(const Order&)>;

/// Chooses among the tours of a board. Without one, the first that is found will do.
using Seed = std::optional<std::uint64_t>;

/// A search that can be paused, so that several can take turns: see solve/schedule.cpp. It is made
/// with a problem, a meter and an OnOrder, and the first two must outlive it.
///
/// An exact engine gives each solution once. Any other may give one again, or never.
class Engine {
 public:
  enum class State {
    /// Its turn is over, or the meter ran out.
    paused,
    /// The caller wanted no more.
    satisfied,
    /// It has proved that there is no solution but those that it gave or was told of.
    exhausted,
    /// It can do nothing until it has adopted a solution.
    idle,
    /// It can do no more, and has proved nothing.
    retired,
  };

  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Goes on for about `work` more units of its meter.
  virtual State run(std::uint64_t work) = 0;
  /// Tells it of a solution, near which it may look for others.
  virtual void adopt(const Order& /*solution*/) {}
};

inline Engine::State state_after(Ending ending) {
  if (ending == Ending::cut_short) return Engine::State::paused;
  return ending == Ending::satisfied ? Engine::State::satisfied : Engine::State::exhausted;
}

inline Ending ending_after(Engine::State state) {
  if (state == Engine::State::satisfied) return Ending::satisfied;
  return state == Engine::State::exhausted ? Ending::exhausted : Ending::cut_short;
}

/// The span of one call of Engine::run().
class Turn {
 public:
  Turn(const Meter& meter, std::uint64_t work)
      : meter_(meter), start_(meter.spent()), work_(work) {}

  std::uint64_t spent() const { return meter_.spent() - start_; }
  std::uint64_t left() const { return is_over() ? 0 : work_ - spent(); }
  bool is_over() const { return meter_.exhausted() || spent() >= work_; }

 private:
  const Meter& meter_;
  std::uint64_t start_;
  std::uint64_t work_;
};

}  // namespace leaper
