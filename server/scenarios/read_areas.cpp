#include "scenarios/read_areas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "scenarios/read_table.hpp"

namespace sandtable::scenarios {
namespace {

wire::Area read_area(const Section& section) {
  const std::vector<std::string> roles{"beach", "coast", "hq", "woods", "hill", "village", "fields", "desert", "isle"};

  wire::Area area;
  area.set_name(section.line("name", limits::name_characters));
  *area.mutable_centre() = to_wire(section.point("at"));
  *area.mutable_outline() = read_outline(section, "points");
  if (area.outline().points_size() > limits::corners_of_area) {
    section.refuse("points", fmt::format("An area can have {} corners at most.", limits::corners_of_area));
  }

  for (const std::size_t index : section.some_of("is", roles)) {
    area.add_roles(roles[index]);
  }
  return area;
}

// A border that only one of its areas names is more likely a slip than a wish.
void check_borders(const Section& section, const wire::Area& area, const wire::Table& table) {
  for (const std::uint32_t id : area.neighbours()) {
    const wire::Area& neighbour = table.areas(static_cast<int>(id) - 1);
    if (id == area.id()) {
      section.refuse("next_to", "An area cannot be next to itself.");
    }
    if (std::ranges::count(neighbour.neighbours(), area.id()) == 0) {
      section.refuse("next_to", fmt::format("{0} is next to {1}, so {1} must list it too.", in_quotes(area.name()),
                                            in_quotes(neighbour.name())));
    }
  }
}

}  // namespace

void read_areas(const std::vector<Section>& sections, wire::Table& table) {
  if (std::ssize(sections) > limits::areas) {
    sections.back().refuse("name", fmt::format("A map can have {} areas at most.", limits::areas));
  }

  std::vector<std::string> names;
  for (const Section& section : sections) {
    wire::Area& area = *table.add_areas() = read_area(section);
    area.set_id(table.areas_size());
    if (std::ranges::count(names, lower_case(area.name()), lower_case) > 0) {
      section.refuse("name", fmt::format("Two areas are named {}.", in_quotes(area.name())));
    }
    names.push_back(area.name());
  }

  for (int index = 0; index < table.areas_size(); ++index) {
    for (const std::size_t neighbour : sections[index].some_of("next_to", names)) {
      table.mutable_areas(index)->add_neighbours(neighbour + 1);
    }
  }
  for (int index = 0; index < table.areas_size(); ++index) {
    check_borders(sections[index], table.areas(index), table);
  }
}

}  // namespace sandtable::scenarios
