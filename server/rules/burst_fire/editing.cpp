#include "rules/burst_fire/editing.hpp"

#include <algorithm>

#include "rules/burst_fire/sequence.hpp"

namespace sandtable::burst_fire {
namespace {

using skirmish::sheet_in;

void read_sheet_fields(rules::PieceFields& fields, const Battle& battle, Sheet& sheet, Figure& man) {
  const auto& full = battle.numbers.man;
  const bool acts = is_activated(battle, man);
  const int left = sheet.lost() == full.loss_points ? full.loss_points : full.loss_points - sheet.lost();

  skirmish::read_team_field(fields, man, squad_word);
  sheet.set_lost(full.loss_points - fields.number("lp", "LP left", left, {1, full.loss_points}));
  sheet.set_weapon(Weapon(skirmish::read_weapon_field(fields, weapon_names, sheet.weapon())));
  sheet.set_is_empty(!fields.flag("loaded", "Loaded", !sheet.is_empty()));
  skirmish::read_stance_fields(fields, man, true);

  if (acts) {
    sheet.set_actions(fields.number("actions", "Actions left", sheet.actions(), {0, full.actions}));
  }
}

// A card is named for the first man of its squad, who may have changed. Squads may also have been joined.
void rename_cards(Play& play) {
  state::CommonDeck& deck = *play.game.mutable_deck();
  const auto renamed = [&](PieceId card) { return card == 0 ? 0 : card_of(play.battle(), play.man(card)); };

  rules::Bag left = whole_deck(play.battle());
  deck.set_in_play(renamed(deck.in_play()));
  deck.set_played_before(renamed(deck.played_before()));

  const auto is_spent = [&](PieceId card) {
    return card == deck.in_play() || std::ranges::find(deck.bag(), card, renamed) == deck.bag().end();
  };
  left.erase(std::remove_if(left.begin(), left.end(), is_spent), left.end());
  *deck.mutable_bag() = left;
}

}  // namespace

skirmish::SheetEditor sheet_editor(const skirmish::Battlefield& battlefield, const Numbers& numbers, Game& game) {
  return {
      .noun = "man",
      .add = [&](Figure& /*man*/) { game.add_sheets()->set_weapon(Game::WEAPON_RIFLE); },
      .read_fields =
          [&](rules::PieceFields& fields, Figure& man, bool /*was_gone*/) {
            read_sheet_fields(fields, {battlefield, numbers, game}, sheet_in(game, man), man);
          },
      .remove = [&](Figure& man) { sheet_in(game, man).set_lost(numbers.man.loss_points); },
  };
}

void settle_step(Play& play) {
  rename_cards(play);

  for (const Figure& man : play.field().figures()) {
    Sheet& sheet = play.sheet(man.id());
    const bool acts = is_activated(play.battle(), man) && !man.gone() && !skirmish::is_down(man);
    sheet.set_actions(acts ? std::min(sheet.actions(), play.numbers.man.actions) : 0);
    sheet.set_is_arriving(acts && sheet.is_arriving());
  }
}

std::vector<Game> goes_of(const Battle& battle, PieceId piece) {
  const Figure& man = battle.man(piece);
  if (skirmish::is_down(man)) {
    return {};
  }

  Game game = battle.game;
  stand_down(game);
  game.mutable_deck()->set_in_play(card_of(battle, man));

  // Reloading takes his first action.
  Sheet& sheet = sheet_in(game, man);
  sheet.set_actions(battle.numbers.man.actions - (sheet.is_empty() ? 1 : 0));
  sheet.clear_is_empty();
  return {game};
}

}  // namespace sandtable::burst_fire
