#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

#include "studio/guard.hpp"
#include "studio/site.hpp"

namespace leaper::studio {

/// All that the module in this folder calls, as it links nothing else of ours.
struct HttpHandlers {
  decltype(&studio::refusal) refusal;
  decltype(&studio::error_reply) error_reply;
  std::function<Reply(std::string_view path)> get;
  std::function<Reply(std::string_view target, std::string_view body)> post;
  std::function<void(int port)> on_ready;
  /// Must make every `post` return soon.
  std::function<void()> on_closing;
};

/// That module's entry: see serve().
extern "C" void leaper_serve_http(const HttpHandlers& handlers, std::optional<int> port,
                                  const std::stop_token& stop);

}  // namespace leaper::studio
