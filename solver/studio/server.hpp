#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "studio/site.hpp"

namespace leaper::studio {

/// A browser keeps a page's work by its port, so the studio uses this one when it can.
inline constexpr int usual_port = 8640;

/// Serves the studio on 127.0.0.1 until `stop`. Port 0 is any free one, and no port is the usual
/// one or, failing that, any. `on_ready` is told the port once it takes calls. Throws Error if it
/// cannot listen.
void serve(const Settings& settings, std::optional<int> port, const std::stop_token& stop,
           const std::function<void(int port)>& on_ready);

}  // namespace leaper::studio
