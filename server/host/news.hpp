#pragma once

#include "host/club.hpp"
#include "notices/wording.hpp"

namespace sandtable::host {

// What a notice from the outbox has to tell as its game stands now. Nothing if it is no longer true.
std::optional<notices::News> read_news(Club& club, const store::Notice& notice);

}  // namespace sandtable::host
