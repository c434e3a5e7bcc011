#pragma once

#include "rules/burst_fire/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::burst_fire {

wire::View view_of(const Battle& battle, rules::Audience audience);

}  // namespace sandtable::burst_fire
