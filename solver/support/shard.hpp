#pragma once

#include "leaper/error.hpp"
#include "leaper/limits.hpp"

namespace leaper {

inline void validate(Shard shard) {
  if (shard.index < 0 || shard.index >= shard.count) throw Error("there is no such shard");
}

}  // namespace leaper
