#pragma once

#include "bots/standing/standing.hpp"
#include "common/limits.hpp"
#include "host/updates.hpp"

// Members' standing orders. They are kept on the agenda, which is no part of a game's record.
namespace sandtable::host {

// An empty one if he has none for the side.
const stored::StandingBook& book_of(const stored::Agenda& agenda, const std::string& member, rules::Side side);

// Starts one if he has none.
stored::StandingBook& open_book(stored::Agenda& agenda, const std::string& member, rules::Side side);

// The one that he chose, or else the usual one for the game's pace.
const bots::standing::Policy& policy_in_force(const Game& game, const stored::StandingBook& book,
                                              const bots::standing::Decision& decision);

// Tells the member, and nobody else, that his standing orders made the entry whose events these are, if they did.
void mark_standing_order(Events& events, const Game& game, const stored::Entry& entry, const std::string& member);

}  // namespace sandtable::host
