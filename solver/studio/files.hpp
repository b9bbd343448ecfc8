#pragma once

#include "draw/embedded.hpp"

namespace leaper::studio {

/// solver/studio/web.
const draw::EmbeddedFiles& page_files();

}  // namespace leaper::studio
