// The entry of the WebAssembly module: the studio's calls, as its server answers them.

#include "studio/site.hpp"

namespace {

leaper::studio::Reply last_reply;

}  // namespace

/// Answers a call to `path`, such as "/api/call", and returns its HTTP status.
extern "C" int leaper_post(const char* path, const char* body) {
  static leaper::studio::Site site({});
  last_reply = site.post(path, body);
  return static_cast<int>(last_reply.status);
}

/// The body of the last answer. It is always JSON.
extern "C" const char* leaper_reply() {
  return last_reply.body.c_str();
}
