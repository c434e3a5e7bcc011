#pragma once

#include "bots/standing/standing.hpp"

// The orders that policies give.
namespace sandtable::bots::standing {

wire::Order as_the_bot_would(const Prompt& prompt, const AskBot& ask_bot);

// Ends the go.
wire::Order do_nothing(const Prompt& prompt, const AskBot& ask_bot);

// The shot whose preview promises most harm. With none that can do any, it ends the go.
wire::Order take_best_shot(const Prompt& prompt, const AskBot& ask_bot);

// The same for `fire-teams`, with a third of a clip in each shot.
wire::Order take_best_burst(const Prompt& prompt, const AskBot& ask_bot);

// Strikes with the highest card, and parries with the lowest that will do. The island's own order for this tells the
// enemy that it is in force, so each card is played singly.
wire::Order strike_high(const Prompt& prompt, const AskBot& ask_bot);

wire::Order reload_and_stay(const Prompt& prompt, const AskBot& ask_bot);

wire::Order give_battle_online(const Prompt& prompt, const AskBot& ask_bot);
wire::Order give_battle_any_way(const Prompt& prompt, const AskBot& ask_bot);

}  // namespace sandtable::bots::standing
