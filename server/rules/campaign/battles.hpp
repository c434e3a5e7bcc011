#pragma once

#include "rules/campaign/war.hpp"

// Calling a battle, and agreeing how it is fought.
namespace sandtable::campaign {

// "The battle of Khril".
std::string battle_title(const War& war, const Battle& battle);

// "online", "by the computer" or "on Blue's table".
std::string way_text(const War& war, Game::Way way);

// Whose table it is, if the way is one.
std::optional<Side> host_of(Game::Way way);

// The side has something to decide about it.
bool awaits(const Battle& battle, Side side);

// Null unless the force is in a battle that is under way.
const Battle* battle_of(const Game& game, const Force& force);

// The battle of the ordered force. Refuses a force that is in none, or that does not speak for its side there.
const Battle& ordered_battle(const War& war, const Form& form);

// It names the first of the side's forces there.
wire::Offer battle_offer(const War& war, const Battle& battle, Side side, std::string_view verb, std::string label);

void call_battles(Play& play);

void begin_fighting(Play& play, Battle& battle, Game::Way way);

// For a battle whose way is not yet agreed.
void add_wish_offers(Offers& offers, const War& war, const Battle& battle, Side side);

wire::Preview ask_fight(const War& war, Form& form);
void apply_fight(Play& play, Form& form);

}  // namespace sandtable::campaign
