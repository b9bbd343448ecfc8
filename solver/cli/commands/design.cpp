#include "cli/answers.hpp"
#include "cli/picture_output.hpp"

namespace leaper::cli {
namespace {

Exit run_design(const Arguments& arguments) {
  PictureOutput pictures(arguments);
  const auto draw = [&](const Answer& answer) {
    return answer.made ? pictures.later(*answer.made) : nullptr;
  };
  return pictures.finish(print_answers(
      arguments,
      {.text = made_text, .afterwards = draw, .prints = Prints::puzzles, .puzzles_only = true}));
}

const Registration design_command({
    .row = api::design_command(),
    .group = Group::design,
    .operands = "",
    .examples = {"leaper design --size 8x8 --grade hard --symmetry half-turn",
                 "leaper design --kind ali-baba --seed 1",
                 "leaper design --piece queen --trail --size 5x5",
                 "leaper design --kind zip --grade easy,medium,hard --count 30 --json"},
    .flags = {picture_option},
    .run = run_design,
});

}  // namespace
}  // namespace leaper::cli
