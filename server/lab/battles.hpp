#pragma once

#include "lab/bench.hpp"
#include "rules/core/campaign_rules.hpp"

namespace sandtable::lab {

struct Fight {
  rules::Outcome outcome;
  Count orders = 0;
};

// Has bots fight one of a campaign's battles. They are named in the order of the campaign's sides.
// Nothing if it was stopped.
std::optional<Fight> fight_battle(const rules::BattleCall& call, const std::array<std::string, 2>& bot_names,
                                  bots::Random& random, const ShouldStop& should_stop);

}  // namespace sandtable::lab
