#include "rules/armour/numbers.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::armour {
namespace {

constexpr auto simon = rules::Source::simon;
constexpr auto ours = rules::Source::ours;

constexpr rules::Declarer::Range any_modifier{-100, 100};

void declare_type(rules::Declarer& rule, Numbers& numbers, Type type, const TypeNumbers& book, rules::Source source) {
  TypeNumbers& field = numbers.types.at(type - 1);
  const auto name = [&](const char* part) { return fmt::format("{}.{}", name_of(type).key, part); };
  const auto label = [&](const char* part) { return fmt::format("{}: {}", name_of(type).label, part); };
  rule.heading("Types of unit", {name_of(type).key});

  // The most IP, in the smallest parts, still fits the answers of one order.
  rule.number(field.impact_percentage, name("ip"), book.impact_percentage, {50, 300}, source,
              label("Impact Percentage"));
  rule.fixed_in_play();
  rule.length(field.move, name("move"), book.move, {inch, 30 * inch}, ours, label("move"));
  rule.length(field.range, name("range"), book.range, {4 * inch, 96 * inch}, ours, label("range"));
}

void declare_units(rules::Declarer& rule, Numbers& numbers) {
  declare_type(rule, numbers, Game::TYPE_HEAVY_TANKS, {180, 8 * inch, 24 * inch}, simon);
  declare_type(rule, numbers, Game::TYPE_MEDIUM_TANKS, {150, 10 * inch, 20 * inch}, ours);
  declare_type(rule, numbers, Game::TYPE_LIGHT_TANKS, {120, 14 * inch, 16 * inch}, ours);
  declare_type(rule, numbers, Game::TYPE_ANTI_TANK_GUNS, {120, 4 * inch, 24 * inch}, ours);
  declare_type(rule, numbers, Game::TYPE_INFANTRY, {100, 5 * inch, 10 * inch}, simon);
  rule.number(numbers.tokens, "unit.tokens", 3, {1, 5}, simon, "Tokens in a unit");
  rule.fixed_in_play();
}

void declare_fire(rules::Declarer& rule, Numbers& numbers) {
  auto& fire = numbers.fire;
  rule.choice(fire.method, "fire.method", method_keys(), simon, "Fire method");
  rule.fixed_in_play();
  rule.flag(fire.swath, "fire.swath", false, simon, "Swath fire: aim at a point, not a unit");
  rule.length(fire.swath_radius, "fire.swath-radius", 4 * inch, {inch, 24 * inch}, ours,
              "How far a swath reaches from its point");
}

void declare_impact(rules::Declarer& rule, Numbers& numbers) {
  auto& impact = numbers.impact;
  rule.number(impact.part_step, "impact.part-step", 10, {10, 50}, ours, "Parts are multiples of");
  rule.number(impact.largest_part, "impact.largest-part", 100, {50, 300}, ours, "The largest part");
  rule.number(impact.cover, "impact.cover", -10, any_modifier, ours, "Target in cover, for each part");
  rule.number(impact.hit_scores, "impact.hit", 1, {1, 3}, simon, "Hits scored by a roll within the part");
  rule.number(impact.severe_hit_scores, "impact.severe-hit", 2, {1, 5}, simon, "Hits scored by half the part or less");
  rule.number(impact.loss_a_hit, "impact.loss", 10, {1, 100}, simon, "IP lost to each hit");
  rule.number(impact.chance_a_marker, "impact.blow-up", 5, {0, 100}, ours,
              "Chance that a token blows up, for each damage marker");
}

void declare_incremental(rules::Declarer& rule, Numbers& numbers) {
  auto& incremental = numbers.incremental;
  rule.number(incremental.chance, "incremental.chance", 40, {0, 200}, simon, "Basic chance");
  rule.number(incremental.each_token, "incremental.each-token", 10, {0, 50}, simon, "Each token that fires");
  rule.number(incremental.cover, "incremental.cover", -10, any_modifier, ours, "Target in cover");
}

void declare_reaction(rules::Declarer& rule, Numbers& numbers) {
  auto& reaction = numbers.reaction;
  rule.number(reaction.reference, "reaction.reference", 100, {0, 200}, simon, "The level starts at");
  rule.number(reaction.fired_on, "reaction.fired-on", -30, {-100, 0}, simon, "Being fired on");
  rule.flag(reaction.modifiers, "reaction.modifiers", true, simon, "Cover and the two charts change the level");
  rule.number(reaction.cover, "reaction.cover", 10, any_modifier, simon, "Target in cover");
  rule.number(reaction.boxes, "reaction.boxes", 8, {1, 12}, simon, "Boxes on a chart");
  rule.fixed_in_play();
  rule.number(reaction.box_step, "reaction.box-step", 3, {1, 8}, simon, "The boxes go up in steps of");
  rule.number(reaction.shaken_boxes, "reaction.shaken-boxes", 1, {1, 12}, simon,
              "Boxes crossed by a roll over half the level");
  rule.number(reaction.failed_boxes, "reaction.failed-boxes", 3, {1, 12}, simon,
              "Boxes crossed by a roll over the level");
  rule.number(reaction.failed_tokens, "reaction.failed-tokens", 1, {0, 5}, simon,
              "Tokens lost to a roll over the level");
}

}  // namespace

Type find_type(std::string_view key) {
  std::vector<std::string> keys;
  for (const TypeName& name : type_names) {
    if (name.key == lower_case(key)) {
      return name.type;
    }
    keys.emplace_back(name.key);
  }
  refuse("There is no type of unit {} in these rules. {}", in_quotes(key), suggestion(key, keys));
}

std::vector<std::string> method_keys() {
  return {"impact", "incremental", "reaction"};
}

void declare_numbers(rules::Declarer& rule, Numbers& numbers) {
  rule.heading("Firing", {"fire"});
  rule.heading("The impact method", {"impact"});
  rule.heading("The incremental method", {"incremental"});
  rule.heading("The reaction method", {"reaction"});
  rule.heading("Every unit", {"unit"});

  declare_fire(rule, numbers);
  declare_impact(rule, numbers);
  declare_incremental(rule, numbers);
  declare_reaction(rule, numbers);
  declare_units(rule, numbers);
  skirmish::declare_field_of_units(rule, numbers.field, 6);
}

std::vector<rules::Preset> presets() {
  return {
      {"impact",
       "Impact",
       "Jeff Wiltrout's method: split a unit's Impact Percentage over as many rolls as you dare.",
       {}},
      {"incremental",
       "Incremental",
       "Simon's Modern Gamery Rules: one roll, with a better chance for each token that fires.",
       {{"fire.method", "incremental"}}},
      {"reaction",
       "Reaction",
       "Simon's answer to Wiltrout: the target tests its nerve, and crosses boxes off a chart.",
       {{"fire.method", "reaction"}}},
      {"single-factor",
       "Single factor",
       "Terry Sirk's proposal: the reaction test at a flat 70, whatever state either unit is in.",
       {{"fire.method", "reaction"}, {"reaction.modifiers", "false"}}},
      {"swath",
       "Swath fire",
       "The impact method, aimed at a stretch of ground: the dice choose which unit each part falls on.",
       {{"fire.swath", "true"}}},
  };
}

}  // namespace sandtable::armour
