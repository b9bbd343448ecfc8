#pragma once

#include <cstdint>
#include <list>
#include <mutex>
#include <stop_token>
#include <string>

namespace leaper::studio {

/// Who asks for a search. A page counts its calls, and wants the answer to its newest alone.
struct Caller {
  /// Empty for one who cancels nothing.
  std::string name;
  std::int64_t serial = 0;
};

/// The searches that are running. It may be used from any thread.
class Searches {
  struct Running {
    Caller caller;
    std::stop_source stop;
  };

 public:
  /// More at once would only slow each other, and use up the server's threads.
  static constexpr int most_at_once = 8;

  /// One search's place among them, for as long as this lives.
  class Ticket {
   public:
    /// Cancels the caller's older searches. It is itself cancelled if a newer one is running.
    Ticket(Searches& searches, const Caller& caller);
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket();

    /// False if there was no room, in which case the search must not begin.
    bool admitted() const { return admitted_; }
    std::stop_token stop() const { return place_->stop.get_token(); }

   private:
    Searches& searches_;
    std::list<Running>::iterator place_;
    bool admitted_ = false;
  };

  /// Stops the caller's searches that are older than `caller.serial`.
  void cancel(const Caller& caller);
  /// Stops every search, now and from now on.
  void close();

 private:
  std::mutex mutex_;
  std::list<Running> running_;
  bool closed_ = false;
};

}  // namespace leaper::studio
