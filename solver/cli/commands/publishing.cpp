#include <nlohmann/json.hpp>

#include "cli/answers.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

std::string format_of(const Arguments& arguments) {
  return lower_case(arguments.text("to").value_or(""));
}

std::string converted_text(const Answer& answer, const Arguments& arguments) {
  const std::string format = format_of(arguments);
  if (format == "cnf" && !answer.alone) {
    throw Error("a DIMACS file holds one formula: give one puzzle, or --json for a line each");
  }
  if (!answer.made) return answer.text("text");
  if (format.empty()) return write_puzzle(*answer.made);
  std::string line;
  api::write_json(answer, [&](std::string_view part) { line += part; });
  return line;
}

bool converts_to_lines(const Arguments& arguments) {
  const std::string format = format_of(arguments);
  return !format.empty() && format != "text" && format != "csv" && format != "forum";
}

const Registration convert_command({
    .row = api::convert_command(),
    .group = Group::publish,
    .operands = "FILE...",
    .examples = {"leaper convert puzzles/ali-baba.txt --to json",
                 "leaper convert puzzles/ali-baba.txt --to penpa",
                 "leaper convert puzzles/ali-baba-forum.txt --arrows blocked"},
    .text = converted_text,
    .prints = Prints::puzzles,
    .has_line_each = converts_to_lines,
});

const Registration draw_command({
    .row = api::draw_command(),
    .group = Group::publish,
    .operands = "FILE... [-o OUT]",
    .examples = {"leaper draw puzzles/ali-baba.txt -o ali-baba.svg",
                 "leaper draw puzzles/ali-baba.txt --solution -o answer.png",
                 "leaper draw puzzles/ali-baba.txt -o play.html"},
});

const Registration book_command({
    .row = api::book_command(),
    .group = Group::publish,
    .operands = "FILE... -o OUT.pdf",
    .examples = {"leaper design --count 200 --grade hard | leaper book - -o book.pdf",
                 "leaper book puzzles/gallery/*.txt --paper 6x9 --title 'Leaps' -o leaps.pdf"},
});

const Registration catalogue_command({
    .row = api::catalogue_command(),
    .group = Group::publish,
    .examples = {"leaper catalogue"},
    .text = [](const Answer& answer, const Arguments&) { return details_text(answer); },
});

}  // namespace
}  // namespace leaper::cli
