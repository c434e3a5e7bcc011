#include "rules/burst_fire/shot.hpp"

#include <algorithm>
#include <set>

#include "common/refusal.hpp"
#include "rules/burst_fire/hits.hpp"
#include "rules/burst_fire/sequence.hpp"
#include "rules/skirmish/firing.hpp"

namespace sandtable::burst_fire {
namespace {

struct FireOrder {
  PieceId firer;
  PieceId target;
  Shot shot;
};

// From 0 upwards. House rules may make two of them the same.
std::vector<int> bursts_of(const Numbers& numbers) {
  std::set<int> bursts(numbers.bursts.begin(), numbers.bursts.end());
  bursts.insert(0);
  return {bursts.begin(), bursts.end()};
}

int shortest_burst(const Numbers& numbers) {
  return *std::min_element(numbers.bursts.begin(), numbers.bursts.end());
}

// With the shortest burst.
Shot shot_at(const Battle& battle, const Figure& firer, const Figure& target) {
  return {
      .burst = shortest_burst(battle.numbers),
      .cover = battle.battlefield.has_cover(target, firer),
      .moves = battle.sheet(firer.id()).moves(),
      .range = skirmish::range_between(firer, target),
      .weapon = battle.sheet(firer.id()).weapon(),
      .firer = firer.pose(),
      .target = target.pose(),
  };
}

// The sum and the outcomes of a shot at a man who has lost so many LP.
wire::Preview shot_odds(const Numbers& numbers, const Shot& shot, int lost) {
  wire::Preview preview;
  rules::show_chance(preview, chance_to_hit(numbers, shot), "Chance to hit");

  preview.set_out_of(100 * 100);
  rules::add_outcome(preview, "Miss", (100 - preview.chance()) * 100, 0);
  add_hit_outcomes(preview, numbers, shot.burst, lost, shot.target == state::POSE_DOWN);

  preview.add_notes(shot.burst == 0 ? "With no burst, the weapon cannot run empty."
                                    : fmt::format("The weapon runs empty {}% of the time.", shot.burst));
  return preview;
}

int read_burst(const Numbers& numbers, Form& form) {
  rules::ChoiceBlank blank{"Burst", "surer and deadlier"};
  for (const int burst : bursts_of(numbers)) {
    blank.choices.push_back({std::to_string(burst), {burst == 0 ? "None" : fmt::format("+{}", burst)}});
  }
  blank.default_name = std::to_string(shortest_burst(numbers));
  return std::stoi(form.choice(blank));
}

// A man who fires first says whether he will move.
bool read_whether_he_moves(const Battle& battle, const Sheet& sheet, Form& form) {
  if (sheet.moves() || sheet.stays() || sheet.actions() == 1) {
    return sheet.moves();
  }

  const rules::ChoiceBlank blank{
      .label = "Afterwards",
      .hint = fmt::format("Moving counts {:+} on this shot", battle.numbers.shot.moves),
      .choices = {{"stay", {"Stays put"}}, {"move", {"Will move"}}},
      .default_name = "stay",
  };
  return form.choice(blank) == "move";
}

FireOrder read_fire(const Battle& battle, Form& form) {
  const Figure& firer = able_man(battle, form);
  require(may_fire(battle, firer.id()), "{}'s weapon is empty. He reloads in his next activation.", firer.name());

  const PieceId target = skirmish::read_target(
      battle.battlefield, battle.field(), firer, form,
      [&](const Figure& enemy) { return chance_to_hit(battle.numbers, shot_at(battle, firer, enemy)); });

  Shot shot = shot_at(battle, firer, battle.man(target));
  shot.burst = read_burst(battle.numbers, form);
  shot.moves = read_whether_he_moves(battle, battle.sheet(firer.id()), form);
  return {firer.id(), target, shot};
}

void roll_shot(Play& play, const Figure& firer, const Figure& target, const Shot& shot) {
  const rules::Sum sum = chance_to_hit(play.numbers, shot);
  const double chance = rules::probability_of(sum.total());
  const int loss = hit_loss(play.numbers, shot.burst, play.sheet(target.id()).lost());

  const bool hit = skirmish::roll_to_hit(play.field(), firer, target, sum, play.dice, play.journal);
  if (hit) {
    cross_off_hit(play, target.id(), shot.burst);
  }

  // Before he can fall back, which may take him out of sight.
  skirmish::count_blow(play.field(), play.journal, firer, target,
                       {name_of(shot.weapon).label, "LP", chance, chance * loss, hit, hit ? loss : 0});
  if (hit) {
    react_to_hit(play, target.id(), firer);
  }
}

void test_for_empty(Play& play, const Figure& firer, int burst) {
  if (burst == 0) {
    return;
  }

  const int roll = play.dice.percent("for running empty");
  const bool is_empty = rules::passes(roll, burst);
  play.sheet(firer.id()).set_is_empty(is_empty);

  play.journal
      .tell(is_empty ? "empty" : "loaded",
            fmt::format("{}'s weapon {}", firer.name(), is_empty ? "runs empty" : "is still loaded"))
      .side(firer.side())
      .actor(firer.id())
      .roll(roll)
      .detail(fmt::format("Empty on {} or less, rolled {}", burst, roll));
}

// Nobody changes how his move ended once he has seen the dice.
void finish_moves(Game& game) {
  for (Sheet& sheet : *game.mutable_sheets()) {
    sheet.clear_is_arriving();
  }
}

}  // namespace

rules::Sum chance_to_hit(const Numbers& numbers, const Shot& shot) {
  const auto& modifier = numbers.shot;

  rules::Sum sum("Basic chance", modifier.chance);
  sum.add("Burst", shot.burst);
  sum.add("Target in cover", shot.cover ? modifier.cover : 0);
  sum.add("Firer moves", shot.moves ? modifier.moves : 0);
  sum.add(fmt::format("Range {} in", shot.range), shot.range / modifier.range_band * modifier.each_band);
  sum.add(std::string(name_of(shot.weapon).label), modifier.weapon.at(shot.weapon - 1));
  sum.add(fmt::format("Firing {}", skirmish::pose_name(shot.firer)), modifier.firer.of(shot.firer));
  sum.add(fmt::format("Target {}", skirmish::pose_name(shot.target)), modifier.target.of(shot.target));
  return sum;
}

bool may_fire(const Battle& battle, PieceId man) {
  return battle.sheet(man).actions() > 0 && !battle.sheet(man).is_empty();
}

wire::Preview ask_fire(const Battle& battle, Form& form) {
  const FireOrder order = read_fire(battle, form);
  const int lost = battle.sheet(order.target).lost();

  wire::Preview preview = shot_odds(battle.numbers, order.shot, lost);
  skirmish::show_aim(preview, battle.battlefield, battle.man(order.firer), battle.man(order.target),
                     fmt::format("{} LP left", battle.numbers.man.loss_points - lost));
  return preview;
}

void apply_fire(Play& play, Form& form) {
  const auto [firer_id, target_id, shot] = read_fire(play.battle(), form);
  Figure& firer = play.man(firer_id);
  Sheet& sheet = play.sheet(firer_id);

  spend_actions(play, firer_id, 1);
  sheet.set_moves(shot.moves);
  sheet.set_stays(!shot.moves);
  finish_moves(play.game);
  skirmish::face(firer, skirmish::point_of(play.man(target_id)));

  skirmish::expose_attacker(play.scene(), firer_id);
  roll_shot(play, firer, play.man(target_id), shot);
  test_for_empty(play, firer, shot.burst);

  // He can neither fire nor move.
  if (sheet.is_empty() && sheet.stays()) {
    sheet.clear_actions();
  }
}

rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys) {
  const Numbers numbers = rules::read_numbers(declare_numbers, values);

  std::vector<std::string> bursts;
  for (const int burst : bursts_of(numbers)) {
    bursts.push_back(std::to_string(burst));
  }

  const Shot shot{
      .burst = bursts_of(numbers).at(keys.choice("burst", bursts, 0)),
      .cover = keys.flag("cover"),
      .moves = keys.flag("moved"),
      .range = keys.length("range", 0) / inch,
      .weapon = Weapon(skirmish::read_weapon_key(weapon_names, keys)),
      .firer = skirmish::read_pose_key(keys, "firer", false),
      .target = skirmish::read_pose_key(keys, "target", true),
  };
  skirmish::require_targetable(shot.target, shot.cover);

  const wire::Preview preview = shot_odds(numbers, shot, 0);
  return {preview, preview.chance(), preview.chance() * hit_loss(numbers, shot.burst, 0) / 100.0, "LP"};
}

}  // namespace sandtable::burst_fire
