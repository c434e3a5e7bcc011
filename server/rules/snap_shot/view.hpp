#pragma once

#include "rules/snap_shot/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::snap_shot {

wire::View view_of(const Battle& battle, rules::Audience audience);

}  // namespace sandtable::snap_shot
