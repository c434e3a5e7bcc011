#include "rules/snap_shot/shot.hpp"

#include "common/refusal.hpp"
#include "rules/skirmish/firing.hpp"
#include "rules/snap_shot/facing.hpp"
#include "rules/snap_shot/hits.hpp"
#include "rules/snap_shot/sequence.hpp"

namespace sandtable::snap_shot {
namespace {

struct FireOrder {
  PieceId firer;
  PieceId target;
  Shot shot;
};

// With one round.
Shot shot_at(const Battle& battle, const Figure& firer, const Figure& target) {
  return {
      .weapon = battle.sheet(firer.id()).weapon(),
      .volley = {.range = skirmish::range_between(firer, target)},
      .target = target.pose(),
      .cover = battle.battlefield.has_cover(target, firer),
      .moved = battle.sheet(firer.id()).moved_on_last_card(),
      .pivot = must_pivot(battle.numbers, firer, target),
  };
}

// The sum, the outcomes and the nomograph of a shot at a man with so much CE.
wire::Preview shot_odds(const Numbers& numbers, const Shot& shot, int combat_efficiency) {
  wire::Preview preview;
  rules::show_chance(preview, chance_to_hit(numbers, shot), "Chance to hit");
  add_shot_outcomes(preview, numbers, shot.volley, combat_efficiency);
  *preview.mutable_diagram() = nomograph_diagram(numbers, shot.volley, combat_efficiency);
  return preview;
}

FireOrder read_fire(const Battle& battle, Form& form) {
  const Figure& firer = able_man(battle, form);
  const Sheet& sheet = battle.sheet(firer.id());
  require(sheet.rounds() > 0, "{}'s clip is empty.", firer.name());

  const PieceId target = skirmish::read_target(
      battle.battlefield, battle.field(), firer, form,
      [&](const Figure& enemy) { return chance_to_hit(battle.numbers, shot_at(battle, firer, enemy)); });

  Shot shot = shot_at(battle, firer, battle.man(target));
  const int most = std::min(sheet.rounds(), battle.numbers.of(sheet.weapon()).most_rounds);
  shot.volley.rounds = form.number({
      .label = "Rounds",
      .hint = fmt::format("{} in clip", sheet.rounds()),
      .least = 1,
      .most = most,
      .default_number = most,
  });
  return {firer.id(), target, shot};
}

void roll_shot(Play& play, const Figure& firer, const Figure& target, const Shot& shot) {
  const rules::Sum sum = chance_to_hit(play.numbers, shot);
  const int before = play.sheet(target.id()).combat_efficiency();

  const bool hit = skirmish::roll_to_hit(play.field(), firer, target, sum, play.dice, play.journal);
  if (hit) {
    take_hit(play, target.id(), shot.volley);
  }

  if (play.journal.keeps_blows()) {
    const double chance = rules::probability_of(sum.total());
    skirmish::count_blow(
        play.field(), play.journal, firer, target,
        {name_of(shot.weapon).label, "CE", chance, chance * average_loss(play.numbers, shot.volley, before), hit,
         before - play.sheet(target.id()).combat_efficiency()});
  }
}

}  // namespace

rules::Sum chance_to_hit(const Numbers& numbers, const Shot& shot) {
  const auto& modifier = numbers.shot;

  rules::Sum sum(std::string(name_of(shot.weapon).label), numbers.of(shot.weapon).chance);
  sum.add(fmt::format("Range {} in", shot.volley.range), shot.volley.range * modifier.each_inch);
  sum.add(fmt::format("Target {}", skirmish::pose_name(shot.target)), modifier.target.of(shot.target));
  sum.add("Target in cover", shot.cover ? modifier.cover : 0);
  sum.add("Moved on his last card", shot.moved ? modifier.moved : 0);
  sum.add("Must pivot", shot.pivot ? modifier.pivot : 0);
  return sum;
}

wire::Preview ask_fire(const Battle& battle, Form& form) {
  const FireOrder order = read_fire(battle, form);
  const Figure& firer = battle.man(order.firer);
  const int combat_efficiency = battle.sheet(order.target).combat_efficiency();

  wire::Preview preview = shot_odds(battle.numbers, order.shot, combat_efficiency);
  *preview.add_marks() = front_arc(battle.numbers, firer);
  skirmish::show_aim(preview, battle.battlefield, firer, battle.man(order.target),
                     fmt::format("CE {}", combat_efficiency));
  return preview;
}

void apply_fire(Play& play, Form& form) {
  const auto [firer, target, shot] = read_fire(play.battle(), form);
  play.sheet(firer).set_rounds(play.sheet(firer).rounds() - shot.volley.rounds);
  skirmish::face(play.man(firer), skirmish::point_of(play.man(target)));

  skirmish::expose_attacker(play.scene(), firer);
  roll_shot(play, play.man(firer), play.man(target), shot);
  next_card(play);
}

rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys) {
  const Numbers numbers = rules::read_numbers(declare_numbers, values);
  const int unhurt = numbers.man.combat_efficiency;

  Shot shot;
  shot.weapon = Weapon(skirmish::read_weapon_key(weapon_names, keys));
  const WeaponNumbers& weapon = numbers.of(shot.weapon);
  shot.volley.range = keys.length("range", 0) / inch;
  shot.volley.rounds = keys.number("rounds", 1, std::min(weapon.most_rounds, weapon.clip), 1);
  shot.target = skirmish::read_pose_key(keys, "target", false);
  shot.cover = keys.flag("cover");
  shot.moved = keys.flag("moved");
  shot.pivot = keys.flag("pivot");

  const wire::Preview preview = shot_odds(numbers, shot, unhurt);
  return {preview, preview.chance(), preview.chance() * average_loss(numbers, shot.volley, unhurt) / 100, "CE"};
}

}  // namespace sandtable::snap_shot
