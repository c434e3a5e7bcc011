#include "rules/fire_teams/melee.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "rules/core/blows.hpp"
#include "rules/core/parts.hpp"
#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/skirmish/moving.hpp"
#include "rules/skirmish/walking.hpp"

namespace sandtable::fire_teams {
namespace {

struct Melee {
  PieceId attacker;
  PieceId defender;
  std::optional<skirmish::Move> charge;
};

// Out of the 10,000 pairs of rolls.
struct MeleeOdds {
  int wins = 0;
  int ties = 0;
  int losses = 0;
};

// The moves that he can make and still have an action for the melee.
skirmish::Stride charge_stride(const Battle& battle, const Figure& man) {
  return {battle.numbers.move.of(man.pose()), battle.sheet(man.id()).actions() - 1};
}

bool is_in_charge_range(const Battle& battle, const Figure& man, const Figure& enemy) {
  const skirmish::Stride stride = charge_stride(battle, man);
  const Length furthest = stride.reach() + battle.numbers.field.base + skirmish::contact_slack;
  return man.on_roof() == enemy.on_roof() && within(skirmish::point_of(man), skirmish::point_of(enemy), furthest);
}

std::optional<Melee> find_melee(const Battle& battle, const Figure& man, const Figure& enemy) {
  if (battle.battlefield.are_touching(man, enemy)) {
    return Melee{man.id(), enemy.id()};
  }

  const skirmish::Stride stride = charge_stride(battle, man);
  if (stride.moves > 0 && is_in_charge_range(battle, man, enemy)) {
    if (auto charge = skirmish::find_move_to_contact(battle.battlefield, battle.field(), man, stride, enemy)) {
      return Melee{man.id(), enemy.id(), std::move(charge)};
    }
  }
  return std::nullopt;
}

int melee_bonus(const Battle& battle, PieceId man) {
  return skirmish::is_down(battle.man(man)) ? 0 : battle.sheet(man).combat_efficiency();
}

MeleeOdds melee_odds(const Battle& battle, PieceId attacker, PieceId defender) {
  const int advantage = melee_bonus(battle, attacker) - melee_bonus(battle, defender);

  MeleeOdds odds;
  for (int roll = 1; roll <= 100; ++roll) {
    odds.wins += rules::chance_of(roll + advantage - 1);
    odds.losses += 100 - rules::chance_of(roll + advantage);
  }
  odds.ties = 100 * 100 - odds.wins - odds.losses;
  return odds;
}

rules::Option opponent_option(const Battle& battle, const Figure& man, const Figure& enemy) {
  if (!find_melee(battle, man, enemy)) {
    return {.label = enemy.name(),
            .refusal = fmt::format("{} cannot reach {} with an action to spare.", man.name(), enemy.name())};
  }

  const int wins = melee_odds(battle, man.id(), enemy.id()).wins;
  return {enemy.name(), rules::percent_text(wins, 100 * 100), wins / 100};
}

Melee read_melee(const Battle& battle, Form& form) {
  const Figure& man = attacking_man(battle, form);
  const PieceId enemy = form.piece({
      .label = "Opponent",
      .hint = "Fight whom?",
      .candidates = skirmish::figures_of_side(battle.field(), rules::enemy_of(man.side())),
      .describe = [&](PieceId id) { return opponent_option(battle, man, battle.man(id)); },
      .otherwise = "The opponent must be one of the enemy's men on the table.",
  });
  return find_melee(battle, man, battle.man(enemy)).value();
}

int roll_melee_total(Play& play, PieceId man, PieceId opponent) {
  const int bonus = melee_bonus(play.battle(), man);
  const int roll = play.dice.percent("for the melee");
  const std::string added = bonus > 0 ? fmt::format("plus CE {}", bonus) : "and he is down";

  play.journal.tell("melee", fmt::format("{} fights with {}", play.man(man).name(), roll + bonus))
      .side(play.man(man).side())
      .actor(man)
      .target(opponent)
      .roll(roll)
      .detail(fmt::format("Rolled {}, {}", roll, added));
  return roll + bonus;
}

}  // namespace

std::optional<double> edge_in_melee(const Battle& battle, const Figure& man, const Figure& enemy) {
  if (!find_melee(battle, man, enemy)) {
    return std::nullopt;
  }

  const MeleeOdds odds = melee_odds(battle, man.id(), enemy.id());
  return (odds.wins - odds.losses) / (100.0 * 100);
}

bool is_near_melee(const Battle& battle, const Figure& man) {
  const auto& figures = battle.field().figures();
  return std::any_of(figures.begin(), figures.end(), [&](const Figure& other) {
    return other.side() != man.side() && !other.gone() && is_in_charge_range(battle, man, other);
  });
}

wire::Preview ask_melee(const Battle& battle, Form& form) {
  const Melee melee = read_melee(battle, form);
  if (!form.wants_preview()) {
    return {};
  }

  const std::string& attacker = battle.man(melee.attacker).name();
  const std::string& defender = battle.man(melee.defender).name();
  const MeleeOdds odds = melee_odds(battle, melee.attacker, melee.defender);

  wire::Preview preview;
  preview.set_title(fmt::format("{} {} {}", attacker, melee.charge ? "charges" : "fights", defender));
  preview.set_subtitle("The lower total is injured");
  preview.set_target(melee.defender);
  preview.add_notes(fmt::format("Each rolls the dice: {} adds {}, and {} adds {}.", attacker,
                                melee_bonus(battle, melee.attacker), defender, melee_bonus(battle, melee.defender)));
  if (melee.charge) {
    skirmish::show_move(preview, *melee.charge, skirmish::cost_text(*melee.charge));
  }

  preview.set_out_of(100 * 100);
  preview.set_total_label("Chance to win");
  preview.set_total(rules::percent_text(odds.wins, preview.out_of()));
  rules::add_outcome(preview, "Loses", odds.losses, 0);
  rules::add_outcome(preview, "Tie", odds.ties, 1);
  rules::add_outcome(preview, "Wins", odds.wins, 3);
  preview.set_action("Fight");
  preview.set_confirm(true);
  return preview;
}

void apply_melee(Play& play, Form& form) {
  const Melee melee = read_melee(play.battle(), form);
  if (melee.charge) {
    spend_moving(play, melee.attacker, melee.charge->moves);
    if (!skirmish::make_move(play.scene(), *melee.charge).arrived) {
      return;
    }
  }
  spend_attacking(play, melee.attacker);
  skirmish::face(play.man(melee.attacker), skirmish::point_of(play.man(melee.defender)));

  skirmish::expose_attacker(play.scene(), melee.attacker);

  const MeleeOdds odds = melee_odds(play.battle(), melee.attacker, melee.defender);
  const int attack = roll_melee_total(play, melee.attacker, melee.defender);
  const int defence = roll_melee_total(play, melee.defender, melee.attacker);

  constexpr double pairs = 100 * 100;
  take_strike(play, {melee.attacker, melee.defender, rules::melee_weapon, odds.wins / pairs, attack > defence});
  take_strike(play, {melee.defender, melee.attacker, rules::melee_weapon, odds.losses / pairs, defence > attack});

  if (attack == defence) {
    play.journal.tell("note", "The melee is a tie, and nobody is hurt");
  } else {
    test_reaction(play, attack < defence ? melee.attacker : melee.defender);
  }
}

}  // namespace sandtable::fire_teams
