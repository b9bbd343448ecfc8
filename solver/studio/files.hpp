#pragma once

#include "draw/embedded.hpp"

namespace leaper::studio {

/// solver/studio/web.
const draw::EmbeddedFiles& page_files();

/// The puzzles that come with the project.
const draw::EmbeddedFiles& gallery_files();

}  // namespace leaper::studio
