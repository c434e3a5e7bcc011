#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "bots/core/bot.hpp"
#include "wire/club.pb.h"

namespace sandtable::bots {

// From the weakest to the strongest.
const std::vector<wire::BotInfo>& all_bots();

// Refuses a name that is not among them.
const wire::BotInfo& find_bot(std::string_view name);

// `name` may give the search's budget of playouts: "search:200". It can take some milliseconds to study the table.
std::unique_ptr<const Bot> make_bot(std::string_view name, const rules::System& system, const rules::Rules& rules);

}  // namespace sandtable::bots
