#pragma once

#include "host/call.hpp"
#include "host/club.hpp"

// A member's own channel.
namespace sandtable::host {

void serve(Club& club, const Call& call, const wire::ReadNotices& read);
void serve(Club& club, const Call& call, const wire::SetNotices& wanted);
void serve(Club& club, const Call& call, const wire::TestNotice& test);

}  // namespace sandtable::host
