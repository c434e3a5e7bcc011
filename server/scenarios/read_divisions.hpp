#pragma once

#include "scenarios/toml_section.hpp"
#include "state/scenario.pb.h"

// The forces and cards of a game of areas.
namespace sandtable::scenarios {

// A side's `divisions = 12` are named for it and numbered: "Grey 1".
void read_divisions(const Section& side, state::Force& force);

// The [[card]] sections of the file, or of one side.
google::protobuf::RepeatedPtrField<state::SequenceCard> read_cards(const Section& owner);

}  // namespace sandtable::scenarios
