#include "studio/site.hpp"

#include <map>

#include "leaper/error.hpp"

#include "rules/words.hpp"
#include "studio/actions.hpp"
#include "studio/files.hpp"

namespace leaper::studio {
namespace {

constexpr std::uint64_t memory_per_search = std::uint64_t{1} << 29;

Reply json_reply(const Record& record, Status status = Status::ok) {
  return {status, "application/json; charset=utf-8", record.dump()};
}

template <Record Action(const Request&, const Limits&)>
Reply as_json(const Request& request, const Limits& limits) {
  return json_reply(Action(request, limits));
}

Reply as_file(const Request& request, const Limits& limits) {
  return {Status::ok, "application/octet-stream", actions::export_file(request, limits)};
}

using Search = Reply (*)(const Request&, const Limits&);

Search search_at(std::string_view path) {
  static const std::map<std::string_view, Search> searches{
      {"/api/check", as_json<actions::check>},
      {"/api/explain", as_json<actions::explain>},
      {"/api/grade", as_json<actions::grade>},
      {"/api/repair", as_json<actions::repair>},
      {"/api/thin", as_json<actions::thin>},
      {"/api/design", as_json<actions::design>},
      {"/api/route", as_json<actions::route>},
      {"/api/play", as_json<actions::play>},
      {"/api/export", as_file}};
  const auto found = searches.find(path);
  return found == searches.end() ? nullptr : found->second;
}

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
  return json_reply(Record().set("error", message), status);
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

Reply Site::call(std::string_view path, std::string_view body) {
  const Request request(body);
  const Caller caller{request.text("caller"), request.number("serial")};
  if (path == "/api/open") return json_reply(actions::open(request));
  if (path == "/api/catalogue")
    return json_reply(actions::catalogue().set("first", settings_.first_puzzle));
  if (path == "/api/cancel") {
    searches_.cancel(caller);
    return json_reply({});
  }
  const Search search = search_at(path);
  if (search == nullptr) return not_found(path);
  const Searches::Ticket ticket(searches_, caller);
  if (!ticket.admitted())
    return error_reply(Status::busy, "the studio is busy with other searches; try again soon");
  Limits limits = Limits::seconds(settings_.seconds);
  limits.memory = memory_per_search;
  limits.stop = ticket.stop();
  limits.threads = settings_.threads;
  return search(request, limits);
}

}  // namespace leaper::studio
