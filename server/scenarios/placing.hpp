#pragma once

#include <cstdint>

#include "wire/draft.pb.h"

namespace sandtable::scenarios {

// On a free table, gives a place to each of the side's pieces that has no `at`. They stand by team, in the side's zone
// or else along its edge of the table, clear of the terrain and of every other piece.
//
// Returns how many found no room there, and stand as near as they can. Refuses if the whole table has none.
int place_pieces(wire::Draft& draft, std::uint32_t side);

}  // namespace sandtable::scenarios
