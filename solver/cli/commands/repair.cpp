#include "cli/answers.hpp"
#include "cli/picture_output.hpp"

namespace leaper::cli {
namespace {

Exit run_repair(const Arguments& arguments) {
  PictureOutput pictures(arguments);
  const auto draw = [&](const Answer& answer) {
    return answer.made ? pictures.later(*answer.made) : nullptr;
  };
  return pictures.finish(
      print_answers(arguments, {.text = made_text, .afterwards = draw, .prints = Prints::puzzles}));
}

const Registration repair_command({
    .row = api::repair_command(),
    .group = Group::design,
    .operands = "FILE...",
    .examples = {"leaper repair puzzles/ali-baba-forum.txt",
                 "leaper repair puzzles/ali-baba.txt --minimal"},
    .flags = {picture_option},
    .run = run_repair,
});

}  // namespace
}  // namespace leaper::cli
