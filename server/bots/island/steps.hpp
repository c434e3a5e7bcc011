#pragma once

#include "bots/core/bot.hpp"
#include "bots/island/choice.hpp"
#include "bots/island/survey.hpp"

// What the surveying side could do in each step of a card, in no order. Each choice is legal in its step.
namespace sandtable::island::bot {

// For each division that can move, every area that it can go to.
Choices move_choices(const Survey& survey, const bots::Charge& charge);

// For each division of the charge's side that can fire, every target. That side may be the enemy.
Choices shot_choices(const Survey& survey, const bots::Charge& charge);

// The best shot of each division of a side.
Gains gains_of_shots(const Survey& survey, Side side);

// Men to rally and figures to remove, when so many of each are still allowed.
Choices recovery_choices(const Survey& survey, const bots::Charge& charge, int men, int figures);

// Which contact to fight next.
Choices fight_choices(const Survey& survey);

// `areas` are those that the rules offer to the loser of a melee.
Choices retreat_choices(const Survey& survey, const std::vector<AreaId>& areas);

}  // namespace sandtable::island::bot
