#pragma once

#include <memory>

#include "bots/core/tactics.hpp"

namespace sandtable::bots {

std::unique_ptr<const Tactics> campaign_tactics(const rules::Rules& rules);

}  // namespace sandtable::bots
