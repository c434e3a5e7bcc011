#include "scenarios/shared_keys.hpp"

#include <set>

#include "common/refusal.hpp"
#include "rules/systems.hpp"

namespace sandtable::scenarios {

void refuse_newer_format(const toml::table& document, std::string_view what, int newest) {
  const auto* format = document["format"].as_integer();
  if (format != nullptr && format->get() > newest) {
    refuse_at(format->source(),
              fmt::format("This {} is of format {}, which needs a newer Sandtable.", what, format->get()));
  }
}

const rules::System& read_system(const Section& file) {
  std::vector<std::string> names;
  for (const rules::System* system : rules::all_systems()) {
    names.emplace_back(system->name);
  }
  return *rules::all_systems()[file.one_of("system", names)];
}

std::vector<wire::Setting> checked_settings(const rules::System& system, const std::vector<PlacedSetting>& settings) {
  rules::HouseValues values(system.house_rules);
  std::set<std::string> names;
  std::vector<wire::Setting> checked;

  for (const auto& [setting, place] : settings) {
    try {
      values.set(setting.name(), setting.value());
      require(names.insert(setting.name()).second, "{} is given twice.", setting.name());
    } catch (const Refusal& refusal) {
      refuse_at(place, refusal.what());
    }
    checked.push_back(setting);
  }
  return checked;
}

}  // namespace sandtable::scenarios
