#include "rules/campaign/sequence.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/retreats.hpp"
#include "rules/campaign/roll.hpp"
#include "rules/campaign/winning.hpp"

namespace sandtable::campaign {
namespace {

void take_regions(Play& play) {
  for (const RegionId region : play.map().all()) {
    for (const Side side : rules::both_sides) {
      if (forces_in(play.game, region, side).empty() || owner_of(play.game, region) == side) {
        continue;
      }

      auto& enemys = *play.headquarters(rules::enemy_of(side)).mutable_regions();
      enemys.erase(std::remove(enemys.begin(), enemys.end(), region), enemys.end());
      play.headquarters(side).add_regions(region);

      play.journal.tell("capture", fmt::format("{} takes {}", play.name_of(side), play.map().name(region)))
          .side(side)
          .detail(counted(play.map().area(region).points(), "point"));
    }
  }
}

void refit(Play& play, Force& force) {
  const auto tell = [&](const char* role, const std::string& text) {
    return play.journal.tell_only(force.side(), role, text).side(force.side()).actor(force.id());
  };

  if (!is_linked_to_base(play.war(), force.side(), force.region())) {
    tell("note", fmt::format("{} are cut off from their base, and cannot refit", force.name()));
    return;
  }

  const int before = force.books().strength();
  force.mutable_books()->set_strength(std::min(before + play.numbers().force.refit, play.numbers().force.strength));
  const std::vector<std::string> recruits = recruit(play.numbers(), force);

  const std::string joined = recruits.empty() ? "" : fmt::format("; joined by {}", listed(recruits));
  tell("rally", fmt::format("{} refit", force.name()))
      .detail(fmt::format("Strength {} to {}{}", before, force.books().strength(), joined));
}

void end_turn(Play& play) {
  take_regions(play);

  for (Force& force : *play.game.mutable_forces()) {
    if (force.books().intent() == Game::INTENT_REFIT) {
      refit(play, force);
    }
    force.mutable_books()->clear_intent();
    force.mutable_books()->clear_bound_for();
  }

  if (!end_if_decided(play)) {
    start_turn(play);
  }
}

}  // namespace

bool is_under_way(const Battle& battle) {
  return battle.stage() != Game::STAGE_OVER && battle.stage() != Game::STAGE_DECLINED;
}

bool has_battle_under_way(const Game& game) {
  return !rules::is_over(game.ending()) && std::ranges::any_of(game.battles(), is_under_way);
}

bool is_planning(const Game& game) {
  return !rules::is_over(game.ending()) && !std::ranges::all_of(game.headquarters(), &Game::Headquarters::sealed);
}

const Force* force_to_retreat(const War& war) {
  if (rules::is_over(war.game.ending()) || has_battle_under_way(war.game) || war.game.retreating().empty()) {
    return nullptr;
  }
  return &war.force(war.game.retreating(0));
}

bool waits_for(const War& war, Side side) {
  if (is_planning(war.game)) {
    return !war.headquarters(side).sealed();
  }
  if (has_battle_under_way(war.game)) {
    return std::ranges::any_of(war.game.battles(), [&](const Battle& battle) { return awaits(battle, side); });
  }

  const Force* beaten = force_to_retreat(war);
  return beaten != nullptr && beaten->side() == side;
}

void start_turn(Play& play) {
  play.game.set_turn(play.game.turn() + 1);
  for (const Side side : rules::both_sides) {
    play.headquarters(side).clear_sealed();
  }
  play.journal.tell("turn", turn_text(play.war()));
}

void carry_on(Play& play) {
  if (has_battle_under_way(play.game)) {
    return;
  }

  make_forced_retreats(play);
  if (play.game.retreating().empty()) {
    end_turn(play);
  }
}

}  // namespace sandtable::campaign
