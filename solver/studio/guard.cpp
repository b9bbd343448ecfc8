// Listening on loopback keeps other machines out, but not other sites that are open in the user's
// browser. Such a site either calls us by our own address, and then the browser names it in Origin,
// or it points a name of its own at 127.0.0.1, and then that name is in Host.

#include "studio/guard.hpp"

#include "rules/words.hpp"

namespace leaper::studio {
namespace {

/// Any port will do, so that the studio can be reached through an SSH tunnel.
bool is_loopback(std::string_view host) {
  const std::size_t colon = host.find(':');
  if (colon != host.npos && host.find_first_not_of("0123456789", colon + 1) != host.npos)
    return false;
  const std::string_view name = host.substr(0, colon);
  return name == "127.0.0.1" || name == "localhost";
}

}  // namespace

std::optional<Reply> refusal(std::string_view method, const HeaderLookup& header) {
  const std::string host = lower_case(header("Host").value_or(""));
  if (!is_loopback(host))
    return error_reply(Status::forbidden, "the Host must be 127.0.0.1 or localhost");
  if (const auto origin = header("Origin"); origin && lower_case(*origin) != "http://" + host) {
    return error_reply(Status::forbidden, "the studio answers only its own page");
  }
  if (method == "GET" || method == "HEAD") return std::nullopt;
  if (method != "POST")
    return error_reply(Status::bad_request, "the studio takes only GET and POST");
  // cpp-httplib 0.11 holds a body to its size limit only if it is plain and its length is declared.
  if (!header("Content-Length") || header("Transfer-Encoding")) {
    return error_reply(Status::length_required, "the request must have a Content-Length");
  }
  if (header("Content-Encoding") ||
      !lower_case(header("Content-Type").value_or("")).starts_with("application/json")) {
    return error_reply(Status::unsupported_type, "the request must be plain application/json");
  }
  return std::nullopt;
}

}  // namespace leaper::studio
