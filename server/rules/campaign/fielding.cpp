#include "rules/campaign/fielding.hpp"

#include <fmt/format.h>

#include <set>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/roll.hpp"

namespace sandtable::campaign {
namespace {

enum class Arm { teams, snap_shot, armour, island };

constexpr int men_in_a_team = 3;

std::optional<Arm> arm_for(const state::Scenario& table) {
  const std::string& system = table.system();
  if (system == "fire-teams" || system == "burst-fire") {
    return Arm::teams;
  }
  if (system == "snap-shot") {
    return Arm::snap_shot;
  }
  if (system == "armour") {
    return Arm::armour;
  }
  return system == "island" ? std::optional(Arm::island) : std::nullopt;
}

Arm arm_in(const War& war, const Battle& battle) {
  return arm_for(war.theatre.table_of(battle.region())).value();
}

Game::Fielded& add_piece(Battle& battle, const Force& force, std::string name, std::string_view kind, int team) {
  Game::Fielded& fielded = *battle.add_fielded();
  fielded.set_force(force.id());
  fielded.mutable_trooper()->set_name(std::move(name));
  fielded.mutable_trooper()->set_kind(std::string(kind));
  fielded.mutable_trooper()->set_team(team);
  return fielded;
}

// The longest serving go, and carry the automatic weapons. They are dealt out among the teams, so that those are
// spread. Each of these functions counts the side's teams.
void field_men(Battle& battle, const Force& force, int men, Arm arm, int& teams) {
  const std::array<std::string_view, 2> automatics{"smg", arm == Arm::teams ? "lmg" : "machine-gun"};
  men = std::min(men, force.books().roll_size());
  const int own_teams = arm == Arm::teams ? (men + men_in_a_team - 1) / men_in_a_team : 1;

  for (int team = 0; team < own_teams; ++team) {
    for (int place = team; place < men; place += own_teams) {
      const Game::Man& man = force.books().roll(place);
      const std::string_view weapon = place < std::ssize(automatics) ? automatics.at(place) : "rifle";

      Game::Fielded& fielded = add_piece(battle, force, man.name(), weapon, teams + team + 1);
      fielded.set_place(place);
      fielded.mutable_trooper()->set_cards(arm == Arm::snap_shot ? man.cards() : 0);
    }
  }
  teams += own_teams;
}

void field_battalions(Battle& battle, const Force& force, int battalions, int& teams) {
  const std::array<std::string_view, 3> types{"medium-tanks", "infantry", force.books().last_battalion()};
  ++teams;
  for (int index = 0; index < battalions; ++index) {
    add_piece(battle, force, fmt::format("{} {}", force.name(), index + 1), types.at(index % types.size()), teams);
  }
}

void field_divisions(Battle& battle, const Force& force, int divisions, int& teams) {
  for (int index = 0; index < divisions; ++index) {
    add_piece(battle, force, fmt::format("{} {}", force.name(), index + 1), "division", ++teams);
  }
}

void field_force(const War& war, Battle& battle, const Force& force, int& teams) {
  const auto& size = war.numbers().size;
  const auto scaled = [&](int full) { return scaled_to_strength(war.numbers(), full, force.books().strength()); };

  switch (const Arm arm = arm_in(war, battle)) {
    case Arm::teams:
      return field_men(battle, force, scaled(size.men), arm, teams);
    case Arm::snap_shot:
      return field_men(battle, force, scaled(size.snap_shot_men), arm, teams);
    case Arm::armour:
      return field_battalions(battle, force, scaled(size.battalions), teams);
    case Arm::island:
      const int sixths = force.side() == battle.attacker() ? 6 : size.defending_sixths;
      const int strength_in_sixths = 6 * war.numbers().force.strength;
      const int divisions =
          (size.divisions * sixths * force.books().strength() + strength_in_sixths / 2) / strength_in_sixths;
      return field_divisions(battle, force, std::max(1, divisions), teams);
  }
}

// Orders name pieces by name. Two men can share one only when an umpire has added forces.
void tell_namesakes_apart(Battle& battle) {
  std::set<std::string> taken;
  for (Game::Fielded& fielded : *battle.mutable_fielded()) {
    const std::string name = fielded.trooper().name();
    for (int number = 2; !taken.insert(lower_case(fielded.trooper().name())).second; ++number) {
      fielded.mutable_trooper()->set_name(fmt::format("{} {}", name, number));
    }
  }
}

// The attacker starts where the table's first side does. Pieces beyond the table's own share its positions, and the
// battle's rules find them room.
void stand_on_the_table(state::Scenario& scenario, const state::Scenario& table, Side attacker) {
  const auto counterpart = [&](Side side) { return side == attacker ? 0 : 1; };

  for (const Side side : rules::both_sides) {
    const state::Force& original = table.sides(counterpart(side));
    state::Force& force = *scenario.mutable_sides(static_cast<int>(side));
    *force.mutable_cards() = original.cards();

    for (int index = 0; index < force.troopers_size(); ++index) {
      const state::Trooper& place = original.troopers(index % original.troopers_size());
      *force.mutable_troopers(index)->mutable_at() = place.at();
      force.mutable_troopers(index)->set_on_roof(place.on_roof());
    }
  }

  for (wire::Zone& zone : *scenario.mutable_table()->mutable_zones()) {
    zone.set_side(zone.side() == 0 ? attacker : rules::enemy_of(attacker));
  }
  if (table.has_first_side()) {
    scenario.set_first_side(table.first_side() == 0 ? attacker : rules::enemy_of(attacker));
  }
}

std::string briefing_for(const War& war, const Battle& battle) {
  const Side attacker = battle.attacker();
  const Side defender = rules::enemy_of(attacker);
  const wire::Area& region = war.map().area(battle.region());

  return fmt::format(
      "Turn {} of {}. {} attacks with {}, and {} defends with {}. {} is worth {}.\n\n"
      "Losses carry over to the campaign. The winner regains {}% of his, and the loser {}%. The loser retreats.",
      battle.turn(), war.theatre.title, war.name_of(attacker),
      names_of(war, forces_in(war.game, region.id(), attacker)), war.name_of(defender),
      names_of(war, forces_in(war.game, region.id(), defender)), region.name(), counted(region.points(), "point"),
      war.numbers().recovery.winner, war.numbers().recovery.loser);
}

rules::Fought fought_by(Game::Way way) {
  if (host_of(way)) {
    return rules::Fought::on_a_table;
  }
  return way == Game::WAY_BOTS ? rules::Fought::by_bots : rules::Fought::online;
}

}  // namespace

void check_table(const state::Scenario& table) {
  require(arm_for(table).has_value(), "A battle cannot be fought on {}, which is no single table.",
          in_quotes(table.title()));
  require(table.sides_size() == 2 && !table.sides(0).troopers().empty() && !table.sides(1).troopers().empty(),
          "{} needs pieces on both sides, to say where a battle's start.", in_quotes(table.title()));
}

void field_the_forces(const War& war, Battle& battle) {
  for (const Side side_in_battle : rules::both_sides) {
    const Side side = is_reversed(war, battle) ? rules::enemy_of(side_in_battle) : side_in_battle;
    int teams = 0;
    for (const PieceId id : forces_in(war.game, battle.region(), side)) {
      field_force(war, battle, war.force(id), teams);
    }
  }
  tell_namesakes_apart(battle);
}

std::string fielded_text(const War& war, const Battle& battle) {
  std::array<int, 2> pieces{};
  for (const Game::Fielded& fielded : battle.fielded()) {
    ++pieces.at(war.force(fielded.force()).side());
  }

  const Arm arm = arm_in(war, battle);
  const std::string firsts = arm == Arm::armour   ? counted(pieces[0], "battalion")
                             : arm == Arm::island ? counted(pieces[0], "division")
                                                  : counted(pieces[0], "man", "men");
  return fmt::format("{} fields {}, and {} {}", war.name_of(0), firsts, war.name_of(1), pieces[1]);
}

bool is_reversed(const War& war, const Battle& battle) {
  return arm_in(war, battle) == Arm::island && battle.attacker() == 1;
}

rules::BattleCall call_for(const War& war, const Battle& battle) {
  const state::Scenario& table = war.theatre.table_of(battle.region());
  rules::BattleCall call{battle.number(), fought_by(battle.way()), table, is_reversed(war, battle)};

  state::Scenario& scenario = call.scenario;
  scenario.set_title(battle_title(war, battle));
  scenario.set_summary(fmt::format("Turn {} of {}", battle.turn(), war.theatre.title));
  scenario.set_briefing(briefing_for(war, battle));
  scenario.set_umpired(war.theatre.umpired);

  scenario.clear_sides();
  for (const Side side : rules::both_sides) {
    scenario.add_sides()->set_name(war.name_of(call.other_name_of(side)));
  }
  for (const Game::Fielded& fielded : battle.fielded()) {
    const Side side = call.other_name_of(war.force(fielded.force()).side());
    *scenario.mutable_sides(static_cast<int>(side))->add_troopers() = fielded.trooper();
    call.forces.push_back(fielded.force());
  }

  stand_on_the_table(scenario, table, call.other_name_of(battle.attacker()));
  apply_battle_rules(war.numbers().battles, call);
  return call;
}

}  // namespace sandtable::campaign
