#include "cli/answers.hpp"

namespace leaper::cli {
namespace {

std::string verify_text(const Answer& answer, const Arguments& /*arguments*/) {
  return headline(answer) + details_text(answer);
}

const Registration verify_command({
    .row = api::verify_command(),
    .group = Group::solve,
    .operands = "[FILE...]",
    .examples = {"leaper verify puzzle.txt --answer my-grid.txt",
                 "leaper verify --size 8x8 --closed --answer my-tour.txt"},
    .text = verify_text,
});

}  // namespace
}  // namespace leaper::cli
