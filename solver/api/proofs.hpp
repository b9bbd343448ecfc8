#pragma once

#include "api/batch.hpp"

namespace leaper::api {

inline constexpr Option proof_option{
    "proof", "", "add a formula and its refutation, by which others can check the verdict"};

/// Certifies the verdict of `check`. The answer gets a certificate if the front end has files for
/// proofs, and otherwise the texts in `proof`. That is null, and a note says why, if there is none.
void add_proof(Answer& answer, const Task& task, const Batch& batch);

}  // namespace leaper::api
