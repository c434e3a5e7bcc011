#include <fmt/format.h>

#include <map>
#include <set>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "rules/core/audience.hpp"
#include "rules/terrain/ground.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/library.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

Where where_area_is(const wire::Table& table, int index) {
  const wire::Area& area = table.areas(index);
  return Where{wire::SUBJECT_KIND_AREA, index}.marked_at(
      area.has_centre() ? area.centre() : middle_of_outline(area.outline().points()));
}

bool is_area_id(const wire::Table& table, std::uint32_t id) {
  return id >= 1 && id <= static_cast<std::uint32_t>(table.areas_size());
}

std::string area_called(const wire::Table& table, int index) {
  return fit_to_show(table.areas(index).name(), fmt::format("Area {}", index + 1));
}

// A border that only one of its areas names is more likely a slip than a wish.
void check_borders(const wire::Table& table, int index, Findings& found) {
  const Where where = where_area_is(table, index).with_key("next_to");
  const std::string called = area_called(table, index);

  for (const std::uint32_t id : table.areas(index).neighbours()) {
    if (!is_area_id(table, id)) {
      found.error(where, fmt::format("{} is linked to an area that is not there.", called), "Take out the link.");
      return;
    }

    const int other = static_cast<int>(id) - 1;
    if (other == index) {
      found.error(where, fmt::format("{} cannot be next to itself.", called), "Take out the link.");
    } else if (!std::ranges::binary_search(table.areas(other).neighbours(), static_cast<std::uint32_t>(index) + 1)) {
      found.error(where, fmt::format("{0} is next to {1}, so {1} must list it too.", called, area_called(table, other)),
                  "Link them both ways, or neither.");
    }
  }
}

void check_area_form(const wire::Table& table, int index, Findings& found) {
  const wire::Area& area = table.areas(index);
  const Where where = where_area_is(table, index);
  const std::string called = area_called(table, index);

  found.check_name(where, "An area", area.name());
  if (area.id() != static_cast<std::uint32_t>(index) + 1) {
    found.error(where, fmt::format("{} is numbered out of order.", called), "Number the areas from 1.");
  }
  if (!area.has_centre() || !is_near_the_table(area.centre())) {
    found.error(where.with_key("at"), fmt::format("{} has no place for pieces to stand.", called),
                "Give a point inside it.");
  }
  check_points(where.with_key("points"), called, area.outline().points(), 3, found);
  for (const std::string& role : area.roles()) {
    found.check_word(where.with_key("is"), called, role, role_words());
  }
  check_borders(table, index, found);
}

void check_regions_form(const wire::Draft& draft, Findings& found) {
  const wire::Table& table = draft.table();
  const std::vector<std::string> tables = table_names();

  for (int index = 0; index < table.areas_size(); ++index) {
    const Where where = where_area_is(table, index);
    const std::string called = area_called(table, index);

    found.check_word(where.with_key("table"), "The table of " + called, draft.region_tables(index), tables);
    found.check_number(where.with_key("victory_points"), "The worth of " + called, table.areas(index).points(), 0,
                       limits::region_points);
    if (table.areas(index).base_of() > 1) {
      found.error(where, fmt::format("{} is the base of neither side.", called), "Choose the bases again.");
    }
  }
}

// For each area, the index of the first that it is joined to, by links in either direction.
std::vector<int> landmasses_of(const wire::Table& table) {
  std::vector<int> first(table.areas_size());
  for (int index = 0; index < table.areas_size(); ++index) {
    first[index] = index;
  }

  for (int index = 0; index < table.areas_size(); ++index) {
    for (const std::uint32_t id : table.areas(index).neighbours()) {
      if (is_area_id(table, id) && first[index] != first[id - 1]) {
        const int kept = std::min(first[index], first[id - 1]);
        const int merged = std::max(first[index], first[id - 1]);
        std::ranges::replace(first, merged, kept);
      }
    }
  }
  return first;
}

// What is cut off is whatever is not part of the largest landmass.
void check_map_is_whole(const wire::Table& table, Findings& found) {
  const std::vector<int> first = landmasses_of(table);
  const int mainland = std::ranges::max(first, {}, [&](int each) { return std::ranges::count(first, each); });

  for (int index = 0; index < table.areas_size(); ++index) {
    const wire::Area& area = table.areas(index);
    const std::string called = area_called(table, index);

    if (first[index] == index && index != mainland) {
      found.error(where_area_is(table, index).with_key("next_to"),
                  fmt::format("There is no way over land from {} to {}.", area_called(table, mainland), called),
                  fmt::format("Link {} to a neighbour.", called));
    }
    if (is_sound_outline(area.outline().points()) && area.has_centre() && is_near_the_table(area.centre()) &&
        !terrain::contains(area.outline(), from_wire(area.centre()))) {
      found.warn(where_area_is(table, index).with_key("at"),
                 fmt::format("Pieces in {} would be drawn outside it.", called), "Move the place where they stand.");
    }
  }
}

// Gives the side's base, or 0.
std::uint32_t check_base(const wire::Draft& draft, rules::Side side, Findings& found) {
  std::vector<std::uint32_t> bases;
  for (int index = 0; index < draft.table().areas_size(); ++index) {
    if (const wire::Area& area = draft.table().areas(index); area.has_base_of() && area.base_of() == side) {
      bases.push_back(index + 1);
    }
  }

  if (bases.size() != 1) {
    found.error(Where::of_side(side).with_key("base"),
                fmt::format("{} has {}.", fit_to_show(draft.sides(static_cast<int>(side)).name(), "A side"),
                            bases.empty() ? "no base" : "more than one base"),
                "Make one region its base.");
  }
  return bases.empty() ? 0 : bases.front();
}

// A region belongs to the side whose base it is, or else to the first with a force in it.
void check_musters(const wire::Draft& draft, rules::Side side, int most_in_region,
                   std::map<std::uint32_t, rules::Side>& owners, Findings& found) {
  const wire::DraftSide& army = draft.sides(static_cast<int>(side));
  if (army.pieces().empty()) {
    found.error(Where::of_side(side).with_key("forces"),
                fmt::format("{} has no forces.", fit_to_show(army.name(), "A side")), "Add at least one.");
  }

  std::map<std::uint32_t, int> forces_in;
  for (int index = 0; index < army.pieces_size(); ++index) {
    const std::uint32_t region = army.pieces(index).area();
    const std::string called = fit_to_show(army.pieces(index).name(), "A force");
    const Where where{wire::SUBJECT_KIND_PIECE, index, side, "region"};
    if (!is_area_id(draft.table(), region)) {
      found.error(where, fmt::format("{} has no region to start in.", called), "Choose one.");
      continue;
    }

    const int place = static_cast<int>(region) - 1;
    const bool is_enemys = owners.try_emplace(region, side).first->second != side;
    if (is_enemys || ++forces_in[region] > most_in_region) {
      found.error(where.marked_at(draft.table().areas(place).centre()),
                  fmt::format("{} cannot start in {}, which is {}.", called, area_called(draft.table(), place),
                              is_enemys ? "the enemy's" : "full"),
                  "Choose another region.");
    }
  }
}

}  // namespace

void check_areas_form(const wire::Draft& draft, const wire::SystemKit& kit, Findings& found) {
  const wire::Table& table = draft.table();
  if (kit.layout() == wire::LAYOUT_FREE_TABLE) {
    if (!table.areas().empty()) {
      found.error(where_area_is(table, 0),
                  fmt::format("{} is played on a free table, which has no areas.", kit.title()), "Take them out.");
    }
    return;
  }

  if (!table.objectives().empty()) {
    found.error({wire::SUBJECT_KIND_OBJECTIVE}, "Only a free table has objectives.", "Take them out.");
  }
  for (const wire::Zone& zone : table.zones()) {
    found.error({wire::SUBJECT_KIND_ZONE, 0, zone.side(), "zone"}, "Only a free table has set-up zones.",
                "Take it out.");
  }

  std::set<std::string> names;
  for (int index = 0; index < table.areas_size(); ++index) {
    const std::string& name = table.areas(index).name();
    if (!name.empty() && !names.insert(lower_case(name)).second) {
      found.error(where_area_is(table, index).with_key("name"), fmt::format("Two areas are named {}.", in_quotes(name)),
                  "Rename one of them.");
    }
    check_area_form(table, index, found);
  }
  if (kit.layout() == wire::LAYOUT_REGIONS) {
    check_regions_form(draft, found);
  }
}

void check_island(const wire::Draft& draft, Findings& found) {
  const wire::Table& table = draft.table();
  const Where map = Where{}.with_key("area");
  if (table.areas_size() < 2) {
    found.error(map, "An island needs 2 areas or more.", "Add some.");
    return;
  }

  const auto has_role = [&](std::string_view role) {
    return std::ranges::any_of(table.areas(),
                               [&](const wire::Area& area) { return std::ranges::count(area.roles(), role) > 0; });
  };
  if (!has_role("beach")) {
    found.error(map, "The island has no beach, so the invader cannot land.", "Make an area on the coast a beach.");
  }
  if (!has_role("hq")) {
    found.error(map, "The island has no HQ, so there is nothing to fight for.", "Make an area an HQ.");
  }
  check_map_is_whole(table, found);
}

void check_campaign(const wire::Draft& draft, const rules::HouseValues& values, Findings& found) {
  if (draft.table().areas_size() < 2) {
    found.error(Where{}.with_key("region"), "A campaign needs 2 regions or more.", "Add some.");
    return;
  }
  check_map_is_whole(draft.table(), found);

  std::map<std::uint32_t, rules::Side> owners;
  for (const rules::Side side : rules::both_sides) {
    owners[check_base(draft, side, found)] = side;
  }
  for (const rules::Side side : rules::both_sides) {
    check_musters(draft, side, values.get("force.in-region"), owners, found);
  }
}

}  // namespace sandtable::scenarios
