#pragma once

#include "client/terminal/play/commands.hpp"

// The commands that deal with the other people at the table: chat, seats and proposals.
namespace sandtable::terminal {

void say_to_table(Desk& desk);
void tell_in_private(Desk& desk);

void pass_seat(Desk& desk);

void propose(Desk& desk);
void vote(Desk& desk);

// Takes a moment of the timeline, shows what going back to it would cost, and asks. Refuses if he thinks better of it.
wire::Rewind take_rewind(Desk& desk);

}  // namespace sandtable::terminal
