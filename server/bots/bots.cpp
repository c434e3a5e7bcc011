#include "bots/bots.hpp"

#include "bots/armour/tactics.hpp"
#include "bots/burst_fire/tactics.hpp"
#include "bots/campaign/campaign_tactics.hpp"
#include "bots/core/random_bot.hpp"
#include "bots/core/search.hpp"
#include "bots/fire_teams/tactics.hpp"
#include "bots/island/island_tactics.hpp"
#include "bots/snap_shot/tactics.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::bots {
namespace {

wire::BotInfo info_of(const char* name, const char* title, const char* summary) {
  wire::BotInfo info;
  info.set_name(name);
  info.set_title(title);
  info.set_summary(summary);
  return info;
}

// Null for a system that has none.
std::unique_ptr<const Tactics> tactics_for(const rules::System& system, const rules::Rules& rules) {
  if (system.name == "fire-teams") {
    return fire_teams::make_tactics(rules);
  }
  if (system.name == "burst-fire") {
    return burst_fire::make_tactics(rules);
  }
  if (system.name == "snap-shot") {
    return snap_shot::make_tactics(rules);
  }
  if (system.name == "armour") {
    return armour::make_tactics(rules);
  }
  if (system.name == "island") {
    return island_tactics(rules);
  }
  if (system.name == "campaign") {
    return campaign_tactics(rules);
  }
  return nullptr;
}

// The number in "search:200", if the name has one.
std::optional<int> budget_in(std::string_view name) {
  const std::size_t colon = name.find(':');
  if (colon == std::string_view::npos) {
    return std::nullopt;
  }
  require(name.substr(0, colon) == "search", "Only the bot search takes a number of playouts, as in search:200.");

  const int playouts = parse_whole_number(name.substr(colon + 1)).value_or(0);
  require(playouts >= 1 && playouts <= limits::search_playouts,
          "The playouts for search must be a whole number from 1 to {}, not {}.", limits::search_playouts,
          in_quotes(name.substr(colon + 1)));
  return playouts;
}

}  // namespace

const std::vector<wire::BotInfo>& all_bots() {
  static const std::vector<wire::BotInfo> all{
      info_of("random", "Recruit", "Plays at random."),
      info_of("scripted", "Regular", "Plays as a sensible club member would."),
      info_of("search", "Veteran", "Thinks ahead, and is the hardest to beat."),
  };
  return all;
}

const wire::BotInfo& find_bot(std::string_view name) {
  std::vector<std::string> names;
  for (const wire::BotInfo& bot : all_bots()) {
    if (bot.name() == name) {
      return bot;
    }
    names.push_back(bot.name());
  }
  refuse("There is no bot {}. {}", in_quotes(name), suggestion(name, names));
}

std::unique_ptr<const Bot> make_bot(std::string_view name, const rules::System& system, const rules::Rules& rules) {
  const std::string& kind = find_bot(name.substr(0, name.find(':'))).name();
  const std::optional<int> playouts = budget_in(name);

  std::unique_ptr<const Tactics> tactics = kind == "random" ? nullptr : tactics_for(system, rules);
  if (!tactics) {
    return std::make_unique<RandomBot>(rules);
  }
  if (kind == "search") {
    return std::make_unique<Search>(rules, std::move(tactics), playouts);
  }
  return tactics;
}

}  // namespace sandtable::bots
