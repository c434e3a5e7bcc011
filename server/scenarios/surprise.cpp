#include "scenarios/surprise.hpp"

#include "rules/systems.hpp"
#include "scenarios/surprise_kinds.hpp"

namespace sandtable::scenarios {

wire::Draft surprise(std::string_view system, std::uint32_t seed) {
  wire::Draft draft;
  draft.set_system(std::string(rules::find_system(system).name));
  draft.add_sides();
  draft.add_sides();

  surprises::Luck luck(system, seed);
  if (system == "island") {
    surprises::make_island(luck, draft);
  } else if (system == "campaign") {
    surprises::make_campaign(luck, draft);
  } else {
    surprises::make_battle(luck, draft);
  }
  return draft;
}

}  // namespace sandtable::scenarios
