#include "record/sound_scenario.hpp"

#include <algorithm>

#include "common/length.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/audience.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::record {
namespace {

void require_of_scenario(bool holds, std::string_view part) {
  require(holds, "The game's scenario is unsound, or past a limit, in its {}.", part);
}

bool is_length(Length length) {
  return length >= 0 && length <= scenarios::longest_table_side;
}

bool is_shape(const scenarios::WirePoints& corners, int least) {
  return corners.size() >= least && std::ranges::all_of(corners, scenarios::is_near_the_table);
}

bool is_sound_feature(const wire::Feature& feature) {
  const scenarios::KindOfTerrain* kind = scenarios::terrain_of_kind(feature.kind());
  return kind != nullptr && is_shape(feature.points(), kind->is_line ? 2 : 3) && is_length(feature.height()) &&
         is_length(feature.width());
}

void require_sound_areas(const wire::Table& table) {
  const auto is_area = [&](std::uint32_t id) { return id >= 1 && std::cmp_less_equal(id, table.areas_size()); };

  std::uint32_t due = 1;
  for (const wire::Area& area : table.areas()) {
    require_of_scenario(area.id() == due++ && is_shape(area.outline().points(), 3) &&
                            scenarios::is_near_the_table(area.centre()) &&
                            std::ranges::all_of(area.neighbours(), is_area),
                        "areas");
  }
}

void require_sound_table(const wire::Table& table) {
  require_of_scenario(
      std::min(table.width(), table.depth()) >= inch && is_length(std::max(table.width(), table.depth())), "table");
  require_of_scenario(std::ranges::all_of(table.features(), is_sound_feature), "terrain");

  for (const wire::Objective& objective : table.objectives()) {
    require_of_scenario(is_shape(objective.outline().points(), 3) && objective.points() >= 0 &&
                            objective.points() <= limits::objective_points,
                        "objectives");
  }
  for (const wire::Zone& zone : table.zones()) {
    require_of_scenario(zone.side() < rules::both_sides.size() && is_shape(zone.outline().points(), 3), "zones");
  }
  require_sound_areas(table);
  require_of_scenario(!table.has_backdrop() || std::min(table.backdrop().width(), table.backdrop().depth()) > 0,
                      "picture");
}

void require_sound_force(const state::Force& force) {
  checked_line(force.name(), "A side's name", limits::name_characters);

  // A draft does not list an island's divisions, so they have not been counted with the pieces.
  require_of_scenario(force.troopers_size() <= limits::pieces_a_side, "forces");

  const std::size_t briefing_length = decode_utf8(force.secret_briefing()).value_or(U"").size();
  require_of_scenario(briefing_length <= limits::briefing_characters, "briefings");

  for (const state::Trooper& trooper : force.troopers()) {
    checked_line(trooper.name(), "A piece's name", made_name_characters);
    require_of_scenario(trooper.team() <= limits::teams_a_side && trooper.cards() <= limits::cards_a_man &&
                            scenarios::is_near_the_table(trooper.at()),
                        "forces");
  }
}

void require_within_counts(const state::Scenario& scenario) {
  const auto is_table = [&](std::uint32_t index) { return std::cmp_less(index, scenario.tables_size()); };
  require_of_scenario(std::ranges::all_of(scenario.table_of_region(), is_table), "tables");

  scenarios::Findings found;
  scenarios::check_counts(scenarios::draft_of(scenario), found);
  if (found.has_errors()) {
    refuse("The game's scenario is past a limit. {}", found.all().front().problem.text());
  }
}

}  // namespace

void require_sound_scenario(const state::Scenario& scenario) {
  require_of_scenario(scenario.ByteSizeLong() <= limits::scenario_bytes, "size");
  require_of_scenario(scenario.sides_size() == rules::both_sides.size() && scenario.first_side() < 2, "sides");
  require_within_counts(scenario);

  checked_line(scenario.name(), "The scenario's name", limits::id_characters);
  checked_line(scenario.title(), "The scenario's title", made_name_characters);
  require_sound_table(scenario.table());
  std::ranges::for_each(scenario.sides(), require_sound_force);

  for (const state::Scenario& table : scenario.tables()) {
    require_of_scenario(table.tables().empty() && !table.table().has_backdrop(), "tables");
    require_sound_scenario(table);
  }
}

}  // namespace sandtable::record
