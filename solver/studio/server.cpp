#include "studio/server.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <httplib.h>

#include "leaper/error.hpp"

#include "studio/guard.hpp"

namespace leaper::studio {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t largest_body = 1 << 20;
/// Well over Searches::most_at_once, so that quick calls never wait behind searches.
constexpr std::size_t worker_count = 32;
/// A caller that falls silent for this long is dropped.
constexpr time_t patience_seconds = 2;

void send(const Reply& reply, httplib::Response& response) {
  response.status = static_cast<int>(reply.status);
  response.set_content(reply.body, reply.content_type);
}

httplib::Server::HandlerResponse guard(const httplib::Request& request,
                                       httplib::Response& response) {
  const std::optional<Reply> refused = refusal(request.method, [&](const char* name) {
    return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
  });
  if (!refused) return httplib::Server::HandlerResponse::Unhandled;
  send(*refused, response);
  return httplib::Server::HandlerResponse::Handled;
}

/// Gives a JSON body to the errors that cpp-httplib finds by itself.
void explain_error(const httplib::Request& /*request*/, httplib::Response& response) {
  if (!response.body.empty()) return;
  const auto status = static_cast<Status>(response.status);
  send(error_reply(status, status == Status::too_large ? "the request is over 1 MiB"
                                                       : "the request is not understood"),
       response);
}

void configure(httplib::Server& server, Site& site) {
  server.new_task_queue = [] { return new httplib::ThreadPool(worker_count); };
  server.set_payload_max_length(largest_body);
  server.set_read_timeout(patience_seconds);
  server.set_write_timeout(patience_seconds);
  server.set_keep_alive_timeout(patience_seconds);
  // One request a connection, or the unread body of a refused one would be read as the next.
  server.set_keep_alive_max_count(1);
  server.set_tcp_nodelay(true);
  server.set_default_headers({{"Content-Security-Policy",
                               "default-src 'self'; img-src data: blob:; frame-ancestors 'none'"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler(guard);
  server.set_error_handler(httplib::Server::Handler(explain_error));
  server.Get(".*", [](const httplib::Request& request, httplib::Response& response) {
    send(Site::get(request.path), response);
  });
  server.Post(".*", [&site](const httplib::Request& request, httplib::Response& response) {
    send(site.post(request.path, request.body), response);
  });
}

/// Returns the port.
int open_port(httplib::Server& server, std::optional<int> port) {
  // The library's default, SO_REUSEPORT, would let two studios share a port and split its calls.
  const auto listener = std::make_shared<socket_t>();
  server.set_socket_options([listener](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    *listener = socket;
  });
  int bound = port.value_or(usual_port);
  if (bound == 0 || !server.bind_to_port(loopback, bound)) {
    server.stop();  // Newer versions will not try again until this is called.
    bound = port > 0 ? -1 : server.bind_to_any_port(loopback);
  }
  if (bound < 0) {
    throw Error(fmt::format("cannot listen on port {}; choose another with --port",
                            port.value_or(usual_port)));
  }
  // The library queues only 5 connections, and a browser opens more than that at once.
  listen(*listener, SOMAXCONN);
  return bound;
}

}  // namespace

void serve(const Settings& settings, std::optional<int> port, const std::stop_token& stop,
           const std::function<void(int port)>& on_ready) {
  Site site(settings);
  httplib::Server server;
  configure(server, site);
  on_ready(open_port(server, port));

  std::atomic<bool> ended = false;
  const std::jthread listener([&] {
    server.listen_after_bind();
    ended = true;
  });
  // stop() does nothing to a server that is not yet running, so this waits for that too.
  while (!ended && !(stop.stop_requested() && server.is_running()))
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  site.close();
  if (ended) throw Error("the studio can no longer accept connections");
  server.stop();
}

}  // namespace leaper::studio
