#pragma once

#include "rules/campaign/war.hpp"

namespace sandtable::campaign {

wire::View view_of(const War& war, rules::Audience audience);

}  // namespace sandtable::campaign
