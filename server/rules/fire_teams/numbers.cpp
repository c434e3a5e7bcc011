#include "rules/fire_teams/numbers.hpp"

namespace sandtable::fire_teams {
namespace {

constexpr auto simon = rules::Source::simon;
constexpr auto ours = rules::Source::ours;

constexpr rules::Declarer::Range any_modifier{-100, 100};
constexpr rules::Declarer::Range any_percentage{0, 100};

void declare_men(rules::Declarer& rule, Numbers& numbers) {
  auto& man = numbers.man;
  rule.number(man.combat_efficiency, "man.ce", 100, {10, 500}, simon, "Combat Efficiency at the start");
  rule.fixed_in_play();
  rule.number(man.spare_clips, "man.spare-clips", 1, {0, 9}, simon, "Spare clips");
  rule.fixed_in_play();
  rule.number(man.grenades, "man.grenades", 3, {0, 9}, simon, "Grenades");
  rule.fixed_in_play();
  rule.number(man.actions, "man.actions", 2, {1, 4}, simon, "Actions in an activation");

  auto& move = numbers.move;
  rule.length(move.standing, "move.standing", 500, {50, 2000}, simon, "A move, standing");
  rule.length(move.kneeling, "move.kneeling", 300, {50, 2000}, ours, "A move, kneeling");
  rule.length(move.prone, "move.prone", 200, {50, 2000}, ours, "A move, prone");

  auto& deck = numbers.deck;
  rule.number(deck.cards_a_team, "deck.cards-a-team", 3, {1, 9}, simon, "Cards for each team");
  rule.number(deck.no_action_cards, "deck.no-action", 2, {0, 9}, simon, "\"No action\" cards");
  rule.number(deck.drawn, "deck.drawn", 2, {1, 5}, simon, "Cards drawn in a phase");
  rule.flag(deck.free_reaction, "deck.free-reaction", true, simon, "The other side reacts with one team");
  rule.flag(deck.together, "together", false, ours, "The teams drawn act at once");
}

void declare_weapons(rules::Declarer& rule, Numbers& numbers) {
  auto& [rifle, smg, lmg] = numbers.weapons;
  rule.number(rifle.chance, "rifle.chance", 80, {0, 200}, simon, "Rifle: basic chance");
  rule.number(rifle.clip, "rifle.clip", 10, {1, 200}, simon, "Rifle: rounds in a clip");
  rule.number(smg.chance, "smg.chance", 60, {0, 200}, simon, "SMG: basic chance");
  rule.number(smg.clip, "smg.clip", 25, {1, 200}, simon, "SMG: rounds in a clip");
  rule.flag(smg.sprays, "smg.sprays", false, ours, "SMG: may spray");
  rule.number(lmg.chance, "lmg.chance", 100, {0, 200}, simon, "LMG: basic chance");
  rule.number(lmg.clip, "lmg.clip", 50, {1, 200}, simon, "LMG: rounds in a clip");
  rule.flag(lmg.sprays, "lmg.sprays", true, simon, "LMG: may spray");
}

void declare_fire(rules::Declarer& rule, Numbers& numbers) {
  auto& shot = numbers.shot;
  rule.number(shot.range_band, "shot.range-band", 10, {1, 50}, simon, "Range is rounded down to a multiple of");
  rule.number(shot.each_round, "shot.each-round", 3, {0, 20}, simon, "Each round fired");
  rule.number(shot.firer.prone, "shot.firer-prone", 10, any_modifier, simon, "Firer is prone");
  rule.number(shot.firer.kneeling, "shot.firer-kneeling", 5, any_modifier, ours, "Firer is kneeling");
  rule.number(shot.moved, "shot.firer-moved", -10, any_modifier, ours, "Firer has moved");
  rule.number(shot.rested, "shot.rested", 5, any_modifier, simon, "Weapon is rested");
  rule.number(shot.target.prone, "shot.target-prone", -10, any_modifier, simon, "Target is prone or down");
  rule.number(shot.target.kneeling, "shot.target-kneeling", -5, any_modifier, ours, "Target is kneeling");
  rule.number(shot.cover, "shot.cover", -10, any_modifier, simon, "Target is in cover");

  auto& spray = numbers.spray;
  rule.number(spray.least_rounds, "spray.least-rounds", 2, {1, 10}, simon, "Fewest rounds into each inch");
  rule.number(spray.arc, "spray.arc", 45, {5, 180}, ours, "Widest sweep, in degrees");
  rule.length(spray.margin, "spray.margin", 100, {0, 500}, ours, "A target is within this of the line");
}

void declare_injury(rules::Declarer& rule, Numbers& numbers) {
  auto& injury = numbers.injury;
  rule.flag(injury.doubles_kill, "injury.doubles-kill", true, simon, "Doubles kill outright");
  rule.number(injury.bands.low, "injury.heavy-up-to", 32, any_percentage, simon, "A heavy wound: rolls up to");
  rule.number(injury.bands.middle, "injury.middling-up-to", 66, any_percentage, simon, "A middling wound: rolls up to");
  rule.number(injury.loss[0], "injury.heavy", 30, {1, 500}, simon, "CE lost to a heavy wound");
  rule.number(injury.loss[1], "injury.middling", 20, {1, 500}, simon, "CE lost to a middling wound");
  rule.number(injury.loss[2], "injury.light", 10, {1, 500}, simon, "CE lost to a light wound");

  rule.number(numbers.reaction.modifier, "reaction.modifier", -20, any_modifier, ours, "Reaction test: CE and");
  rule.number(numbers.reaction.recovery, "reaction.recovery", 70, any_percentage, ours, "Chance to recover");
}

void declare_grenades(rules::Declarer& rule, Numbers& numbers) {
  auto& grenade = numbers.grenade;
  rule.length(grenade.range, "grenade.range", 1500, {100, 5000}, simon, "Longest throw");
  rule.length(grenade.scatter, "grenade.scatter", 500, {0, 2000}, simon, "How far short or long it may land");
  rule.length(grenade.radius[0], "grenade.small-blast", 200, {0, 2000}, simon, "Radius of a small blast");
  rule.length(grenade.radius[1], "grenade.middling-blast", 400, {0, 2000}, simon, "Radius of a middling blast");
  rule.length(grenade.radius[2], "grenade.large-blast", 600, {0, 2000}, simon, "Radius of a large blast");
  rule.number(grenade.bands.low, "grenade.low-up-to", 33, any_percentage, ours, "Short, or small: rolls up to");
  rule.number(grenade.bands.middle, "grenade.middle-up-to", 67, any_percentage, ours,
              "On the point, or middling: rolls up to");
  rule.length(grenade.window_range, "grenade.window-range", 600, {0, 5000}, ours, "Longest throw at a window");
}

}  // namespace

std::size_t Bands::band_of(int roll) const {
  if (roll <= low) {
    return 0;
  }
  return roll <= middle ? 1 : 2;
}

void declare_numbers(rules::Declarer& rule, Numbers& numbers) {
  rule.heading("Weapons", {"rifle", "smg", "lmg"});
  rule.heading("Each man", {"man", "move"});
  rule.heading("The action deck", {"deck", "together"});
  rule.heading("Firing", {"shot"});
  rule.heading("Spraying", {"spray"});
  rule.heading("Wounds and reaction", {"injury", "reaction"});
  rule.heading("Grenades", {"grenade"});

  declare_weapons(rule, numbers);
  declare_men(rule, numbers);
  declare_fire(rule, numbers);
  declare_injury(rule, numbers);
  declare_grenades(rule, numbers);
  skirmish::declare_field(rule, numbers.field, 8);
}

std::vector<rules::Preset> presets() {
  return {
      {"as-played", "As played", "The rules of the 1999 article: deadly weapons and three grenades a man.", {}},
      {"revised",
       "Revised",
       "The author's second thoughts: every weapon hits less often, with two grenades and a shorter throw.",
       {{"rifle.chance", "60"},
        {"smg.chance", "40"},
        {"lmg.chance", "80"},
        {"man.grenades", "2"},
        {"grenade.range", "10"}}},
      {"seventies", "Seventies", "The first edition, with two spare clips a man.", {{"man.spare-clips", "2"}}},
  };
}

}  // namespace sandtable::fire_teams
