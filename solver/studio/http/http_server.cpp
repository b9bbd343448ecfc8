#include "studio/http/http_server.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include <httplib.h>

#include "leaper/error.hpp"

#include "studio/server.hpp"

namespace leaper::studio {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t largest_body = 1 << 20;
/// Well over Searches::most_at_once, so that quick calls never wait behind searches.
constexpr std::size_t worker_count = 32;
/// A caller that falls silent for this long is dropped.
constexpr time_t patience_seconds = 2;

void send(Reply reply, const httplib::Request& request, httplib::Response& response) {
  // Every reply is whole. cpp-httplib 0.11 would serve any range asked for, even past the end.
  const_cast<httplib::Request&>(request).ranges.clear();
  response.status = static_cast<int>(reply.status);
  if (reply.status != Status::ok) return response.set_content(reply.body, reply.content_type);
  // cpp-httplib does not compress what a provider of known length gives. On loopback compression
  // gains nothing, and its Brotli takes seconds over a large board.
  const std::size_t size = reply.body.size();
  response.set_content_provider(
      size, reply.content_type,
      [body = std::move(reply.body)](std::size_t at, std::size_t length, httplib::DataSink& sink) {
        return sink.write(body.data() + at, length);
      });
}

httplib::Server::HandlerResponse guard(const HttpHandlers& handlers,
                                       const httplib::Request& request,
                                       httplib::Response& response) {
  const std::optional<Reply> refused = handlers.refusal(request.method, [&](const char* name) {
    return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
  });
  if (!refused) return httplib::Server::HandlerResponse::Unhandled;
  send(*refused, request, response);
  return httplib::Server::HandlerResponse::Handled;
}

/// Gives a JSON body to the errors that cpp-httplib finds by itself.
void explain_error(const HttpHandlers& handlers, const httplib::Request& request,
                   httplib::Response& response) {
  if (!response.body.empty()) return;
  const auto status = static_cast<Status>(response.status);
  const bool in_headers = status == Status::bad_request && request.version.starts_with("HTTP/");
  const char* cause =
      status == Status::too_large ? "the request is over 1 MiB"
      : in_headers
          ? "a header of the request is broken or over 8 KB. In a browser, the cookies of other "
            "local programs can be that long: clear them, or open localhost in place of 127.0.0.1, "
            "or the reverse"
          : "the request is not understood";
  send(handlers.error_reply(status, cause), request, response);
}

void configure(httplib::Server& server, const HttpHandlers& handlers) {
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
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    return guard(handlers, request, response);
  });
  server.set_error_handler(
      httplib::Server::Handler([&](const httplib::Request& request, httplib::Response& response) {
        explain_error(handlers, request, response);
      }));
  server.Get(".*", [&](const httplib::Request& request, httplib::Response& response) {
    send(handlers.get(request.path), request, response);
  });
  server.Post(".*", [&](const httplib::Request& request, httplib::Response& response) {
    send(handlers.post(request.target, request.body), request, response);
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
    throw Error("cannot listen on port " + std::to_string(port.value_or(usual_port)) +
                "; choose another with --port");
  }
  // The library queues only 5 connections, and a browser opens more than that at once.
  listen(*listener, SOMAXCONN);
  return bound;
}

}  // namespace

void leaper_serve_http(const HttpHandlers& handlers, std::optional<int> port,
                       const std::stop_token& stop) {
  httplib::Server server;
  configure(server, handlers);
  handlers.on_ready(open_port(server, port));

  std::atomic<bool> ended = false;
  const std::jthread listener([&] {
    server.listen_after_bind();
    ended = true;
  });
  // stop() does nothing to a server that is not yet running, so this waits for that too.
  while (!ended && !(stop.stop_requested() && server.is_running()))
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  handlers.on_closing();
  if (ended) throw Error("the studio can no longer accept connections");
  server.stop();
}

}  // namespace leaper::studio
