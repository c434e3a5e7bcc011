#include "scenarios/field_facts.hpp"

#include "rules/armour/numbers.hpp"
#include "scenarios/checks.hpp"

namespace sandtable::scenarios {

bool is_played_with_units(std::string_view system) {
  return system == "armour";
}

skirmish::FieldNumbers field_numbers_for(std::string_view system, const rules::HouseValues& values) {
  const auto declare = is_played_with_units(system) ? skirmish::declare_field_of_units : skirmish::declare_field;

  rules::Declarer declarer(values);
  skirmish::FieldNumbers numbers;
  declare(declarer, numbers, values.get("game.turns"));
  return numbers;
}

bool goes_on_foot(std::string_view system, std::string_view kind) {
  const auto* type = std::ranges::find(armour::type_names, kind, &armour::TypeName::key);
  return !is_played_with_units(system) || type == armour::type_names.end() || !armour::is_vehicle(type->type);
}

bool can_start_on_a_roof(std::string_view system) {
  return !is_played_with_units(system);
}

const wire::Outline* sound_zone_of(const wire::Table& table, std::uint32_t side) {
  const auto zone = std::ranges::find(table.zones(), side, &wire::Zone::side);
  return zone != table.zones().end() && is_sound_outline(zone->outline().points()) ? &zone->outline() : nullptr;
}

}  // namespace sandtable::scenarios
