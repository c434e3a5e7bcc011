#include "rules/fire_teams/editing.hpp"

#include "rules/fire_teams/sequence.hpp"
#include "rules/skirmish/clips.hpp"

namespace sandtable::fire_teams {
namespace {

constexpr int most_grenades = 9;

using skirmish::sheet_in;

void read_sheet_fields(rules::PieceFields& fields, const Numbers& numbers, Game& game, Figure& man, bool was_gone) {
  Sheet& sheet = sheet_in(game, man);
  const int full = numbers.man.combat_efficiency;
  const bool acts = is_activated(game, man);

  skirmish::read_team_field(fields, man, "team");
  sheet.set_combat_efficiency(fields.number("ce", "CE", was_gone ? full : sheet.combat_efficiency(), {1, full}));
  skirmish::read_clip_fields(fields, numbers, weapon_names, sheet);
  sheet.set_grenades(fields.number("grenades", "Grenades", sheet.grenades(), {0, most_grenades}));
  skirmish::read_stance_fields(fields, man, true);

  if (acts) {
    sheet.set_actions(fields.number("actions", "Actions left", sheet.actions(), {0, numbers.man.actions}));
    sheet.set_has_moved(fields.flag("has-moved", "Has moved in this activation", sheet.has_moved()));
    sheet.set_has_attacked(fields.flag("has-attacked", "Has attacked in this activation", sheet.has_attacked()));
  }
}

// Fewer cards may be drawn now than were.
void put_back_extra_cards(Game::Deck& deck, int drawn) {
  while (deck.held_size() >= drawn) {
    deck.add_bag(*deck.held().rbegin());
    deck.mutable_held()->RemoveLast();
  }
}

}  // namespace

Sheet fresh_sheet(const Numbers& numbers, Weapon weapon) {
  Sheet sheet;
  sheet.set_weapon(weapon);
  sheet.set_combat_efficiency(numbers.man.combat_efficiency);
  sheet.set_rounds(numbers.of(weapon).clip);
  sheet.set_spare_clips(numbers.man.spare_clips);
  sheet.set_grenades(numbers.man.grenades);
  return sheet;
}

skirmish::SheetEditor sheet_editor(const skirmish::Battlefield& /*battlefield*/, const Numbers& numbers, Game& game) {
  return {
      .noun = "man",
      .add = [&](Figure& /*man*/) { *game.add_sheets() = fresh_sheet(numbers, Game::WEAPON_RIFLE); },
      .read_fields = [&](rules::PieceFields& fields, Figure& man,
                         bool was_gone) { read_sheet_fields(fields, numbers, game, man, was_gone); },
      .remove = [&](Figure& man) { sheet_in(game, man).clear_combat_efficiency(); },
  };
}

void settle_step(Play& play) {
  for (const Figure& man : play.field().figures()) {
    Sheet& sheet = play.sheet(man.id());
    const bool acts = is_activated(play.game, man) && !man.gone();
    sheet.set_actions(acts ? std::min(sheet.actions(), play.numbers.man.actions) : 0);
    sheet.set_rounds(std::min(sheet.rounds(), play.numbers.of(sheet.weapon()).clip));
  }

  for (Game::Deck& deck : *play.game.mutable_decks()) {
    put_back_extra_cards(deck, play.numbers.deck.drawn);
  }
}

std::vector<Game> goes_of(const Battle& battle, PieceId piece) {
  const Figure& man = battle.man(piece);

  Game game = battle.game;
  stand_down(game);
  game.set_active_side(man.side());
  game.mutable_card()->set_team(man.team());
  sheet_in(game, man).set_actions(battle.numbers.man.actions);
  return {game};
}

}  // namespace sandtable::fire_teams
