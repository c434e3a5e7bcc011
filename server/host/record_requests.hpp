#pragma once

#include "host/call.hpp"
#include "host/club.hpp"

// The requests of wire/record.proto. Each is answered of the game as it stood when it came, and for the seats that its
// sender held then.
namespace sandtable::host {

void serve(Club& club, const Call& call, const wire::ReadTimeline& read);
void serve(Club& club, const Call& call, const wire::ReadMoment& read);
void serve(Club& club, const Call& call, const wire::ReadLuck& read);
void serve(Club& club, const Call& call, const wire::ReadProof& read);
void serve(Club& club, const Call& call, const wire::RequestTicket& request);

// A Look that names an update.
void look_back(Club& club, const Call& call, const wire::Look& look);

}  // namespace sandtable::host
