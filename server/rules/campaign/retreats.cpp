#include "rules/campaign/retreats.hpp"

#include <fmt/format.h>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/losses.hpp"
#include "rules/campaign/marching.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::campaign {
namespace {

// The beaten do not count, since they are about to leave.
int forces_staying(const Game& game, RegionId region, Side side) {
  return static_cast<int>(std::ranges::count_if(forces_in(game, region, side),
                                                [&](PieceId id) { return !is_among(game.retreating(), id); }));
}

// A region that the side has itself just been driven from has none.
int room_in(const War& war, RegionId region, Side side) {
  const int friends = static_cast<int>(forces_in(war.game, region, side).size());
  const bool is_lost = std::ranges::any_of(war.game.battles(), [&](const Battle& battle) {
    const bool ended_here = battle.turn() == war.game.turn() && battle.region() == region && !is_under_way(battle);
    return ended_here &&
           (battle.stage() == Game::STAGE_DECLINED ? battle.attacker() != side : must_retreat(battle, side));
  });

  const bool has_enemy = forces_staying(war.game, region, rules::enemy_of(side)) > 0;
  return has_enemy || is_lost ? 0 : war.numbers().force.in_region - friends;
}

RegionId read_way_back(const War& war, const Force& force, Form& form) {
  rules::Pick pick{force.name(), fmt::format("Where do {} retreat to?", force.name()), ways_back(war, force)};
  pick.otherwise = "A force retreats to a region next to it that has room, and no enemy.";
  pick.describe = [&](RegionId region) { return rules::Option{war.map().name(region)}; };
  if (pick.candidates.size() == 1) {
    pick.default_id = pick.candidates.front();
  }
  return form.area(pick);
}

struct Retreat {
  PieceId force;
  RegionId to;
};

std::vector<Retreat> read_fall_back(const War& war, Form& form) {
  const Battle& battle = ordered_battle(war, form);
  require(may_fall_back(war, battle, form.side()),
          "Only a region's owner may retreat, before he gives battle, and if there is room behind him.");

  Game after = war.game;
  std::vector<Retreat> retreats;
  for (const PieceId id : forces_in(war.game, battle.region(), form.side())) {
    retreats.push_back({id, read_way_back({war.theatre, after}, war.force(id), form)});
    after.mutable_forces()->at(static_cast<int>(id) - 1).set_region(retreats.back().to);
  }
  return retreats;
}

wire::Mark way_back_mark(const War& war, const Force& force, RegionId to) {
  return rules::make_mark("route", {war.map().centre(force.region()), war.map().centre(to)});
}

void retreat_to(Play& play, Force& force, RegionId to) {
  const Force before = force;
  const bool was_seen = is_seen_by_enemy(play.war(), force);
  force.set_region(to);
  tell_of_move(play, before, was_seen, "retreat");
}

const Force& ordered_to_retreat(const War& war, const Form& form) {
  const Force& force = ordered_force(war, form);
  require(force_to_retreat(war) == &force, "{} have no retreat to make now.", force.name());
  return force;
}

void strike_from_the_line(Game& game) {
  game.mutable_retreating()->erase(game.retreating().begin());
}

}  // namespace

std::vector<RegionId> ways_back(const War& war, const Force& force) {
  std::vector<RegionId> ways;
  for (const RegionId region : war.map().area(force.region()).neighbours()) {
    if (room_in(war, region, force.side()) > 0) {
      ways.push_back(region);
    }
  }
  return ways;
}

bool may_fall_back(const War& war, const Battle& battle, Side side) {
  if (battle.stage() != Game::STAGE_UNSPECIFIED || !awaits(battle, side) || !battle.owned() ||
      side == battle.attacker()) {
    return false;
  }

  int room = 0;
  for (const RegionId region : war.map().area(battle.region()).neighbours()) {
    room += room_in(war, region, side);
  }
  return room >= std::ssize(forces_in(war.game, battle.region(), side));
}

wire::Preview ask_fall_back(const War& war, Form& form) {
  const std::vector<Retreat> retreats = read_fall_back(war, form);
  const RegionId region = war.force(form.actor()).region();

  wire::Preview preview;
  preview.set_title(fmt::format("Give up {} without a battle?", war.map().name(region)));
  preview.set_action("Retreat");
  preview.set_confirm(true);

  for (const auto& [id, to] : retreats) {
    const Force& force = war.force(id);
    const int left = force.books().strength() - war.numbers().force.falling_back;
    *preview.add_marks() = way_back_mark(war, force, to);

    if (left < war.numbers().force.disbands_below) {
      preview.add_warnings(fmt::format("{} would disband.", force.name()));
    } else {
      preview.add_notes(fmt::format("{} reach {} at strength {}.", force.name(), war.map().name(to), left));
    }
  }

  if (region == war.theatre.bases.at(form.side())) {
    preview.add_warnings("This is your base. To lose it is to lose the campaign.");
  }
  return preview;
}

void apply_fall_back(Play& play, Form& form) {
  const std::vector<Retreat> retreats = read_fall_back(play.war(), form);
  Battle& battle = play.battle(ordered_battle(play.war(), form).number());
  battle.set_stage(Game::STAGE_DECLINED);

  const int cost = play.numbers().force.falling_back;
  play.journal.tell("note", fmt::format("{} gives up {}", play.name_of(form.side()), play.map().name(battle.region())))
      .side(form.side())
      .detail(fmt::format("Each force loses {} strength", cost));

  for (const auto& [id, to] : retreats) {
    play.books(id).set_strength(play.books(id).strength() - cost);
    if (!disband_if_spent(play, play.force(id))) {
      retreat_to(play, play.force(id), to);
    }
  }
  carry_on(play);
}

void make_forced_retreats(Play& play) {
  while (!play.game.retreating().empty()) {
    Force& force = play.force(play.game.retreating(0));
    const std::vector<RegionId> ways = ways_back(play.war(), force);
    if (ways.size() > 1) {
      return;
    }

    if (ways.empty()) {
      play.journal.tell("kill", fmt::format("{} have nowhere to retreat to, and disband", force.name()))
          .side(force.side())
          .target(force.id());
      disband(force);
    } else {
      retreat_to(play, force, ways.front());
    }
    strike_from_the_line(play.game);
  }
}

wire::Offer retreat_offer(const War& war, const Force& force) {
  return rules::make_offer(wire::OFFER_KIND_MOVE, "retreat", "Retreat", force.side(), force.id(),
                           rules::token_of({war.game.turn(), force.region()}));
}

wire::Preview ask_retreat(const War& war, Form& form) {
  const Force& force = ordered_to_retreat(war, form);
  const RegionId to = read_way_back(war, force, form);

  wire::Preview preview;
  preview.set_title(fmt::format("{} retreat to {}", force.name(), war.map().name(to)));
  preview.set_action("Retreat");
  preview.set_confirm(true);
  *preview.add_marks() = way_back_mark(war, force, to);
  return preview;
}

void apply_retreat(Play& play, Form& form) {
  Force& force = play.force(form.actor());
  retreat_to(play, force, read_way_back(play.war(), force, form));
  strike_from_the_line(play.game);
  carry_on(play);
}

}  // namespace sandtable::campaign
