#include "studio/site.hpp"

#include <nlohmann/json.hpp>

#include "leaper/error.hpp"

#include "rules/words.hpp"
#include "studio/files.hpp"
#include "studio/routes.hpp"

namespace leaper::studio {
namespace {

constexpr std::uint64_t memory_per_search = std::uint64_t{1} << 29;
constexpr std::string_view calls = "/api/";
constexpr const char* json_type = "application/json; charset=utf-8";

std::string content_type_of(std::string_view file) {
  const std::string type =
      file.ends_with(".js") ? "javascript" : std::string(file.substr(file.rfind('.') + 1));
  return "text/" + type + "; charset=utf-8";
}

Reply not_found(std::string_view path) {
  return error_reply(Status::not_found, "there is nothing at " + in_quotes(path));
}

}  // namespace

Reply error_reply(Status status, std::string_view message) {
  return {status, json_type, json_line({{"error", message}})};
}

Reply Site::get(std::string_view path) {
  // Files keep their places in the project, so that the modules' imports hold in both.
  const std::string name = "solver" + std::string(path == "/" ? "/studio/web/index.html" : path);
  for (const draw::EmbeddedFiles* files : {&page_files(), &draw::play_files()}) {
    if (files->contains(name))
      return {Status::ok, content_type_of(name), std::string(files->at(name))};
  }
  return not_found(path);
}

Reply Site::post(std::string_view path, std::string_view body) {
  try {
    return call(path, body);
  } catch (const Error& error) {
    return error_reply(Status::bad_request, error.what());
  } catch (const std::exception& failure) {
    return error_reply(Status::failed, failure.what());
  }
}

Reply Site::call(std::string_view path, std::string_view text) {
  Json body = parse_body(text);
  const Caller caller{text_field(body, "caller"), number_field(body, "serial")};
  const std::string_view name = path.starts_with(calls) ? path.substr(calls.size()) : "";
  if (name == "cancel") {
    searches_.cancel(caller);
    return {Status::ok, json_type, "{}"};
  }
  const Route* found = find_route(name);
  if (found == nullptr) return not_found(path);
  if (name == "catalogue") body.update({{"first", settings_.first_puzzle}, {"launch", launch_}});
  const char* type = found->gives_file ? "application/octet-stream" : json_type;
  if (!found->searches) return {Status::ok, type, found->answer(body, {})};
  const Searches::Ticket ticket(searches_, caller);
  if (!ticket.admitted())
    return error_reply(Status::busy, "the studio is busy with other searches; try again soon");
  Limits limits = Limits::seconds(settings_.seconds);
  limits.memory = memory_per_search;
  limits.stop = ticket.stop();
  limits.threads = settings_.threads;
  return {Status::ok, type, found->answer(body, limits)};
}

}  // namespace leaper::studio
