#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "scenarios/surprise_kinds.hpp"
#include "scenarios/surprise_land.hpp"

namespace sandtable::scenarios::surprises {
namespace {

constexpr int beaches_on_island = 6;
constexpr std::size_t hqs_on_beaches = 2;

// The steps to each HQ from all six beaches, added up. It is this that makes the invasion a close thing, and it is
// much as on the shipped island.
constexpr std::array steps_to_hqs{11, 11, 14, 14, 16, 20, 25, 27, 29, 34, 41};

// A stretch of the coast around one end of the island, so that the rest lies deep behind it.
std::vector<int> choose_beaches(Luck& luck, const wire::Table& table, const std::vector<int>& coast) {
  const Point end{luck.between(0, 1) * table.width(), luck.between(0, table.depth())};
  const auto nearest_to_end = std::ranges::min_element(
      coast, {}, [&](int index) { return distance_squared(from_wire(table.areas(index).centre()), end); });
  const int first = static_cast<int>(nearest_to_end - coast.begin()) - luck.between(1, beaches_on_island - 2);

  std::vector<int> beaches;
  beaches.reserve(beaches_on_island);
  for (int along_coast = 0; along_coast < beaches_on_island; ++along_coast) {
    beaches.push_back(coast[(first + along_coast + std::ssize(coast)) % std::ssize(coast)]);
  }
  return beaches;
}

// Each is as near to its distance as can be, and if possible next to no other.
std::vector<int> choose_hqs(Luck& luck, const wire::Table& table, const std::vector<int>& beaches) {
  std::vector<int> inland(table.areas_size());
  for (const int beach : beaches) {
    std::ranges::transform(inland, steps_from(table, {beach}), inland.begin(), std::plus());
  }

  std::vector<int> hqs;
  for (const int wanted : steps_to_hqs) {
    const std::vector<int> from_hq = steps_from(table, hqs);
    std::vector<std::pair<int, int>> faults;
    for (int index = 0; index < table.areas_size(); ++index) {
      const bool is_beach = std::ranges::count(beaches, index) > 0;
      if (from_hq[index] != 0 && is_beach == (hqs.size() < hqs_on_beaches)) {
        const int fault = 25 * std::abs(inland[index] - wanted) + (from_hq[index] == 1 ? 50 : 0);
        faults.emplace_back(fault + luck.between(0, 30), index);
      }
    }
    hqs.push_back(std::ranges::min(faults).second);
  }
  return hqs;
}

std::string quarter_of(const wire::Table& table, const std::vector<int>& areas) {
  Points centres;
  for (const int index : areas) {
    centres.push_back(from_wire(table.areas(index).centre()));
  }

  const Point off_centre = middle_of(centres) - Point{table.width() / 2, table.depth() / 2};
  const std::string_view north_or_south = off_centre.y < -5 * inch ? "north-" : off_centre.y > 5 * inch ? "south-" : "";
  return fmt::format("{}{}", north_or_south, off_centre.x < 0 ? "west" : "east");
}

}  // namespace

void make_island(Luck& luck, wire::Draft& draft) {
  wire::Table& table = *draft.mutable_table();
  const std::vector<int> coast = raise_land(luck, {{66 * inch, 43 * inch}, luck.between(36, 42)}, table);
  const std::vector<int> beaches = choose_beaches(luck, table, coast);
  const std::vector<int> hqs = choose_hqs(luck, table, beaches);
  lay_roads(luck, hqs, table);

  Names unused = namesakes();
  draft.set_title(fmt::format("{} Island", luck.take(unused)));

  for (int index = 0; index < table.areas_size(); ++index) {
    const auto among = [&](const std::vector<int>& some) { return std::ranges::count(some, index) > 0; };
    wire::Area& area = *table.mutable_areas(index);

    Names paints{"", "woods", "woods", "hill", "hill", "fields"};
    if (among(coast)) {
      area.add_roles(among(beaches) ? "beach" : "coast");
      paints = {"", "", "woods"};
    }
    if (among(hqs)) {
      area.add_roles("hq");
      paints = {"", "village", "village"};
    }
    paint_and_name(luck, among(beaches) ? "" : luck.pick(paints), unused, area);
  }

  draft.mutable_sides(0)->set_name("Grey");
  draft.mutable_sides(0)->set_divisions(12);
  draft.mutable_sides(1)->set_name("Brown");
  draft.mutable_sides(1)->set_divisions(8);

  const std::string quarter = quarter_of(table, beaches);
  draft.set_summary(fmt::format("Land in the {}, and take six HQs", quarter));
  draft.set_briefing(fmt::format(
      "Grey has twelve divisions off {}, and lands them on the six beaches of its {} coast, from {} to {}. He wins by "
      "taking six of Brown's eleven headquarters (HQs).\n\nBrown has eight divisions, and brings them out in any HQ "
      "that still stands. He wins by holding out until the last turn ends, or by destroying the invaders.",
      draft.title(), quarter, table.areas(beaches.front()).name(), table.areas(beaches.back()).name()));
}

}  // namespace sandtable::scenarios::surprises
