#include "rules/systems.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/armour/armour.hpp"
#include "rules/burst_fire/burst_fire.hpp"
#include "rules/campaign/campaign.hpp"
#include "rules/fire_teams/fire_teams.hpp"
#include "rules/island/island.hpp"
#include "rules/snap_shot/snap_shot.hpp"

namespace sandtable::rules {

std::span<const System* const> all_systems() {
  static const System* const systems[] = {
      &fire_teams::system(), &burst_fire::system(), &snap_shot::system(),
      &armour::system(),     &island::system(),     &campaign::system(),
  };
  return systems;
}

const System& find_system(std::string_view name) {
  std::vector<std::string> names;
  for (const System* system : all_systems()) {
    if (system->name == name) {
      return *system;
    }
    names.emplace_back(system->name);
  }
  refuse("There is no rule system {}. {}", in_quotes(name), suggestion(name, names));
}

}  // namespace sandtable::rules
