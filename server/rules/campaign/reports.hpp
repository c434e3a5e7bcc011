#pragma once

#include "rules/campaign/war.hpp"

// The result of a battle on a player's own table.
namespace sandtable::campaign {

// For a battle that is fought on a table.
void add_report_offers(Offers& offers, const War& war, const Battle& battle, Side side);

// For "report", and for the umpire's "rule".
wire::Preview ask_report(const War& war, Form& form);
void apply_report(Play& play, Form& form);

wire::Preview ask_confirm(const War& war, Form& form);
void apply_confirm(Play& play, Form& form);

wire::Preview ask_dispute(const War& war, Form& form);
void apply_dispute(Play& play, Form& form);

// For the table's owner, if he cannot play it after all, and for the umpire.
wire::Preview ask_fight_online(const War& war, Form& form);
void apply_fight_online(Play& play, Form& form);

}  // namespace sandtable::campaign
