#pragma once

#include "host/change.hpp"

// Going back to an earlier point, by a new entry. The state and the house rules go back; seats, seeds and chat do not.
namespace sandtable::host {

// The entry that made one of the audience's updates. Refuses one that is not earlier than its latest.
stored::Entry rewind_target(store::Reader& reader, const Game& game, rules::Audience audience, std::uint32_t update);

// As the audience knows it.
wire::RewindCost rewind_cost(store::Reader& reader, const Game& game, rules::Audience audience,
                             const stored::Entry& target);

// `who` starts the sentence: "The umpire takes".
void rewind_to(Change& change, store::Reader& reader, stored::Entry target, std::string_view who,
               const std::string& reason);

// "turn 2 of 8".
std::string stage_in_words(const stored::Entry& entry);

}  // namespace sandtable::host
