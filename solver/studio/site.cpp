#include "studio/site.hpp"

#include <nlohmann/json.hpp>

#include "leaper/api.hpp"
#include "leaper/error.hpp"

#include "formats/json_value.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"
#include "studio/files.hpp"

namespace leaper::studio {
namespace {

constexpr std::uint64_t memory_per_search = std::uint64_t{1} << 29;
constexpr const char* json_type = "application/json; charset=utf-8";

std::string content_type_of(std::string_view file) {
  const std::string type =
      file.ends_with(".js") ? "javascript" : std::string(file.substr(file.rfind('.') + 1));
  return "text/" + type + "; charset=utf-8";
}

/// From "?caller=NAME&serial=7".
Caller caller_of(std::string_view query) {
  Caller caller;
  for (const std::string_view field : split_words(query, "?&")) {
    const std::string_view value = field.substr(field.find('=') + 1);
    const auto serial = to_number<std::int64_t>(value);
    if (field.starts_with("caller=")) {
      caller.name = value;
    } else if (field.starts_with("serial=") && serial) {
      caller.serial = *serial;
    } else {
      throw Error("the address takes caller=NAME and serial=NUMBER, not " + in_quotes(field));
    }
  }
  return caller;
}

Reply not_found(std::string_view path) {
  return error_reply(Status::not_found, "there is nothing at " + in_quotes(path));
}

}  // namespace

Reply error_reply(Status status, std::string_view message) {
  return {status, json_type, json_line({{"error", message}})};
}

Reply Site::get(std::string_view path) const {
  if (path == "/launch.json") {
    return {Status::ok, json_type,
            json_line({{"first", settings_.first_puzzle}, {"launch", launch_}})};
  }
  // Files keep their places in the project, so that the modules' imports hold in both.
  const std::string name = "solver" + std::string(path == "/" ? "/studio/web/index.html" : path);
  for (const draw::EmbeddedFiles* files : {&page_files(), &draw::play_files()}) {
    if (files->contains(name))
      return {Status::ok, content_type_of(name), std::string(files->at(name))};
  }
  return not_found(path);
}

Reply Site::post(std::string_view target, std::string_view body) {
  try {
    return call(target, body);
  } catch (const Error& error) {
    return error_reply(Status::bad_request, error.what());
  } catch (const std::exception& failure) {
    return error_reply(Status::failed, failure.what());
  }
}

Reply Site::call(std::string_view target, std::string_view body) {
  const std::string_view path = target.substr(0, target.find('?'));
  const Caller caller = caller_of(target.substr(path.size()));
  if (path == "/api/cancel") {
    searches_.cancel(caller);
    return {Status::ok, json_type, "{}"};
  }
  if (path != "/api/call") return not_found(path);
  const Searches::Ticket ticket(searches_, caller);
  if (!ticket.admitted())
    return error_reply(Status::busy, "the studio is busy with other searches; try again soon");
  Limits limits = Limits::seconds(settings_.seconds);
  limits.memory = memory_per_search;
  limits.stop = ticket.stop();
  limits.threads = settings_.threads;
  return {Status::ok, json_type, leaper::call(body, limits)};
}

}  // namespace leaper::studio
