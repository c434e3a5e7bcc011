#include "scenarios/read_campaign.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "scenarios/read_areas.hpp"

namespace sandtable::scenarios {
namespace {

constexpr int most_points_for_region = 9;

// Regions that have the same table share one copy. Gives its index.
int copy_table(const Section& region, state::Scenario& scenario) {
  const std::vector<std::string> names = table_names();
  const std::size_t named = region.one_of("table", names);

  const auto& copied = scenario.tables();
  const auto index = std::ranges::find(copied, names[named], &state::Scenario::name) - copied.begin();
  if (index == copied.size()) {
    *scenario.add_tables() = shipped_table(named);
  }
  return static_cast<int>(index);
}

wire::Area& region_named(const Section& section, std::string_view key, state::Scenario& scenario) {
  std::vector<std::string> names;
  for (const wire::Area& region : scenario.table().areas()) {
    names.push_back(region.name());
  }
  return *scenario.mutable_table()->mutable_areas(static_cast<int>(section.one_of(key, names)));
}

bool has_force_named(const state::Scenario& scenario, const std::string& name) {
  return std::ranges::any_of(scenario.sides(), [&](const state::Force& army) {
    return std::ranges::any_of(
        army.troopers(), [&](const state::Trooper& force) { return lower_case(force.name()) == lower_case(name); });
  });
}

}  // namespace

void read_regions(const Section& file, state::Scenario& scenario) {
  for (const std::string_view key : {"area", "objective", "card"}) {
    if (file.has(key)) {
      file.refuse(key, fmt::format("A campaign has regions, and no [[{}]].", key));
    }
  }

  const std::vector<Section> regions =
      file.sections("region", "a region", {"name", "table", "victory_points", "is", "at", "next_to", "points"});
  if (regions.size() < 2 || std::ssize(regions) > limits::regions) {
    file.refuse("region", fmt::format("A campaign needs 2 to {} regions, each headed [[region]].", limits::regions));
  }
  read_areas(regions, *scenario.mutable_table());

  for (int index = 0; index < std::ssize(regions); ++index) {
    const int table = copy_table(regions[index], scenario);
    scenario.add_table_of_region(table);

    wire::Area& region = *scenario.mutable_table()->mutable_areas(index);
    region.set_points(regions[index].number("victory_points", 0, most_points_for_region));
    region.set_caption(std::string(rules::find_system(scenario.tables(table).system()).title));
  }
}

void read_army(const Section& section, std::uint32_t side, state::Scenario& scenario) {
  wire::Area& base = region_named(section, "base", scenario);
  if (base.has_base_of()) {
    section.refuse("base", "The two sides need different bases.");
  }
  base.set_base_of(side);

  state::Force& army = *scenario.mutable_sides(static_cast<int>(side));
  for (const Section& listed_force : section.sections("forces", "a force", {"name", "region", "type"})) {
    state::Trooper force;
    force.set_name(listed_force.line("name", limits::name_characters));
    force.set_kind(listed_force.line("type", limits::name_characters, "medium-tanks"));
    force.set_area(region_named(listed_force, "region", scenario).id());

    if (has_force_named(scenario, force.name())) {
      listed_force.refuse("name", fmt::format("Two forces are named {}.", in_quotes(force.name())));
    }
    if (army.troopers_size() == limits::forces_a_side) {
      listed_force.refuse("name", fmt::format("A side can have {} forces at most.", limits::forces_a_side));
    }
    *army.add_troopers() = std::move(force);
  }
}

}  // namespace sandtable::scenarios
