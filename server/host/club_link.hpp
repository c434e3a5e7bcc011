#pragma once

#include "host/club.hpp"

// What the club link opens on a connection. It closes again if the operator replaces the link.
namespace sandtable::host {

// Refuses any other secret, and remembers that he has shown this one. `deed` starts the refusal: "Starting a game".
void require_club_link(const Club& club, Visitor& visitor, const std::string& secret, std::string_view deed);

bool has_shown_club_link(const Club& club, const Visitor& visitor);

// Refuses someone who has not opened the editor on this connection.
void require_editor(const Club& club, const Visitor& visitor);

// Only such a request may be large, even in the editor.
bool carries_a_scenario(const wire::Request& request);

}  // namespace sandtable::host
