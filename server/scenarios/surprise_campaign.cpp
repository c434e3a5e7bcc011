#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "rules/systems.hpp"
#include "scenarios/surprise_kinds.hpp"
#include "scenarios/surprise_land.hpp"

namespace sandtable::scenarios::surprises {
namespace {

// A shipped table, and how a region that has it is painted.
struct Country {
  std::string table;
  std::string paint;
};

// Twin regions are fought over under the same rules, and so are worth the same to each side.
struct TwinCountries {
  std::string system;
  std::vector<Country> countries;
};

std::vector<TwinCountries> countries_between_bases() {
  return {{"burst-fire", {{"keepers-lodge", "woods"}, {"standing-stones", "hill"}}},
          {"burst-fire", {{"mill-bridge", "fields"}, {"standing-stones", "hill"}}},
          {"snap-shot", {{"sawmill", "woods"}, {"home-farm", "fields"}}},
          {"snap-shot", {{"crossroads", "fields"}, {"sawmill", "woods"}}},
          {"armour", {{"tank-country", "desert"}, {"salt-pans", "desert"}}},
          {"burst-fire", {{"mill-bridge", "fields"}, {"keepers-lodge", "woods"}}}};
}

int twin_of(int index) {
  return index % 2 == 1 ? index + 1 : index - 1;
}

// The westernmost of those that are furthest from the middle.
int western_base(const wire::Table& table) {
  const std::vector<int> steps = steps_from(table, {0});
  const auto rank = [&](int index) { return std::pair(-steps[index], table.areas(index).centre().x()); };

  int base = 1;
  for (int index = 2; index < table.areas_size(); ++index) {
    base = rank(index) < rank(base) ? index : base;
  }
  return base;
}

void settle_regions(Luck& luck, const std::array<int, 2>& bases, wire::Draft& draft) {
  wire::Table& table = *draft.mutable_table();
  const std::vector<int> from_base = steps_from(table, {bases[0], bases[1]});
  Names unused = namesakes();

  const auto settle = [&](int index, const std::string& system, const Country& country, int points) {
    wire::Area& region = *table.mutable_areas(index);
    paint_and_name(luck, country.paint, unused, region);
    region.set_points(points);
    region.set_caption(std::string(rules::find_system(system).title));
    draft.add_region_tables(country.table);
  };

  settle(0, "fire-teams", {"khril", "village"}, 3);
  std::vector<TwinCountries> left = countries_between_bases();
  for (int index = 1; index < table.areas_size(); index += 2) {
    const Country town{"market-town", "village"};
    const TwinCountries twins = from_base[index] == 0 ? TwinCountries{"fire-teams", {town, town}} : luck.take(left);
    const std::vector<Country> countries = luck.shuffled(twins.countries);
    const int points = from_base[index] == 0 ? 2 : from_base[index] == 1 ? 1 : luck.between(2, 3);

    settle(index, twins.system, countries[0], points);
    settle(index + 1, twins.system, countries[1], points);
  }
}

// Two forces in the base, and two in each of two regions next to it.
void raise_forces(Luck& luck, int base, wire::Draft& draft) {
  const auto& neighbours = draft.table().areas(base).neighbours();
  const std::vector<std::uint32_t> next =
      luck.shuffled(std::vector<std::uint32_t>(neighbours.begin(), neighbours.end()));
  const std::array camps{base, static_cast<int>(next.at(0)) - 1, static_cast<int>(next.at(1)) - 1};
  const Names types = luck.shuffled(
      Names{"heavy-tanks", "heavy-tanks", "medium-tanks", "light-tanks", "anti-tank-guns", "anti-tank-guns"});

  for (const std::uint32_t side : {0U, 1U}) {
    wire::DraftSide& army = *draft.mutable_sides(static_cast<int>(side));
    army.set_name(side == 0 ? "Blue" : "Red");
    Names names = regiments(side);

    for (std::size_t index = 0; index < types.size(); ++index) {
      const int camp = camps.at(index / 2);
      wire::DraftPiece& force = *army.add_pieces();
      force.set_name(luck.take(names));
      force.set_kind(types[index]);
      force.set_area((side == 0 ? camp : twin_of(camp)) + 1);
    }
  }
}

}  // namespace

void make_campaign(Luck& luck, wire::Draft& draft) {
  wire::Table& table = *draft.mutable_table();
  raise_land(luck, {{72 * inch, 46 * inch}, luck.pick(std::vector{11, 13, 13, 15}), 4, true}, table);

  const int base = western_base(table);
  const std::array bases{base, twin_of(base)};
  table.mutable_areas(bases[0])->set_base_of(0);
  table.mutable_areas(bases[1])->set_base_of(1);
  settle_regions(luck, bases, draft);
  raise_forces(luck, base, draft);

  const int town = luck.between(1, table.areas_size() - 1);
  lay_roads(luck, {0, bases[0], bases[1], town, twin_of(town)}, table);

  const std::string middle = village_name(luck);
  table.mutable_areas(0)->set_name(middle);
  draft.set_title(fmt::format("The Road to {}", middle));
  draft.set_summary(fmt::format("Six forces a side fight for {} regions", table.areas_size()));
  draft.set_briefing(fmt::format(
      "Blue marches from {} and Red from {}, and {} lies between them. Each turn, both sides secretly order every "
      "force "
      "to march, hold or refit. Where enemies meet there is a battle, under that region's rules.\n\nTake the enemy's "
      "base to win at once. Otherwise the side whose regions are worth more wins after the last turn.",
      table.areas(bases[0]).name(), table.areas(bases[1]).name(), middle));
}

}  // namespace sandtable::scenarios::surprises
