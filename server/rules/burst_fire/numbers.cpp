#include "rules/burst_fire/numbers.hpp"

namespace sandtable::burst_fire {
namespace {

constexpr auto simon = rules::Source::simon;
constexpr auto ours = rules::Source::ours;

constexpr rules::Declarer::Range any_modifier{-100, 100};
constexpr rules::Declarer::Range any_percentage{0, 100};

void declare_men(rules::Declarer& rule, Numbers& numbers) {
  rule.number(numbers.man.loss_points, "man.lp", 20, {1, 100}, simon, "Loss Points");
  rule.fixed_in_play();
  rule.number(numbers.man.actions, "man.actions", 2, {1, 4}, simon, "Actions in an activation");

  auto& move = numbers.move;
  rule.length(move.standing, "move.standing", 500, {50, 2000}, ours, "A move, standing");
  rule.length(move.kneeling, "move.kneeling", 300, {50, 2000}, ours, "A move, kneeling");
  rule.length(move.prone, "move.prone", 200, {50, 2000}, ours, "A move, prone");
}

void declare_fire(rules::Declarer& rule, Numbers& numbers) {
  rule.number(numbers.bursts[0], "burst.short", 50, {1, 100}, simon, "A short burst");
  rule.number(numbers.bursts[1], "burst.medium", 60, {1, 100}, simon, "A medium burst");
  rule.number(numbers.bursts[2], "burst.long", 70, {1, 100}, simon, "A long burst");

  auto& shot = numbers.shot;
  rule.number(shot.chance, "shot.chance", 20, {0, 200}, simon, "Basic chance");
  rule.number(shot.cover, "shot.cover", -10, any_modifier, simon, "Target is in cover");
  rule.number(shot.moves, "shot.firer-moves", -30, any_modifier, simon, "Firer moves in this activation");

  rule.number(shot.range_band, "shot.range-band", 10, {1, 50}, ours, "Inches in a band of range");
  rule.number(shot.each_band, "shot.each-band", 0, any_modifier, ours, "Each whole band of range");
  rule.number(shot.weapon[0], "shot.rifle", 0, any_modifier, ours, "Firer has a rifle");
  rule.number(shot.weapon[1], "shot.smg", 0, any_modifier, ours, "Firer has an SMG");
  rule.number(shot.weapon[2], "shot.lmg", 0, any_modifier, ours, "Firer has an LMG");
  rule.number(shot.firer.kneeling, "shot.firer-kneeling", 0, any_modifier, ours, "Firer is kneeling");
  rule.number(shot.firer.prone, "shot.firer-prone", 0, any_modifier, ours, "Firer is prone");
  rule.number(shot.target.kneeling, "shot.target-kneeling", 0, any_modifier, ours, "Target is kneeling");
  rule.number(shot.target.prone, "shot.target-prone", 0, any_modifier, ours, "Target is prone or down");
}

void declare_hits(rules::Declarer& rule, Numbers& numbers) {
  rule.number(numbers.hit.loss, "hit.lp", 1, {1, 100}, simon, "LP crossed off by any hit");
  rule.number(numbers.hit.burst_a_point, "hit.burst-a-point", 10, {1, 100}, simon, "One more LP for this much burst");

  auto& reaction = numbers.reaction;
  rule.number(reaction.level, "reaction.level", 50, {0, 200}, simon, "Reaction test, before the LP lost");
  rule.length(reaction.fall_back, "reaction.fall-back", 1000, {0, 3000}, simon, "How far a man falls back");
  rule.number(reaction.recovery, "reaction.recovery", 70, any_percentage, simon, "Chance to recover");

  rule.number(numbers.withdrawal.loss, "withdrawal.lp", 18, {1, 100}, ours, "LP lost before a man may withdraw");
  rule.length(numbers.withdrawal.move, "withdrawal.move", 1000, {100, 3000}, simon, "How far he pulls back");
}

}  // namespace

void declare_numbers(rules::Declarer& rule, Numbers& numbers) {
  rule.heading("Firing", {"burst", "shot"});
  rule.heading("Each man", {"man", "move"});
  rule.heading("Hits, reaction and withdrawal", {"hit", "reaction", "withdrawal"});

  declare_fire(rule, numbers);
  declare_men(rule, numbers);
  declare_hits(rule, numbers);
  rule.heading("The deck", {"together"});
  rule.flag(numbers.together, "together", false, ours, "One card a side, on which all its squads act at once");
  skirmish::declare_field(rule, numbers.field, 10);
}

std::vector<rules::Preset> presets() {
  return {{"as-played", "As played", "The rules of the 2002 article: only the burst, cover and moving count.", {}}};
}

}  // namespace sandtable::burst_fire
