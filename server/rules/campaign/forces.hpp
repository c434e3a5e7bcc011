#pragma once

#include <optional>

#include "rules/campaign/war.hpp"

// Where the forces stand, and who owns the ground.
namespace sandtable::campaign {

// Those that have not disbanded.
std::vector<PieceId> forces_of(const Game& game, Side side);

std::vector<PieceId> forces_in(const Game& game, RegionId region, Side side);

// The side has a force in the region or next to it.
bool overlooks(const War& war, Side side, RegionId region);

bool is_seen_by_enemy(const War& war, const Force& force);

std::optional<Side> owner_of(const Game& game, RegionId region);

// The side owns the region, and others that lead from it to its base.
bool is_linked_to_base(const War& war, Side side, RegionId region);

// Refuses a piece that is not one of the side's forces in the field.
const Force& ordered_force(const War& war, const Form& form);

// "Red Lancers and Red Guards".
std::string names_of(const War& war, const std::vector<PieceId>& forces);

// Takes it off the map, and tells nobody.
void disband(Force& force);

}  // namespace sandtable::campaign
