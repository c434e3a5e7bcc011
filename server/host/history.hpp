#pragma once

#include "host/game.hpp"
#include "wire/play.pb.h"

// What a game's stored entries tell. No rule is run again, and no entry later than the game's present one is read.
namespace sandtable::host {

// The number of the entry that made one of the audience's updates.
std::uint32_t entry_that_made(store::Reader& reader, const Game& game, rules::Audience audience, std::uint32_t update);

// The events of the updates from `first` to just before `end`, or of as many of the latest as fit in one reply.
wire::History read_history(store::Reader& reader, const Game& game, const Viewer& viewer, std::uint32_t first,
                           std::uint32_t end);

}  // namespace sandtable::host
