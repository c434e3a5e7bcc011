#include "rules/fire_teams/shot.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/skirmish/firing.hpp"

namespace sandtable::fire_teams {
namespace {

struct FireOrder {
  PieceId firer;
  PieceId target;
  int rounds;
};

FireOrder read_fire(const Battle& battle, Form& form) {
  const Figure& firer = attacking_man(battle, form);
  const int loaded = battle.sheet(firer.id()).rounds();
  require(loaded > 0, "{}'s clip is empty.", firer.name());

  const PieceId target = skirmish::read_target(
      battle.battlefield, battle.field(), firer, form,
      [&](const Figure& enemy) { return chance_to_hit(battle.numbers, shot_at(battle, firer, enemy, 1)); });

  const int rounds = form.number({
      .label = "Rounds",
      .hint = fmt::format("+{} each, {} in clip", battle.numbers.shot.each_round, loaded),
      .least = 1,
      .most = loaded,
      .default_number = 1,
  });
  return {firer.id(), target, rounds};
}

}  // namespace

Shot shot_at(const Battle& battle, const Figure& firer, const Figure& target, int rounds) {
  return {
      .weapon = battle.sheet(firer.id()).weapon(),
      .range = skirmish::range_between(firer, target),
      .rounds = rounds,
      .firer = firer.pose(),
      .target = target.pose(),
      .cover = battle.battlefield.has_cover(target, firer),
      .rested = battle.battlefield.is_rested(firer, target),
      .moved = battle.sheet(firer.id()).has_moved(),
  };
}

rules::Sum chance_to_hit(const Numbers& numbers, const Shot& shot) {
  const auto& modifier = numbers.shot;

  rules::Sum sum(std::string(name_of(shot.weapon).label), numbers.of(shot.weapon).chance);
  sum.add(fmt::format("Range {} in", shot.range), -(shot.range / modifier.range_band * modifier.range_band));
  sum.add(fmt::format("Firing {}", skirmish::pose_name(shot.firer)), modifier.firer.of(shot.firer));
  sum.add("Firer has moved", shot.moved ? modifier.moved : 0);
  sum.add(fmt::format("Target {}", skirmish::pose_name(shot.target)), modifier.target.of(shot.target));
  sum.add("Target in cover", shot.cover ? modifier.cover : 0);
  sum.add("Weapon rested", shot.rested ? modifier.rested : 0);
  sum.add(counted(shot.rounds, "round"), shot.rounds * modifier.each_round);
  return sum;
}

wire::Preview shot_odds(const Numbers& numbers, const Shot& shot, int combat_efficiency) {
  wire::Preview preview;
  rules::show_chance(preview, chance_to_hit(numbers, shot), "Chance to hit");

  preview.set_out_of(100 * 100);
  rules::add_outcome(preview, "Miss", (100 - preview.chance()) * 100, 0);
  add_injury_outcomes(preview, numbers, combat_efficiency, preview.chance());
  return preview;
}

rules::Option target_option(const Battle& battle, const Figure& firer, const Figure& target, int rounds) {
  return skirmish::target_option(battle.battlefield, firer, target, [&](const Figure& enemy) {
    return chance_to_hit(battle.numbers, shot_at(battle, firer, enemy, rounds));
  });
}

bool roll_shot(Play& play, PieceId firer, PieceId target, int rounds, std::string_view weapon) {
  const Figure& shooter = play.man(firer);
  const Figure& victim = play.man(target);
  const rules::Sum chance = chance_to_hit(play.numbers, shot_at(play.battle(), shooter, victim, rounds));

  const bool hit = skirmish::roll_to_hit(play.field(), shooter, victim, chance, play.dice, play.journal);
  take_strike(play, {firer, target, weapon, rules::probability_of(chance.total()), hit});
  return hit;
}

wire::Preview ask_fire(const Battle& battle, Form& form) {
  const FireOrder order = read_fire(battle, form);
  if (!form.wants_preview()) {
    return {};
  }

  const Figure& firer = battle.man(order.firer);
  const Figure& target = battle.man(order.target);
  const int combat_efficiency = battle.sheet(order.target).combat_efficiency();

  wire::Preview preview = shot_odds(battle.numbers, shot_at(battle, firer, target, order.rounds), combat_efficiency);
  skirmish::show_aim(preview, battle.battlefield, firer, target, fmt::format("CE {}", combat_efficiency));
  return preview;
}

void apply_fire(Play& play, Form& form) {
  const FireOrder order = read_fire(play.battle(), form);
  spend_attacking(play, order.firer);
  play.sheet(order.firer).set_rounds(play.sheet(order.firer).rounds() - order.rounds);
  skirmish::face(play.man(order.firer), skirmish::point_of(play.man(order.target)));

  skirmish::expose_attacker(play.scene(), order.firer);

  if (roll_shot(play, order.firer, order.target, order.rounds, name_of(play.sheet(order.firer).weapon()).label)) {
    test_reaction(play, order.target);
  }
}

}  // namespace sandtable::fire_teams
