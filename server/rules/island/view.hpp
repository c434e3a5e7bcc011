#pragma once

#include "rules/island/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::island {

wire::View view_of(const Battle& battle, rules::Audience audience);

}  // namespace sandtable::island
