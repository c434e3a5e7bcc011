#pragma once

#include <array>

#include "host/connection.hpp"
#include "host/game.hpp"
#include "wire/play.pb.h"

namespace sandtable::host {

using Events = google::protobuf::RepeatedPtrField<wire::Event>;

// What the audience sees and may do: an update with no number and no events.
wire::Update outlook(const rules::Rules& rules, const Position& position, rules::Audience audience);

// What the entry told the audience, stamped with its update and time.
Events events_told(const stored::Entry& entry, rules::Audience audience);

// The updates that one new entry makes. Each is built once, and only for an audience that is there.
class Updates {
 public:
  // Null if the audience saw no change.
  const Frame& frame_for(const rules::Rules& rules, const Position& position, rules::Audience audience);

 private:
  std::array<Frame, rules::every_audience.size()> frames_;
};

}  // namespace sandtable::host
