#include "rules/fire_teams/injury.hpp"

#include <map>

#include "common/refusal.hpp"
#include "rules/core/parts.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/skirmish/firing.hpp"

namespace sandtable::fire_teams {
namespace {

bool kills_outright(const Numbers& numbers, int roll) {
  return numbers.injury.doubles_kill && rules::is_double(roll);
}

const Figure& read_recovery(const Battle& battle, const Form& form) {
  const Figure& man = activated_man(battle, form);
  require(skirmish::is_down(man), "{} is not down.", man.name());
  return man;
}

void injure(Play& play, PieceId man) {
  Figure& figure = play.man(man);
  Sheet& sheet = play.sheet(man);

  const int before = sheet.combat_efficiency();
  const int roll = play.dice.percent("for injury");
  const int loss = injury_loss(play.numbers, roll, before);
  sheet.set_combat_efficiency(before - loss);

  const bool killed = loss == before;
  if (killed) {
    figure.set_gone(true);
    sheet.clear_actions();
  }

  const std::string effect =
      kills_outright(play.numbers, roll) ? "doubles kill" : fmt::format("CE {} to {}", before, before - loss);
  skirmish::tell_witnesses(
      play.field(), figure, play.journal, killed ? "kill" : "injury",
      killed ? fmt::format("{} is killed", figure.name()) : fmt::format("{} loses {} CE", figure.name(), loss))

      .target(man)
      .roll(roll)
      .detail(fmt::format("Injury roll {}: {}", roll, effect));
}

}  // namespace

int injury_loss(const Numbers& numbers, int roll, int combat_efficiency) {
  if (kills_outright(numbers, roll)) {
    return combat_efficiency;
  }
  return std::min(combat_efficiency, numbers.injury.loss.at(numbers.injury.bands.band_of(roll)));
}

void add_injury_outcomes(wire::Preview& preview, const Numbers& numbers, int combat_efficiency, int weight) {
  constexpr int fatal = 4;

  std::map<int, int> rolls_by_loss;
  for (int roll = 1; roll <= 100; ++roll) {
    ++rolls_by_loss[injury_loss(numbers, roll, combat_efficiency)];
  }

  int severity = 1;
  for (const auto& [loss, rolls] : rolls_by_loss) {
    if (loss == combat_efficiency) {
      rules::add_outcome(preview, "Kill", rolls * weight, fatal);
    } else {
      rules::add_outcome(preview, fmt::format("−{} CE", loss), rolls * weight, severity++);
    }
  }
}

double average_injury(const Numbers& numbers, int combat_efficiency) {
  int loss_in_100_hits = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    loss_in_100_hits += injury_loss(numbers, roll, combat_efficiency);
  }
  return loss_in_100_hits / 100.0;
}

void take_strike(Play& play, const Strike& strike) {
  const int before = play.sheet(strike.target).combat_efficiency();
  if (strike.hit) {
    injure(play, strike.target);
  }

  if (play.journal.keeps_blows()) {
    skirmish::count_blow(play.field(), play.journal, play.man(strike.attacker), play.man(strike.target),
                         {strike.weapon, "CE", strike.chance, strike.chance * average_injury(play.numbers, before),
                          strike.hit, before - play.sheet(strike.target).combat_efficiency()});
  }
}

void test_reaction(Play& play, PieceId man) {
  Figure& figure = play.man(man);
  if (figure.gone() || skirmish::is_down(figure)) {
    return;
  }

  rules::Sum level("Combat Efficiency", play.sheet(man).combat_efficiency());
  level.add("Reaction test", play.numbers.reaction.modifier);

  if (!skirmish::keeps_nerve(play.field(), figure, level, "falls on his back", play.dice, play.journal)) {
    play.sheet(man).clear_actions();
  }
}

wire::Preview ask_recover(const Battle& battle, Form& form) {
  const Figure& man = read_recovery(battle, form);
  const int chance = battle.numbers.reaction.recovery;

  wire::Preview preview;
  preview.set_title(fmt::format("{} tries to recover", man.name()));
  preview.set_subtitle("It takes all his actions");
  rules::show_chance(preview, rules::Sum("Recovery", chance), "Chance to recover");
  preview.set_out_of(100);
  rules::add_outcome(preview, "Stays down", 100 - chance, 0);
  rules::add_outcome(preview, "Recovers, prone", chance, 1);
  preview.set_action("Roll");
  preview.set_confirm(true);
  return preview;
}

void apply_recover(Play& play, Form& form) {
  Figure& man = play.man(read_recovery(play.battle(), form).id());
  spend_actions(play, man.id(), play.sheet(man.id()).actions());
  skirmish::test_recovery(play.field(), man, play.numbers.reaction.recovery, state::POSE_PRONE, play.dice,
                          play.journal);
}

}  // namespace sandtable::fire_teams
