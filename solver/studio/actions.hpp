#pragma once

#include <string>

#include "leaper/limits.hpp"

#include "formats/record.hpp"
#include "studio/request.hpp"

// What the page can ask of the engine; docs/studio.md lists the fields. A puzzle travels as the
// text of its file. Each function throws Error for a request that it cannot meet.
namespace leaper::studio::actions {

/// The names of the pieces, and the gallery.
Record catalogue();
/// The first puzzle of a text in any format: as JSON, as a view, and how it was read.
Record open(const Request& request);

Record check(const Request& request, const Limits& limits);
Record explain(const Request& request, const Limits& limits);
Record grade(const Request& request, const Limits& limits);
Record repair(const Request& request, const Limits& limits);
Record thin(const Request& request, const Limits& limits);
Record design(const Request& request, const Limits& limits);
Record route(const Request& request, const Limits& limits);
Record play(const Request& request, const Limits& limits);
/// The bytes of a file to save.
std::string export_file(const Request& request, const Limits& limits);

}  // namespace leaper::studio::actions
