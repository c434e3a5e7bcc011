#include "rules/snap_shot/numbers.hpp"

#include "common/limits.hpp"

namespace sandtable::snap_shot {
namespace {

constexpr auto simon = rules::Source::simon;
constexpr auto ours = rules::Source::ours;

constexpr rules::Declarer::Range any_modifier{-100, 100};
constexpr rules::Declarer::Range any_chance{0, 300};
constexpr rules::Declarer::Range any_rounds{1, 200};

void declare_weapons(rules::Declarer& rule, Numbers& numbers) {
  auto& [rifle, smg, pistol, gun] = numbers.weapons;
  rule.number(rifle.chance, "rifle.chance", 99, any_chance, simon, "Rifle: basic chance");
  rule.number(rifle.clip, "rifle.clip", 8, any_rounds, ours, "Rifle: rounds in a clip");
  rule.number(rifle.most_rounds, "rifle.most-rounds", 3, any_rounds, ours, "Rifle: most rounds on a card");

  rule.number(smg.chance, "smg.chance", 59, any_chance, simon, "SMG: basic chance");
  rule.number(smg.clip, "smg.clip", 20, any_rounds, simon, "SMG: rounds in a clip");
  rule.number(smg.most_rounds, "smg.most-rounds", 20, any_rounds, simon, "SMG: most rounds on a card");

  rule.number(pistol.chance, "pistol.chance", 29, any_chance, ours, "Pistol: basic chance");
  rule.number(pistol.clip, "pistol.clip", 6, any_rounds, ours, "Pistol: rounds in a clip");
  rule.number(pistol.most_rounds, "pistol.most-rounds", 2, any_rounds, ours, "Pistol: most rounds on a card");

  rule.number(gun.chance, "machine-gun.chance", 99, any_chance, ours, "Machine gun: basic chance");
  rule.number(gun.clip, "machine-gun.clip", 50, any_rounds, ours, "Machine gun: rounds in a clip");
  rule.number(gun.most_rounds, "machine-gun.most-rounds", 6, any_rounds, ours, "Machine gun: most rounds on a card");
}

void declare_men(rules::Declarer& rule, Numbers& numbers) {
  rule.number(numbers.man.combat_efficiency, "man.ce", 100, {10, 500}, simon, "Combat Efficiency at the start");
  rule.fixed_in_play();
  rule.number(numbers.man.spare_clips, "man.spare-clips", 2, {0, 9}, ours, "Spare clips");
  rule.fixed_in_play();
  rule.number(numbers.cards.recruit, "deck.recruit", 3, {1, limits::cards_a_man}, simon, "Cards for a recruit");
  rule.fixed_in_play();
  rule.number(numbers.cards.veteran, "deck.veteran", 6, {1, limits::cards_a_man}, simon, "Most cards for a veteran");
  rule.fixed_in_play();

  auto& move = numbers.move;
  rule.length(move.standing, "move.standing", 1000, {50, 2000}, ours, "A move, standing");
  rule.length(move.kneeling, "move.kneeling", 500, {50, 2000}, ours, "A move, kneeling");
  rule.length(move.prone, "move.prone", 300, {50, 2000}, ours, "A move, prone");
}

void declare_fire(rules::Declarer& rule, Numbers& numbers) {
  auto& shot = numbers.shot;
  rule.number(shot.each_inch, "shot.each-inch", -1, {-10, 0}, simon, "Each inch of range");
  rule.number(shot.target.kneeling, "shot.target-kneeling", -10, any_modifier, ours, "Target is kneeling");
  rule.number(shot.target.prone, "shot.target-prone", -20, any_modifier, ours, "Target is prone");
  rule.number(shot.cover, "shot.cover", -20, any_modifier, ours, "Target is in cover");
  rule.number(shot.moved, "shot.firer-moved", -10, any_modifier, ours, "Firer moved on his last card");
  rule.number(shot.pivot, "shot.pivot", -10, any_modifier, ours, "Firer must pivot");
  rule.number(shot.free_pivot, "shot.free-pivot", 45, {0, 180}, ours, "Degrees that he turns without a pivot");
}

void declare_hits(rules::Declarer& rule, Numbers& numbers) {
  rule.flag(numbers.kill.is_tested, "kill.test", true, simon, "A hit may kill outright");
  rule.number(numbers.kill.die, "kill.die", 200, {2, 1000}, simon, "Kill test: the rounds fired, out of");

  auto& nomograph = numbers.nomograph;
  rule.number(nomograph.offset, "nomograph.offset", 1, {0, 100}, ours, "Nomograph: added to the rounds");
  rule.number(nomograph.range, "nomograph.range", 120, {10, 1000}, ours, "Nomograph: range at which it falls to 0");
  rule.number(nomograph.least, "nomograph.least", 1, {0, 100}, ours, "Nomograph: least value");

  rule.flag(numbers.volley.is_added, "volley.added", true, simon, "The square of the rounds adds to a wound");
  rule.number(numbers.volley.divisor, "volley.divisor", 4, {1, 100}, simon, "That square is divided by");
}

}  // namespace

void declare_numbers(rules::Declarer& rule, Numbers& numbers) {
  rule.heading("Weapons", {"rifle", "smg", "pistol", "machine-gun"});
  rule.heading("Each man", {"man", "deck", "move"});
  rule.heading("Firing", {"shot"});
  rule.heading("Kills and wounds", {"kill", "nomograph", "volley"});

  declare_weapons(rule, numbers);
  declare_men(rule, numbers);
  declare_fire(rule, numbers);
  declare_hits(rule, numbers);
  skirmish::declare_field(rule, numbers.field, 5);
}

std::vector<rules::Preset> presets() {
  return {
      {"as-played", "As played", "The rules of the 1981 article: a whole SMG clip that hits is sure to kill.", {}},
      {"pillow-fight",
       "Pillow fight",
       "The rules before that article: a long volley adds nothing to the nomograph, so men last longer.",
       {{"volley.added", "false"}}},
  };
}

}  // namespace sandtable::snap_shot
