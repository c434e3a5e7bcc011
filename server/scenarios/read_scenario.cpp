#include "scenarios/read_scenario.hpp"

#include <set>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/systems.hpp"
#include "scenarios/read_areas.hpp"
#include "scenarios/read_campaign.hpp"
#include "scenarios/read_divisions.hpp"
#include "scenarios/read_table.hpp"
#include "scenarios/shared_keys.hpp"

namespace sandtable::scenarios {
namespace {

constexpr int newest_format = 1;

void read_house_rules(const Section& file, const rules::System& system, state::Scenario& scenario) {
  if (!file.has("rules")) {
    return;
  }

  const std::vector<wire::Setting> settings = checked_settings(system, read_settings(file.node("rules")));
  scenario.mutable_settings()->Add(settings.begin(), settings.end());
}

// A man has a weapon, and a unit has a type.
std::string read_trooper_kind(const Section& section) {
  if (section.has("weapon") == section.has("type")) {
    section.refuse("type", "A piece needs a weapon if it is a man, or a type if it is a unit, but not both.");
  }
  return section.line(section.has("type") ? "type" : "weapon", limits::name_characters);
}

state::Trooper read_trooper(const Section& section) {
  state::Trooper trooper;
  trooper.set_name(section.line("name", limits::name_characters));
  trooper.set_team(section.number("team", 1, limits::teams_a_side, 1));
  trooper.set_kind(read_trooper_kind(section));
  *trooper.mutable_at() = to_wire(section.point("at"));
  trooper.set_on_roof(section.flag("on_roof"));
  trooper.set_cards(section.has("cards") ? section.number("cards", 1, limits::cards_a_man) : 0);
  return trooper;
}

// Orders name pieces by name, so no two in a scenario may share one.
state::Force read_force(const Section& side, std::set<std::string>& names_taken) {
  state::Force force;
  force.set_name(side.line("name", limits::name_characters));

  for (const Section& section :
       side.sections("pieces", "a piece", {"name", "team", "weapon", "type", "at", "on_roof", "cards"})) {
    const state::Trooper& trooper = *force.add_troopers() = read_trooper(section);
    if (!names_taken.insert(lower_case(trooper.name())).second) {
      section.refuse("name", fmt::format("Two pieces are named {}.", in_quotes(trooper.name())));
    }
    if (force.troopers_size() > limits::pieces_a_side) {
      section.refuse("name", fmt::format("A side can have {} pieces at most.", limits::pieces_a_side));
    }
  }

  read_divisions(side, force);
  *force.mutable_cards() = read_cards(side);
  return force;
}

void read_map(const Section& file, state::Scenario& scenario) {
  if (is_campaign(scenario)) {
    read_regions(file, scenario);
    return;
  }

  if (file.has("region")) {
    file.refuse("region", "Only a campaign has regions.");
  }
  read_areas(file.sections("area", "an area", {"name", "is", "at", "next_to", "points"}), *scenario.mutable_table());
}

void read_sides(const Section& file, state::Scenario& scenario) {
  const std::vector<Section> sides =
      is_campaign(scenario) ? file.sections("side", "a campaign's side", {"name", "base", "forces"})
                            : file.sections("side", "a side", {"name", "zone", "pieces", "divisions", "card"});
  if (sides.size() != rules::both_sides.size()) {
    file.refuse("side", fmt::format("A scenario needs two sides, each headed [[side]]. This has {}.", sides.size()));
  }

  std::set<std::string> names_taken;
  for (const rules::Side side : rules::both_sides) {
    *scenario.add_sides() = read_force(sides[side], names_taken);
    if (is_campaign(scenario)) {
      read_army(sides[side], side, scenario);
    }
    if (sides[side].has("zone")) {
      wire::Zone& zone = *scenario.mutable_table()->add_zones();
      zone.set_side(side);
      *zone.mutable_outline() = read_outline(sides[side], "zone");
    }
  }

  const std::vector<std::string> names{scenario.sides(0).name(), scenario.sides(1).name()};
  if (lower_case(names[0]) == lower_case(names[1])) {
    sides[1].refuse("name", "The two sides need different names.");
  }
  if (file.has("first_side")) {
    scenario.set_first_side(file.one_of("first_side", names));
  }
}

}  // namespace

state::Scenario read_scenario(std::string_view name, std::string_view toml_text) {
  const toml::table document = parse_toml(toml_text);
  refuse_newer_format(document, "scenario", newest_format);

  const Section file(document, "a scenario",
                     {"format", "title", "system", "summary", "briefing", "first_side", "rules", "table", "terrain",
                      "objective", "area", "region", "card", "side"});
  file.number("format", 1, newest_format, newest_format);
  const rules::System& system = read_system(file);

  state::Scenario scenario;
  scenario.set_name(std::string(name));
  scenario.set_system(std::string(system.name));
  scenario.set_title(file.line("title", limits::name_characters));
  scenario.set_summary(file.line("summary", limits::summary_characters, ""));
  scenario.set_briefing(file.paragraphs("briefing", limits::briefing_characters));
  *scenario.mutable_table() = read_table(file);
  read_map(file, scenario);
  *scenario.mutable_cards() = read_cards(file);
  read_sides(file, scenario);
  read_house_rules(file, system, scenario);
  return scenario;
}

}  // namespace sandtable::scenarios
