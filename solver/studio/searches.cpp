#include "studio/searches.hpp"

#include <algorithm>

namespace leaper::studio {
namespace {

bool supersedes(const Caller& newer, const Caller& older) {
  return !newer.name.empty() && newer.name == older.name && newer.serial > older.serial;
}

}  // namespace

Searches::Ticket::Ticket(Searches& searches, const Caller& caller) : searches_(searches) {
  const std::lock_guard lock(searches.mutex_);
  std::list<Running>& running = searches.running_;
  bool unwanted = searches.closed_;
  for (Running& other : running) {
    if (supersedes(caller, other.caller)) other.stop.request_stop();
    unwanted |= supersedes(other.caller, caller);  // Calls may overtake each other.
  }
  const auto is_live = [](const Running& other) { return !other.stop.stop_requested(); };
  admitted_ = std::count_if(running.begin(), running.end(), is_live) < most_at_once;
  place_ = running.insert(running.end(), {caller, {}});
  if (unwanted || !admitted_) place_->stop.request_stop();
}

Searches::Ticket::~Ticket() {
  const std::lock_guard lock(searches_.mutex_);
  searches_.running_.erase(place_);
}

void Searches::cancel(const Caller& caller) {
  const std::lock_guard lock(mutex_);
  for (Running& search : running_) {
    if (supersedes(caller, search.caller)) search.stop.request_stop();
  }
}

void Searches::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  for (Running& search : running_) search.stop.request_stop();
}

}  // namespace leaper::studio
