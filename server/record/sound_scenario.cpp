#include "record/sound_scenario.hpp"

#include <algorithm>

#include "common/length.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/audience.hpp"

namespace sandtable::record {
namespace {

using Corners = google::protobuf::RepeatedPtrField<wire::Point>;

constexpr Length longest_length = limits::table_side_inches * inch;

void require_of_scenario(bool holds, std::string_view part) {
  require(holds, "The game's scenario is unsound, or past a limit, in its {}.", part);
}

bool is_length(Length length) {
  return length >= 0 && length <= longest_length;
}

// Scenery may overhang the table's edge.
bool is_near_the_table(const wire::Point& point) {
  return std::min(point.x(), point.y()) >= -longest_length && std::max(point.x(), point.y()) <= 2 * longest_length;
}

bool is_shape(const Corners& corners, int least) {
  return corners.size() >= least && corners.size() <= limits::terrain_points &&
         std::ranges::all_of(corners, is_near_the_table);
}

bool is_sound_feature(const wire::Feature& feature) {
  const bool is_line = feature.kind() <= wire::TERRAIN_KIND_ROAD;
  return wire::TerrainKind_IsValid(feature.kind()) && feature.kind() != wire::TERRAIN_KIND_UNSPECIFIED &&
         is_shape(feature.points(), is_line ? 2 : 3) && is_length(feature.height()) && is_length(feature.width());
}

void require_sound_areas(const wire::Table& table) {
  const auto is_area = [&](std::uint32_t id) { return id >= 1 && std::cmp_less_equal(id, table.areas_size()); };
  require_of_scenario(table.areas_size() <= limits::areas, "areas");

  std::uint32_t due = 1;
  for (const wire::Area& area : table.areas()) {
    require_of_scenario(area.id() == due++ && is_shape(area.outline().points(), 3) &&
                            is_near_the_table(area.centre()) && std::ranges::all_of(area.neighbours(), is_area),
                        "areas");
  }
}

void require_sound_table(const wire::Table& table) {
  require_of_scenario(
      std::min(table.width(), table.depth()) >= inch && is_length(std::max(table.width(), table.depth())), "table");

  int points = 0;
  for (const wire::Feature& feature : table.features()) {
    points += feature.points_size();
    require_of_scenario(is_sound_feature(feature) && points <= limits::terrain_points, "terrain");
  }

  constexpr int most_points = 1000;
  for (const wire::Objective& objective : table.objectives()) {
    require_of_scenario(
        is_shape(objective.outline().points(), 3) && objective.points() >= 0 && objective.points() <= most_points,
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
  require_of_scenario(force.troopers_size() <= limits::pieces_a_side && force.cards_size() <= limits::sequence_cards,
                      "forces");

  const std::size_t briefing_length = decode_utf8(force.secret_briefing()).value_or(U"").size();
  require_of_scenario(briefing_length <= limits::briefing_characters, "briefings");

  for (const state::Trooper& trooper : force.troopers()) {
    checked_line(trooper.name(), "A piece's name", limits::name_characters);
    require_of_scenario(trooper.team() <= limits::teams_a_side && trooper.cards() <= limits::cards_a_man &&
                            is_near_the_table(trooper.at()),
                        "forces");
  }
}

}  // namespace

void require_sound_scenario(const state::Scenario& scenario) {
  require_of_scenario(scenario.ByteSizeLong() <= limits::scenario_bytes, "size");
  require_of_scenario(scenario.sides_size() == rules::both_sides.size() && scenario.first_side() < 2, "sides");
  require_of_scenario(scenario.cards_size() <= limits::sequence_cards, "cards");

  checked_line(scenario.name(), "The scenario's name", limits::id_characters);
  checked_line(scenario.title(), "The scenario's title", limits::name_characters);
  require_sound_table(scenario.table());
  std::ranges::for_each(scenario.sides(), require_sound_force);

  for (const state::Scenario& table : scenario.tables()) {
    require_of_scenario(table.tables().empty() && !table.table().has_backdrop(), "tables");
    require_sound_scenario(table);
  }
}

}  // namespace sandtable::record
