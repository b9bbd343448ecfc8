#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "studio/searches.hpp"

namespace leaper::studio {

/// The HTTP statuses that we send.
enum class Status {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  length_required = 411,
  too_large = 413,
  unsupported_type = 415,
  failed = 500,
  busy = 503,
};

struct Reply {
  Status status = Status::ok;
  std::string content_type;
  std::string body;
};

/// {"error": message}.
Reply error_reply(Status status, std::string_view message);

struct Settings {
  /// For each call.
  double seconds = 30;
  int threads = 1;
  /// A puzzle's text, for the page to begin with. May be empty.
  std::string first_puzzle;
};

/// All that the studio answers, apart from how it travels. It may be used from any thread, and it
/// opens no file.
class Site {
 public:
  explicit Site(Settings settings) : settings_(std::move(settings)) {}

  /// A file of the page.
  Reply get(std::string_view path) const;
  /// A call of the engine. `target` is a path with any query.
  Reply post(std::string_view target, std::string_view body);
  /// Stops every search.
  void close() { searches_.close(); }

 private:
  Reply call(std::string_view target, std::string_view body);

  Settings settings_;
  Searches searches_;
  /// It differs each time the studio starts, so that the page can tell that from a reload.
  std::string launch_ = std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
};

}  // namespace leaper::studio
