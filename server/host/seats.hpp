#pragma once

#include <string>
#include <vector>

#include "rules/core/audience.hpp"
#include "store/records.hpp"

// What a member's seats make him in a game. An empty `member` is someone who is not one.
namespace sandtable::host {

std::vector<rules::Side> sides_held(const store::GameRecord& game, const std::string& member);
bool commands(const store::GameRecord& game, const std::string& member, rules::Side side);
rules::Audience audience_of_member(const store::GameRecord& game, const std::string& member);

// He sits in it or created it.
bool belongs_to(const store::GameRecord& game, const std::string& member);

// Refuses an id that the game does not have.
const store::Seat& find_seat(const store::GameRecord& game, std::uint32_t id);

wire::Member to_wire(const store::Member& member);

}  // namespace sandtable::host
