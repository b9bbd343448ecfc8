#include "cli/answers.hpp"

namespace leaper::cli {
namespace {

const Registration repair_command({
    .row = api::repair_command(),
    .group = Group::design,
    .operands = "FILE...",
    .examples = {"leaper repair puzzles/ali-baba-forum.txt",
                 "leaper repair puzzles/ali-baba.txt --minimal"},
    .text = made_text,
    .prints = Prints::puzzles,
});

}  // namespace
}  // namespace leaper::cli
