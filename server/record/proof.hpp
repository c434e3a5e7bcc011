#pragma once

#include "record/archive.hpp"

namespace sandtable::record {

// It holds every secret draw, so it is only for a game that is over.
wire::Proof read_proof(const Archive& archive, rules::Audience audience);

}  // namespace sandtable::record
