#pragma once

#include "store/reader.hpp"
#include "wire/view.pb.h"

// What the rules do not know of a campaign and its battles, which are games of their own.
namespace sandtable::record {

// Names the games of a campaign's battles, and shows that a battle which was called off has no result.
wire::View with_battle_links(wire::View view, const stored::Conduct& conduct);

// It is a battle, and its campaign is not over, or is too damaged to say.
bool withholds_seeds(store::Reader& reader, const store::GameRecord& game);

// The same for the same source. It is hashed with the campaign's seed, so it does not give the entry's number away.
std::string battle_game_id(const Seed& seed, std::uint32_t entry, std::uint32_t battle);

}  // namespace sandtable::record
