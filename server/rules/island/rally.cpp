#include "rules/island/rally.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/sequence.hpp"

namespace sandtable::island {
namespace {

int total_of_active_side(const Game& game, int (Division::*count)() const) {
  int total = 0;
  for (const Division& division : game.divisions()) {
    total += division.side() == game.active() ? (division.*count)() : 0;
  }
  return total;
}

}  // namespace

int men_to_rally(const Battle& battle) {
  return std::min(battle.card_in_play().rally() - battle.game.rallying().men_rallied(),
                  total_of_active_side(battle.game, &Division::in_rally_zone));
}

int figures_to_remove(const Battle& battle) {
  return std::min(battle.card_in_play().remove_figures() - battle.game.rallying().figures_removed(),
                  total_of_active_side(battle.game, &Division::casualty_figures));
}

bool can_rally(const Battle& battle) {
  return men_to_rally(battle) > 0 || figures_to_remove(battle) > 0;
}

void add_rally_offers(Offers& offers, const Battle& battle) {
  constexpr auto action = wire::OFFER_KIND_ACTION;

  for (const PieceId id : divisions_on_map(battle.game, battle.game.active())) {
    const Division& division = battle.division(id);
    if (division.in_rally_zone() > 0 && men_to_rally(battle) > 0) {
      offers.push_back(step_offer(battle, action, rally_verb, "Rally a man", id, division.in_rally_zone()));
    }
    if (division.casualty_figures() > 0 && figures_to_remove(battle) > 0) {
      offers.push_back(
          step_offer(battle, action, remove_figure_verb, "Remove a figure", id, division.casualty_figures()));
    }
  }
  offers.push_back(done_offer(battle));
}

wire::Preview ask_rally(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kRallying);
  const Division& division = ordered_division(battle, form);
  require(division.in_rally_zone() > 0, "{} has no man in the Rally Zone.", division.name());
  require(men_to_rally(battle) > 0, "The card lets no more men rally.");

  wire::Preview preview;
  preview.set_title(fmt::format("A man rallies to {}", division.name()));
  preview.set_action("Rally");
  return preview;
}

void apply_rally(Play& play, Form& form) {
  Division& division = play.division(form.actor());
  division.set_in_rally_zone(division.in_rally_zone() - 1);
  division.set_men(division.men() + 1);
  play.game.mutable_rallying()->set_men_rallied(play.game.rallying().men_rallied() + 1);

  play.journal.tell("rally", fmt::format("A man rallies to {}", division.name()))
      .side(division.side())
      .actor(division.id())
      .detail(fmt::format("It has {} on the map", counted(division.men(), "man", "men")));
}

wire::Preview ask_remove_figure(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kRallying);
  const Division& division = ordered_division(battle, form);
  require(division.casualty_figures() > 0, "{} has no casualty figure.", division.name());
  require(figures_to_remove(battle) > 0, "The card removes no more casualty figures.");

  wire::Preview preview;
  preview.set_title(fmt::format("Take a casualty figure off {}", division.name()));
  if (division.suppressed() && division.casualty_figures() > 1) {
    preview.add_notes("It stays suppressed until all of them are gone.");
  }
  preview.set_action("Remove");
  return preview;
}

void apply_remove_figure(Play& play, Form& form) {
  Division& division = play.division(form.actor());
  division.set_casualty_figures(division.casualty_figures() - 1);
  play.game.mutable_rallying()->set_figures_removed(play.game.rallying().figures_removed() + 1);

  rules::Telling telling = play.journal.tell("rally", fmt::format("A casualty figure comes off {}", division.name()));
  telling.side(division.side()).actor(division.id());

  if (division.suppressed()) {
    division.set_suppressed(division.casualty_figures() > 0);
    telling.detail(division.suppressed() ? "It is still suppressed" : "It is no longer suppressed");
  }
}

}  // namespace sandtable::island
