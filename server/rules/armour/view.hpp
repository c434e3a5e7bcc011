#pragma once

#include "rules/armour/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::armour {

wire::View view_of(const Battle& battle, rules::Audience audience);

}  // namespace sandtable::armour
