#pragma once

#include <cstddef>

namespace leaper {

/// Tells the system that all of this fresh memory is about to be written, so that it can supply it
/// in large pages. For a hundred megabytes, small ones cost more than the writing. Only a hint.
void prefer_huge_pages(void* memory, std::size_t bytes);

}  // namespace leaper
