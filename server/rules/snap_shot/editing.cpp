#include "rules/snap_shot/editing.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/snap_shot/sequence.hpp"

namespace sandtable::snap_shot {
namespace {

using skirmish::sheet_in;

void read_sheet_fields(rules::PieceFields& fields, const Numbers& numbers, Sheet& sheet, Figure& man, bool was_gone) {
  const int full = numbers.man.combat_efficiency;

  sheet.set_combat_efficiency(fields.number("ce", "CE", was_gone ? full : sheet.combat_efficiency(), {1, full}));
  skirmish::read_clip_fields(fields, numbers, weapon_names, sheet);
  sheet.set_cards(fields.number("cards", "Cards in the deck", sheet.cards(), {1, limits::cards_a_man}));
  sheet.set_moved_on_last_card(fields.flag("has-moved", "Moved on his last card", sheet.moved_on_last_card()));
  skirmish::read_stance_fields(fields, man, false);
}

void take_out_extra_cards(state::CommonDeck& deck, const Figure& man, const Sheet& sheet) {
  const int allowed = man.gone() ? 0 : sheet.cards() - (deck.in_play() == man.id() ? 1 : 0);
  while (std::ranges::count(deck.bag(), man.id()) > allowed) {
    deck.mutable_bag()->erase(std::ranges::find(deck.bag(), man.id()));
  }
}

}  // namespace

Sheet fresh_sheet(const Numbers& numbers, Weapon weapon, int cards) {
  Sheet sheet;
  sheet.set_weapon(weapon);
  sheet.set_combat_efficiency(numbers.man.combat_efficiency);
  sheet.set_rounds(numbers.of(sheet.weapon()).clip);
  sheet.set_spare_clips(numbers.man.spare_clips);
  sheet.set_cards(std::max(numbers.cards.recruit, std::min(cards, numbers.cards.veteran)));
  return sheet;
}

skirmish::SheetEditor sheet_editor(const skirmish::Battlefield& /*battlefield*/, const Numbers& numbers, Game& game) {
  return {
      .noun = "man",
      .add = [&](Figure& /*man*/) { *game.add_sheets() = fresh_sheet(numbers, Game::WEAPON_RIFLE, 0); },
      .read_fields = [&](rules::PieceFields& fields, Figure& man,
                         bool was_gone) { read_sheet_fields(fields, numbers, sheet_in(game, man), man, was_gone); },
      .remove = [&](Figure& man) { sheet_in(game, man).clear_combat_efficiency(); },
  };
}

void settle_step(Play& play) {
  for (const Figure& man : play.field().figures()) {
    Sheet& sheet = play.sheet(man.id());
    sheet.set_rounds(std::min(sheet.rounds(), play.numbers.of(sheet.weapon()).clip));
    take_out_extra_cards(*play.game.mutable_deck(), man, sheet);
  }

  if (acting_side(play.game) && man_drawn(play.battle()).gone()) {
    next_card(play);
  }
}

std::vector<Game> goes_of(const Battle& battle, PieceId piece) {
  Game game = battle.game;
  stand_down(game);
  game.mutable_deck()->set_in_play(piece);
  return {game};
}

}  // namespace sandtable::snap_shot
