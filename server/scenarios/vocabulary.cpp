#include "scenarios/vocabulary.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "rules/systems.hpp"
#include "scenarios/editor_kit.hpp"

namespace sandtable::scenarios {

const std::vector<KindOfTerrain>& kinds_of_terrain() {
  static const std::vector<KindOfTerrain> kinds{
      {.name = "low-wall", .kind = wire::TERRAIN_KIND_LOW_WALL, .is_line = true, .has_height = true},
      {.name = "hedge", .kind = wire::TERRAIN_KIND_HEDGE, .is_line = true, .has_height = true},
      {.name = "high-wall", .kind = wire::TERRAIN_KIND_HIGH_WALL, .is_line = true},
      {.name = "door", .kind = wire::TERRAIN_KIND_DOOR, .is_line = true},
      {.name = "window", .kind = wire::TERRAIN_KIND_WINDOW, .is_line = true},
      {.name = "road", .kind = wire::TERRAIN_KIND_ROAD, .is_line = true},
      {.name = "obstacle", .kind = wire::TERRAIN_KIND_OBSTACLE, .has_height = true},
      {.name = "building", .kind = wire::TERRAIN_KIND_BUILDING, .has_height = true},
      {.name = "hill", .kind = wire::TERRAIN_KIND_HILL, .has_height = true},
      {.name = "woods", .kind = wire::TERRAIN_KIND_WOODS, .has_height = true},
      {.name = "rough", .kind = wire::TERRAIN_KIND_ROUGH},
      {.name = "water", .kind = wire::TERRAIN_KIND_WATER},
  };
  return kinds;
}

const KindOfTerrain* terrain_of_kind(wire::TerrainKind kind) {
  const auto found = std::ranges::find(kinds_of_terrain(), kind, &KindOfTerrain::kind);
  return found == kinds_of_terrain().end() ? nullptr : &*found;
}

const std::vector<std::string>& ground_words() {
  static const std::vector<std::string> words{"grass", "sand", "sea"};
  return words;
}

const std::vector<std::string>& style_words() {
  static const std::vector<std::string> words{"tiles", "slates", "wheat", "furrows", "rocks", "craters"};
  return words;
}

const std::vector<std::string>& role_words() {
  static const std::vector<std::string> words{"beach",   "coast",  "hq",     "woods", "hill",
                                              "village", "fields", "desert", "isle"};
  return words;
}

std::vector<std::string> system_words() {
  std::vector<std::string> words;
  for (const rules::System* system : rules::all_systems()) {
    words.emplace_back(system->name);
  }
  return words;
}

const wire::SystemKit* likely_kit(std::string_view system) {
  const std::optional<std::string> name = nearest(as_keyword(system), system_words());
  return name ? &kit_of(*name) : nullptr;
}

std::string_view kind_key(const wire::SystemKit& kit) {
  return kit.piece() == "man" ? "weapon" : "type";
}

std::string without_outer_spaces(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00A0";
  const auto is_space = [](char letter) { return std::string_view(" \t\r\n").find(letter) != std::string_view::npos; };

  while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space))) {
    text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
  }
  while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space))) {
    text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
  }
  return std::string(text);
}

std::string as_keyword(std::string_view text) {
  std::string word = lower_case(without_outer_spaces(text));
  std::ranges::replace(word, ' ', '-');
  std::ranges::replace(word, '_', '-');
  return word;
}

std::string fit_to_show(std::string_view name, std::string_view if_empty) {
  const std::string quoted = in_quotes(name);
  return name.empty() ? std::string(if_empty) : quoted.substr(1, quoted.size() - 2);
}

}  // namespace sandtable::scenarios
