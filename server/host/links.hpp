#pragma once

#include "host/club.hpp"

// What a link's secret opens. Each refusal is a sentence that tells its holder what to do next.
namespace sandtable::host {

bool is_club_link(const Club& club, const std::string& secret);

// Refuses a link that is wrong or has been replaced.
store::GameLink live_link(Club& club, const std::string& secret);

// Refuses an invitation to a seat that anyone but `member` has taken.
void require_unspent(const store::Seat& seat, const std::string& member);

// Refuses a game that does not exist in the same words as one that is not his.
store::GameRecord game_of_member(Club& club, const std::string& game, const std::string& member);

wire::Invitation fresh_invitation(std::optional<std::uint32_t> seat);
void store_invitation(store::Transaction& transaction, store::GameKey game, const wire::Invitation& invitation);

}  // namespace sandtable::host
