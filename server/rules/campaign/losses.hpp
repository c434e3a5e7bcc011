#pragma once

#include "rules/campaign/war.hpp"
#include "rules/core/campaign_rules.hpp"

// What a battle costs.
namespace sandtable::campaign {

struct Loss {
  int lost = 0;
  int regained = 0;
  int left = 0;
};

Loss loss_of(const Numbers& numbers, const Force& force, const Game::Outcome& outcome);

// "Blue wins, losing 20% to Red's 55%".
std::string outcome_text(const War& war, const Game::Outcome& outcome);

// For a battle that is over.
bool must_retreat(const Battle& battle, Side side);

// Says whether it was too weak to go on.
bool disband_if_spent(Play& play, Force& force);

// Takes the losses of the battle's outcome, and carries on. `fates` are those of its pieces, if it was fought here.
void end_battle(Play& play, Battle& battle, const std::optional<std::vector<rules::Fate>>& fates);

void take_outcome(Play& play, const rules::Outcome& outcome);

}  // namespace sandtable::campaign
