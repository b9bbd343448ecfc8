#include "draw/play_page.hpp"

#include <set>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "draw/embedded.hpp"
#include "draw/markup.hpp"
#include "rules/rule_words.hpp"

namespace leaper::draw {
namespace {

std::string_view web_file(std::string_view name) {
  return play_files().at(fmt::format("solver/draw/web/{}", name));
}

/// Appends a module after those that it imports. An import is one line that ends in './NAME';
void add_module(const std::string& name, std::set<std::string>& added, std::string& script) {
  if (!added.insert(name).second) return;
  std::istringstream module{std::string(web_file(name))};
  std::string body;
  for (std::string line; std::getline(module, line);) {
    if (line.starts_with("import ")) {
      const std::size_t start = line.rfind('/') + 1;
      add_module(line.substr(start, line.rfind('\'') - start), added, script);
    } else {
      body += line + '\n';
    }
  }
  script += body;
}

/// The page's modules as one.
std::string script() {
  std::set<std::string> added;
  std::string all;
  add_module("page.js", added, all);
  return all;
}

/// JSON with no "<", so that nothing in it can end its script element.
std::string inert(const std::string& json) {
  std::string safe;
  for (const char& byte : json) safe += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
  return safe;
}

}  // namespace

std::string play_page(const Puzzle& puzzle, const Json& play) {
  const std::string title =
      escaped_for_markup(puzzle.title.empty() ? printed_name(puzzle) : puzzle.title);
  return fmt::format(fmt::runtime(web_file("page.html")), fmt::arg("title", title),
                     fmt::arg("style", web_file("play.css")),
                     fmt::arg("puzzle", inert(json_line(play))), fmt::arg("script", script()));
}

}  // namespace leaper::draw
