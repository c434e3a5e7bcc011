#pragma once

#include <cstdint>
#include <string_view>

#include "wire/draft.pb.h"

namespace sandtable::scenarios {

// A playable scenario, always the same for one system and seed. Refuses an unknown system.
wire::Draft surprise(std::string_view system, std::uint32_t seed);

}  // namespace sandtable::scenarios
