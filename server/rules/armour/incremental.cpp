#include "rules/armour/incremental.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/armour/sheet.hpp"

namespace sandtable::armour::incremental {
namespace {

rules::Sum chance_against(const Battle& battle, PieceId firer, PieceId target) {
  return chance_to_hit(battle.numbers, battle.sheet(firer), battle.has_cover(target, firer));
}

rules::Option appraise(const Battle& battle, PieceId firer, PieceId target) {
  return chance_badge(chance_against(battle, firer, target));
}

}  // namespace

rules::Sum chance_to_hit(const Numbers& numbers, const Sheet& firer, bool cover) {
  rules::Sum sum("Basic chance", numbers.incremental.chance);
  sum.add(fmt::format("{} firing", counted(firer.tokens(), "token")), firer.tokens() * numbers.incremental.each_token);
  sum.add("Target in cover", cover ? numbers.incremental.cover : 0);
  return sum;
}

Harm harm_of(const Sheet& target, rules::Zone zone) {
  if (zone == rules::Zone::miss) {
    return {target, "Miss"};
  }

  Sheet after = target;
  if (zone == rules::Zone::hit && !target.damaged()) {
    after.set_damaged(true);
    return {after, "Token damaged", "has a token damaged", 1};
  }

  after.set_tokens(target.tokens() - 1);
  if (zone == rules::Zone::hit) {
    after.set_damaged(false);
    return {after, "Damaged token lost", "loses its damaged token", 2};
  }
  return {after, "Token lost", "loses a token", 3};
}

wire::Preview shot_odds(const Numbers& numbers, const Sheet& firer, const Sheet& target, bool cover) {
  const rules::Sum chance = chance_to_hit(numbers, firer, cover);

  wire::Preview preview;
  rules::show_chance(preview, chance, "Chance to hit");
  for (int roll = 100; roll >= 1; --roll) {
    add_harm(preview, numbers, harm_of(target, rules::zone_of_roll(roll, chance.total())));
  }
  return preview;
}

wire::Preview ask_fire(const Battle& battle, Form& form, PieceId firer) {
  return ask_one_roll(battle, form, firer, shot_odds, appraise);
}

void apply_fire(Play& play, Form& form) {
  const PieceId firer = form.actor();
  const PieceId target = aim_one_roll(play, form, appraise);

  const rules::Sum chance = chance_against(play.battle(), firer, target);
  const Effect effect{
      .harm_of = [&](int roll) { return harm_of(play.sheet(target), rules::zone_of_roll(roll, chance.total())); },
      .unit = "tokens",
      .loss = [](const Sheet& before, const Sheet& after) { return before.tokens() - after.tokens(); },
  };
  take_harm(play, firer, target, harm_of(play.sheet(target), roll_to_hit(play, firer, target, chance)), effect);
}

}  // namespace sandtable::armour::incremental
