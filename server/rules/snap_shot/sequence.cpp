#include "rules/snap_shot/sequence.hpp"

#include "common/refusal.hpp"
#include "rules/skirmish/common_deck.hpp"
#include "rules/skirmish/orders.hpp"

namespace sandtable::snap_shot {

std::optional<Side> acting_side(const Game& game) {
  return skirmish::side_in_play(game.field(), game.deck());
}

const Figure& man_drawn(const Battle& battle) {
  return battle.man(battle.game.deck().in_play());
}

rules::Bag whole_deck(const Battle& battle) {
  rules::Bag bag;
  for (const Figure& man : battle.field().figures()) {
    if (!man.gone()) {
      bag.Resize(bag.size() + battle.sheet(man.id()).cards(), man.id());
    }
  }
  return bag;
}

const Figure& ordered_man(const Battle& battle, const Form& form) {
  skirmish::require_own_go(battle.battlefield, acting_side(battle.game), form);
  const Figure& man = skirmish::ordered_figure(battle.field(), form);
  require(man.id() == man_drawn(battle).id(), "The card is {}'s, not {}'s.", man_drawn(battle).name(), man.name());
  return man;
}

const Figure& able_man(const Battle& battle, const Form& form) {
  const Figure& man = ordered_man(battle, form);
  require(!is_card_used(battle.game), "{} has used this card.", man.name());
  return man;
}

skirmish::Losses losses_of(const Battle& battle) {
  const int full = battle.numbers.man.combat_efficiency;
  return skirmish::count_losses(battle, "CE", full,
                                [&](const Sheet& sheet) { return full - sheet.combat_efficiency(); });
}

void stand_down(Game& game) {
  game.clear_use();
  skirmish::put_card_aside(*game.mutable_field(), *game.mutable_deck());
}

void next_card(Play& play) {
  if (acting_side(play.game)) {
    const Game::Use use = play.game.use();
    play.sheet(play.game.deck().in_play()).set_moved_on_last_card(use == Game::USE_MOVE || use == Game::USE_CLIMB);
  }
  stand_down(play.game);

  const skirmish::Losses losses = losses_of(play.battle());
  if (skirmish::end_if_wiped_out(play.battlefield, play.field(), losses, play.journal) ||
      !skirmish::draw_next_card(play.battlefield, play.field(), *play.game.mutable_deck(), whole_deck(play.battle()),
                                losses, play.dice, play.journal)) {
    return;
  }

  const Figure& man = play.man(play.game.deck().in_play());
  play.journal.tell("card", fmt::format("{}'s card: {}", play.battlefield.name_of(man.side()), man.name()))
      .side(man.side());
}

wire::Preview ask_done(const Battle& battle, Form& form) {
  skirmish::require_own_go(battle.battlefield, acting_side(battle.game), form);
  skirmish::require_whole_side(form);

  const std::string& name = man_drawn(battle).name();
  if (is_card_used(battle.game)) {
    return skirmish::plain_preview(fmt::format("End {}'s go?", name), {}, "End go");
  }

  wire::Preview preview = skirmish::plain_preview(fmt::format("Pass {}'s card?", name), {}, "Pass");
  preview.add_notes("He will neither move nor fire on it.");
  preview.set_confirm(true);
  return preview;
}

void apply_done(Play& play, Form& form) {
  // Whether he used the card may be a secret.
  const Figure& man = play.man(play.game.deck().in_play());
  const bool is_seen_to_pass = !is_card_used(play.game) && skirmish::is_known_to_all(play.field(), man);
  play.journal.tell("note", fmt::format("{} {}", man.name(), is_seen_to_pass ? "passes" : "is done")).side(form.side());
  next_card(play);
}

}  // namespace sandtable::snap_shot
