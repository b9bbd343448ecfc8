#include "cli/answers.hpp"

namespace leaper::cli {
namespace {

const Registration count_command({
    .row = api::count_command(),
    .group = Group::travel,
    .operands = "[FILE...]",
    .examples = {"leaper count --size 6x6 --closed", "leaper count puzzles/ali-baba-forum.txt"},
    .text = [](const Answer& answer,
               const Arguments&) { return headline(answer) + details_text(answer); },
});

}  // namespace
}  // namespace leaper::cli
