#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "rules/skirmish/battlefield.hpp"
#include "state/armour.pb.h"

namespace sandtable::armour {

using Game = state::Armour;
using Type = Game::Type;

struct TypeName {
  Type type;

  // In a scenario, and in the names of its house rules.
  std::string_view key;
  std::string_view label;

  // Names its art.
  std::string_view art;
};

inline constexpr std::array<TypeName, 5> type_names{{
    {Game::TYPE_HEAVY_TANKS, "heavy-tanks", "Heavy tanks", "tank-heavy"},
    {Game::TYPE_MEDIUM_TANKS, "medium-tanks", "Medium tanks", "tank-medium"},
    {Game::TYPE_LIGHT_TANKS, "light-tanks", "Light tanks", "tank-light"},
    {Game::TYPE_ANTI_TANK_GUNS, "anti-tank-guns", "Anti-tank guns", "anti-tank-gun"},
    {Game::TYPE_INFANTRY, "infantry", "Infantry", "infantry"},
}};

inline const TypeName& name_of(Type type) {
  return type_names.at(type - 1);
}

inline bool is_vehicle(Type type) {
  return type != Game::TYPE_INFANTRY;
}

// Refuses an unknown key.
Type find_type(std::string_view key);

// In the order of `method_keys`.
enum class Method { impact, incremental, reaction };

std::vector<std::string> method_keys();

struct TypeNumbers {
  int impact_percentage = 0;
  Length move = 0;
  Length range = 0;
};

// The house rules.
struct Numbers {
  skirmish::FieldNumbers field;
  int tokens = 0;
  std::array<TypeNumbers, type_names.size()> types;

  struct {
    int method = 0;
    bool swath = false;
    Length swath_radius = 0;
  } fire;

  struct {
    int chance = 0;
    int each_token = 0;
    int cover = 0;
  } incremental;

  struct {
    int part_step = 0;
    int largest_part = 0;
    int cover = 0;
    int hit_scores = 0;
    int severe_hit_scores = 0;
    int loss_a_hit = 0;
    int chance_a_marker = 0;
  } impact;

  struct {
    int reference = 0;
    int fired_on = 0;
    bool modifiers = false;
    int cover = 0;
    int boxes = 0;
    int box_step = 0;
    int shaken_boxes = 0;
    int failed_boxes = 0;
    int failed_tokens = 0;
  } reaction;

  const TypeNumbers& of(Type type) const { return types.at(type - 1); }
  Method method() const { return static_cast<Method>(fire.method); }
};

void declare_numbers(rules::Declarer& rule, Numbers& numbers);

std::vector<rules::Preset> presets();

}  // namespace sandtable::armour
