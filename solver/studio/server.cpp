#include "studio/server.hpp"

#include "draw/module.hpp"
#include "studio/http/http_server.hpp"

namespace leaper::studio {

void serve(const Settings& settings, std::optional<int> port, const std::stop_token& stop,
           const std::function<void(int port)>& on_ready) {
  Site site(settings);
  const HttpHandlers handlers{
      .refusal = refusal,
      .error_reply = error_reply,
      .get = [&](std::string_view path) { return site.get(path); },
      .post = [&](std::string_view target,
                  std::string_view body) { return site.post(target, body); },
      .on_ready = on_ready,
      .on_closing = [&] { site.close(); }};
  draw::module_function<decltype(leaper_serve_http)>("http", "leaper_serve_http")(handlers, port,
                                                                                  stop);
}

}  // namespace leaper::studio
