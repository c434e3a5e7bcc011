#pragma once

#include "record/archive.hpp"

namespace sandtable::record {

// Refuses a verified export unless this server could replay it and play on: it must be the whole game, within the
// limits, and every state in it must parse and keep its system's invariants.
void require_sound(const stored::Export& file, const FindSystem& find_system);

}  // namespace sandtable::record
