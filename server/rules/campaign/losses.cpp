#include "rules/campaign/losses.hpp"

#include <fmt/format.h>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/fielding.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/roll.hpp"
#include "rules/campaign/sequence.hpp"

namespace sandtable::campaign {
namespace {

int percent_lost_by(const Game::Outcome& outcome, Side side) {
  return outcome.percent_lost(static_cast<int>(side));
}

// Only those who were on the table have the battle on their record. Gives the places of the dead.
std::vector<std::uint32_t> record_skirmish(Play& play, const Battle& battle, Force& force,
                                           const std::vector<rules::Fate>& fates) {
  std::vector<std::uint32_t> dead;
  for (int index = 0; index < battle.fielded_size(); ++index) {
    const Game::Fielded& fielded = battle.fielded(index);
    if (fielded.force() != force.id()) {
      continue;
    }

    const rules::Fate fate = index < std::ssize(fates) ? fates[index] : rules::Fate();
    Game::Man& man = force.mutable_books()->mutable_roll()->at(static_cast<int>(fielded.place()));
    man.set_battles(man.battles() + 1);
    man.set_kills(man.kills() + fate.kills);
    if (fate.killed) {
      dead.push_back(fielded.place());
    } else {
      earn_a_card(play.numbers(), man);
    }
  }
  return dead;
}

std::vector<std::uint32_t> record_other_battle(Play& play, const Battle& battle, Force& force) {
  std::vector<std::uint32_t> dead =
      draw_the_fallen(force.books(), percent_lost_by(battle.outcome(), force.side()), play.dice);

  for (int place = 0; place < force.books().roll_size(); ++place) {
    Game::Man& man = *force.mutable_books()->mutable_roll(place);
    man.set_battles(man.battles() + 1);
    if (!is_among(dead, place)) {
      earn_a_card(play.numbers(), man);
    }
  }
  return dead;
}

void take_losses(Play& play, const Battle& battle, Force& force, const std::optional<std::vector<rules::Fate>>& fates) {
  const auto tell = [&](const char* role, const std::string& text) {
    return play.journal.tell_only(force.side(), role, text).side(force.side()).target(force.id());
  };

  const Loss loss = loss_of(play.numbers(), force, battle.outcome());
  tell("injury", fmt::format("{} are at strength {}", force.name(), loss.left))
      .detail(fmt::format("Had {}, lost {}, regained {}", force.books().strength(), loss.lost, loss.regained));
  force.mutable_books()->set_strength(loss.left);

  const bool was_skirmish = fates && battle.fielded(0).has_place();
  const std::vector<std::uint32_t> dead =
      was_skirmish ? record_skirmish(play, battle, force, *fates) : record_other_battle(play, battle, force);
  if (!dead.empty()) {
    tell("note", fmt::format("{} strike off {}", force.name(),
                             listed(strike_off(*force.mutable_books(), dead, battle.number()))));
  }

  if (disband_if_spent(play, force)) {
    return;
  }
  if (const std::vector<std::string> recruits = recruit(play.numbers(), force); !recruits.empty()) {
    tell("note", fmt::format("{} are joined by {}", force.name(), listed(recruits)));
  }
}

// The beaten retreat in the order in which their battles were called, whichever ended first.
void line_up_the_beaten(Play& play) {
  for (const Battle& battle : play.game.battles()) {
    if (battle.turn() != play.game.turn() || battle.stage() != Game::STAGE_OVER) {
      continue;
    }

    for (const Side side : {battle.attacker(), rules::enemy_of(battle.attacker())}) {
      if (must_retreat(battle, side)) {
        const std::vector<PieceId> beaten = forces_in(play.game, battle.region(), side);
        play.game.mutable_retreating()->Add(beaten.begin(), beaten.end());
      }
    }
  }
}

}  // namespace

Loss loss_of(const Numbers& numbers, const Force& force, const Game::Outcome& outcome) {
  int recovery = numbers.recovery.draw;
  if (outcome.has_winner()) {
    recovery = outcome.winner() == force.side() ? numbers.recovery.winner : numbers.recovery.loser;
  }

  Loss loss;
  loss.lost = force.books().strength() * percent_lost_by(outcome, force.side()) / 100;
  loss.regained = loss.lost * recovery / 100;
  loss.left = force.books().strength() - loss.lost + loss.regained;
  return loss;
}

std::string outcome_text(const War& war, const Game::Outcome& outcome) {
  if (!outcome.has_winner()) {
    return fmt::format("A draw: {} loses {}%, and {} {}%", war.name_of(0), percent_lost_by(outcome, 0), war.name_of(1),
                       percent_lost_by(outcome, 1));
  }

  const Side loser = rules::enemy_of(outcome.winner());
  return fmt::format("{} wins, losing {}% to {}'s {}%", war.name_of(outcome.winner()),
                     percent_lost_by(outcome, outcome.winner()), war.name_of(loser), percent_lost_by(outcome, loser));
}

bool must_retreat(const Battle& battle, Side side) {
  if (battle.outcome().has_winner()) {
    return battle.outcome().winner() != side;
  }
  return side == battle.attacker() || !battle.owned();
}

bool disband_if_spent(Play& play, Force& force) {
  if (force.books().strength() >= play.numbers().force.disbands_below) {
    return false;
  }

  play.journal.tell("kill", fmt::format("{} are too weak to go on, and disband", force.name()))
      .side(force.side())
      .target(force.id());
  disband(force);
  return true;
}

void end_battle(Play& play, Battle& battle, const std::optional<std::vector<rules::Fate>>& fates) {
  rules::Telling ended = play.journal.tell("capture", battle_title(play.war(), battle) + " is over");
  ended.detail(outcome_text(play.war(), battle.outcome()));
  if (battle.outcome().has_winner()) {
    ended.side(battle.outcome().winner());
  }

  for (const Side side : rules::both_sides) {
    for (const PieceId id : forces_in(play.game, battle.region(), side)) {
      take_losses(play, battle, play.force(id), fates);
    }
  }

  battle.set_stage(Game::STAGE_OVER);
  battle.clear_fielded();
  play.game.clear_retreating();
  line_up_the_beaten(play);
  carry_on(play);
}

void take_outcome(Play& play, const rules::Outcome& outcome) {
  const auto is_awaited = [&](const Battle& battle) {
    return battle.number() == outcome.battle && battle.stage() == Game::STAGE_FIGHTING && !host_of(battle.way());
  };
  require(has_battle_under_way(play.game) && std::ranges::any_of(play.game.battles(), is_awaited),
          "The campaign is not waiting for that battle.");

  Battle& battle = play.battle(outcome.battle);
  const bool reversed = is_reversed(play.war(), battle);
  const auto other_name_of = [&](Side side) { return reversed ? rules::enemy_of(side) : side; };

  if (outcome.winner) {
    battle.mutable_outcome()->set_winner(other_name_of(*outcome.winner));
  }
  for (const Side side : rules::both_sides) {
    battle.mutable_outcome()->add_percent_lost(std::clamp(outcome.percent_lost.at(other_name_of(side)), 0, 100));
  }
  end_battle(play, battle, outcome.fates);
}

}  // namespace sandtable::campaign
