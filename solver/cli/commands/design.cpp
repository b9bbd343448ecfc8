#include "cli/answers.hpp"

namespace leaper::cli {
namespace {

const Registration design_command({
    .row = api::design_command(),
    .group = Group::design,
    .operands = "",
    .examples = {"leaper design --size 8x8 --grade hard --symmetry half-turn",
                 "leaper design --kind ali-baba --seed 1",
                 "leaper design --piece queen --trail --size 5x5",
                 "leaper design --kind zip --grade easy,medium,hard --count 30 --json"},
    .text = made_text,
    .prints = Prints::puzzles_alone,
});

}  // namespace
}  // namespace leaper::cli
