#pragma once

#include "rules/core/audience.hpp"
#include "store/reader.hpp"

// What one stored entry meant to each audience.
namespace sandtable::record {

using Events = google::protobuf::RepeatedPtrField<wire::Event>;

// The number of the audience's latest update, as of the entry.
std::uint32_t update_number(const stored::Entry& entry, rules::Audience audience);

// The entry made that update.
bool was_seen_by(const stored::Entry& entry, rules::Audience audience);

// The number of the entry that made an update which the audience has had by the entry `last`.
std::uint32_t number_that_made(store::Reader& reader, store::GameKey game, const stored::Entry& last,
                               rules::Audience audience, std::uint32_t update);

// What the entry told the audience, stamped with its update and time.
Events events_told(const stored::Entry& entry, rules::Audience audience);

std::vector<state::Blow> blows_known(const stored::Entry& entry, rules::Audience audience);

inline bool fell_on_a_friend(const state::Blow& blow) {
  return blow.target() != 0 && blow.target_side() == blow.side();
}

}  // namespace sandtable::record
