#include "rules/campaign/battles.hpp"

#include <fmt/format.h>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/fielding.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/retreats.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::campaign {
namespace {

struct NamedWay {
  Game::Way way;
  const char* name;
};

// A table is named from the side that wishes for it.
std::array<NamedWay, 5> ways_for(Side side) {
  constexpr std::array tables{Game::WAY_FIRST_SIDES_TABLE, Game::WAY_SECOND_SIDES_TABLE};
  return {{{Game::WAY_ONLINE, "online"},
           {Game::WAY_BOTS, "bots"},
           {tables.at(side), "my-table"},
           {tables.at(rules::enemy_of(side)), "his-table"},
           {Game::WAY_ANY, "any"}}};
}

Game::Way wish_of(const Battle& battle, Side side) {
  return battle.wishes(static_cast<int>(side));
}

bool is_particular(Game::Way wish) {
  return wish != Game::WAY_UNSPECIFIED && wish != Game::WAY_ANY;
}

Game::Way way_agreed(Game::Way one, Game::Way other) {
  if (is_particular(one) && is_particular(other)) {
    return one == other ? one : Game::WAY_ONLINE;
  }
  if (is_particular(one) || is_particular(other)) {
    return is_particular(one) ? one : other;
  }
  return Game::WAY_ONLINE;
}

Game::Way read_wish(const War& war, const Battle& battle, Form& form) {
  require(battle.stage() == Game::STAGE_UNSPECIFIED, "It is being fought {}.", way_text(war, battle.way()));
  require(awaits(battle, form.side()), "You have said how you would fight it.");

  const Side enemy = rules::enemy_of(form.side());
  const auto ways = ways_for(form.side());
  rules::ChoiceBlank blank{"Fight it", "How would you fight it?", {}, "online"};

  for (const auto& [way, name] : ways) {
    const bool is_enemys = is_particular(way) && way == wish_of(battle, enemy);
    const std::string label =
        way == Game::WAY_ANY ? fmt::format("As {} likes", war.name_of(enemy)) : capitalised(way_text(war, way));
    blank.choices.push_back({name, {label, is_enemys ? fmt::format("{}'s wish", war.name_of(enemy)) : ""}});
    if (is_enemys) {
      blank.default_name = name;
    }
  }

  const std::string chosen = form.choice(blank);
  return std::ranges::find(ways, chosen, &NamedWay::name)->way;
}

Side attacker_in(Play& play, RegionId region) {
  if (const auto owner = owner_of(play.game, region)) {
    return rules::enemy_of(*owner);
  }

  const int roll = play.dice.percent("for who attacks");
  const Side attacker = rules::passes(roll, 50) ? 0 : 1;
  play.journal.tell("note", fmt::format("Both sides reach {}", play.map().name(region)))
      .roll(roll)
      .detail(fmt::format("{} attacks on 50 or less; rolled {}", play.name_of(0), roll));
  return attacker;
}

void call_battle(Play& play, RegionId region) {
  const Side attacker = attacker_in(play, region);

  Battle& battle = *play.game.add_battles();
  battle.set_number(play.game.battles_size());
  battle.set_turn(play.game.turn());
  battle.set_region(region);
  battle.set_attacker(attacker);
  battle.set_owned(owner_of(play.game, region).has_value());

  for (const Side side : rules::both_sides) {
    battle.add_wishes(Game::WAY_UNSPECIFIED);

    // Whether it fights or falls back, it does not refit.
    for (const PieceId id : forces_in(play.game, region, side)) {
      play.books(id).set_intent(Game::INTENT_HOLD);
    }
  }

  const War war = play.war();
  play.journal.tell("melee", fmt::format("{} attacks in {}", play.name_of(attacker), play.map().name(region)))
      .side(attacker)
      .detail(fmt::format("{} against {}", names_of(war, forces_in(play.game, region, attacker)),
                          names_of(war, forces_in(play.game, region, rules::enemy_of(attacker)))));
}

}  // namespace

std::string battle_title(const War& war, const Battle& battle) {
  const std::string& region = war.map().name(battle.region());
  return "The battle of " + (region.starts_with("The ") ? "the" + region.substr(3) : region);
}

std::string way_text(const War& war, Game::Way way) {
  if (const auto host = host_of(way)) {
    return fmt::format("on {}'s table", war.name_of(*host));
  }
  return way == Game::WAY_BOTS ? "by the computer" : "online";
}

std::optional<Side> host_of(Game::Way way) {
  if (way != Game::WAY_FIRST_SIDES_TABLE && way != Game::WAY_SECOND_SIDES_TABLE) {
    return std::nullopt;
  }
  return way == Game::WAY_FIRST_SIDES_TABLE ? 0 : 1;
}

bool awaits(const Battle& battle, Side side) {
  switch (battle.stage()) {
    case Game::STAGE_UNSPECIFIED:
      return wish_of(battle, side) == Game::WAY_UNSPECIFIED;
    case Game::STAGE_FIGHTING:
      return host_of(battle.way()) == side;
    case Game::STAGE_REPORTED:
      return host_of(battle.way()) != side;
    default:
      return false;
  }
}

const Battle* battle_of(const Game& game, const Force& force) {
  const auto found = std::ranges::find_if(
      game.battles(), [&](const Battle& battle) { return is_under_way(battle) && battle.region() == force.region(); });
  return found == game.battles().end() ? nullptr : &*found;
}

const Battle& ordered_battle(const War& war, const Form& form) {
  const Force& force = ordered_force(war, form);
  const Battle* battle = battle_of(war.game, force);
  if (battle == nullptr) {
    refuse("{} are in no battle.", force.name());
  }

  const Force& senior = war.force(forces_in(war.game, force.region(), force.side()).front());
  require(senior.id() == force.id(), "{} decide for your side in this battle.", senior.name());
  return *battle;
}

wire::Offer battle_offer(const War& war, const Battle& battle, Side side, std::string_view verb, std::string label) {
  return rules::make_offer(wire::OFFER_KIND_ACTION, verb, std::move(label), side,
                           forces_in(war.game, battle.region(), side).at(0),
                           rules::token_of({battle.number(), battle.stage(), battle.way()}));
}

void call_battles(Play& play) {
  for (const RegionId region : play.map().all()) {
    if (!forces_in(play.game, region, 0).empty() && !forces_in(play.game, region, 1).empty()) {
      call_battle(play, region);
    }
  }
}

void begin_fighting(Play& play, Battle& battle, Game::Way way) {
  battle.set_stage(Game::STAGE_FIGHTING);
  battle.set_way(way);
  battle.clear_outcome();
  if (battle.fielded().empty()) {
    field_the_forces(play.war(), battle);
  }

  play.journal.tell("note", fmt::format("{} is fought {}", battle_title(play.war(), battle), way_text(play.war(), way)))
      .detail(fielded_text(play.war(), battle));
}

void add_wish_offers(Offers& offers, const War& war, const Battle& battle, Side side) {
  offers.push_back(battle_offer(war, battle, side, "fight", "Give battle"));
  if (may_fall_back(war, battle, side)) {
    offers.push_back(battle_offer(war, battle, side, "fall-back", "Retreat without a battle"));
  }
}

wire::Preview ask_fight(const War& war, Form& form) {
  const Battle& battle = ordered_battle(war, form);
  const Game::Way wish = read_wish(war, battle, form);
  const Side enemy = rules::enemy_of(form.side());
  const Game::Way enemys = wish_of(battle, enemy);

  wire::Preview preview;
  preview.set_title(battle_title(war, battle));
  preview.set_subtitle(war.map().area(battle.region()).caption());
  preview.set_action("Give battle");
  preview.set_confirm(true);

  if (enemys == Game::WAY_UNSPECIFIED) {
    preview.add_notes(fmt::format("{} has a say too. If you differ, it is fought online.", war.name_of(enemy)));
  } else if (is_particular(wish) && way_agreed(wish, enemys) != wish) {
    preview.add_warnings(fmt::format("{} would fight it {}. As you differ, it is fought online.", war.name_of(enemy),
                                     way_text(war, enemys)));
  } else {
    preview.add_notes(fmt::format("It is fought {}.", way_text(war, way_agreed(wish, enemys))));
  }

  if (wish == Game::WAY_BOTS) {
    preview.add_notes("The computer plays both sides at once, and the losses count.");
  }
  if (host_of(wish)) {
    preview.add_notes("The table's owner prints a sheet, plays it under any rules, and reports the result.");
  }
  return preview;
}

void apply_fight(Play& play, Form& form) {
  Battle& battle = play.battle(ordered_battle(play.war(), form).number());
  const Game::Way wish = read_wish(play.war(), battle, form);
  battle.set_wishes(static_cast<int>(form.side()), wish);

  const std::string how = is_particular(wish) ? "Would fight it " + way_text(play.war(), wish) : "";
  play.journal
      .tell("note", fmt::format("{} gives battle in {}", play.name_of(form.side()), play.map().name(battle.region())))
      .side(form.side())
      .detail(how);

  if (!awaits(battle, rules::enemy_of(form.side()))) {
    begin_fighting(play, battle, way_agreed(wish_of(battle, 0), wish_of(battle, 1)));
  }
}

}  // namespace sandtable::campaign
