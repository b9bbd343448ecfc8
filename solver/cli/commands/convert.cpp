#include "cli/answers.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

Exit run_convert(const Arguments& arguments) {
  const std::string format = lower_case(arguments.text("to").value_or(""));
  const auto text = [&](const Answer& answer) {
    if (format == "cnf" && !answer.alone) {
      throw Error("a DIMACS file holds one formula: give one puzzle, or --json for a line each");
    }
    if (!answer.made) return answer.text("text");
    return write_puzzle(*answer.made, format == "json" ? Format::json : Format::text);
  };
  const bool line_each =
      format == "json" || format == "moves" || format == "link" || format == "penpa";
  return print_answers(arguments,
                       {.text = text, .prints = line_each ? Prints::lines : Prints::puzzles});
}

const Registration convert_command({
    .row = api::convert_command(),
    .group = Group::publish,
    .operands = "FILE...",
    .examples = {"leaper convert puzzles/ali-baba.txt --to json",
                 "leaper convert puzzles/ali-baba.txt --to penpa",
                 "leaper convert puzzles/ali-baba-forum.txt --arrows blocked"},
    .run = run_convert,
});

}  // namespace
}  // namespace leaper::cli
