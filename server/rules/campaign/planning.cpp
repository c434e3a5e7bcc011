#include "rules/campaign/planning.hpp"

#include <fmt/format.h>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/marching.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::campaign {
namespace {

void require_planning(const War& war, Side side) {
  require(is_planning(war.game), "This turn's orders have been carried out.");
  require(!war.headquarters(side).sealed(), "You have sent your orders. Take them back to change them.");
}

bool is_under_strength(const Numbers& numbers, const Force& force) {
  return force.books().strength() < numbers.force.strength;
}

RegionId read_destination(const War& war, const Force& force, Form& form) {
  const auto& neighbours = war.map().area(force.region()).neighbours();

  rules::Pick pick{"March to", "March to which region?", {neighbours.begin(), neighbours.end()}};
  pick.otherwise =
      fmt::format("{} can march only to a region next to {}.", force.name(), war.map().name(force.region()));
  pick.describe = [&](RegionId region) {
    const bool held = !forces_in(war.game, region, rules::enemy_of(force.side())).empty();
    return rules::Option{war.map().name(region), held ? "Attack" : ""};
  };
  return form.area(pick);
}

// The force with its new order.
Force read_force_order(const War& war, Form& form) {
  require_planning(war, form.side());
  Force force = ordered_force(war, form);
  Game::Books& books = *force.mutable_books();
  books.clear_bound_for();

  if (form.verb() == "march") {
    books.set_intent(Game::INTENT_MARCH);
    books.set_bound_for(read_destination(war, force, form));
  } else if (form.verb() == "refit") {
    require(is_under_strength(war.numbers(), force), "{} are at full strength.", force.name());
    books.set_intent(Game::INTENT_REFIT);
  } else {
    books.set_intent(Game::INTENT_HOLD);
  }
  return force;
}

// It is only a warning, because two full regions cannot exchange forces without one being crowded for a moment.
void warn_if_crowded(wire::Preview& preview, const War& war, Side side, RegionId region) {
  const auto bound = std::ranges::count_if(forces_of(war.game, side),
                                           [&](PieceId id) { return destination_of(war.force(id)) == region; });
  if (bound > war.numbers().force.in_region) {
    preview.add_warnings(fmt::format("{} of your forces would be in {}, which holds {}. The last will be turned back.",
                                     bound, war.map().name(region), war.numbers().force.in_region));
  }
}

void describe_march(wire::Preview& preview, const War& war, const Force& force) {
  const wire::Area& region = war.map().area(force.books().bound_for());
  preview.set_subtitle(fmt::format("{}; battles there are {}", counted(region.points(), "point"), region.caption()));
  *preview.add_marks() = march_mark(war, force);

  const std::vector<PieceId> enemies = forces_in(war.game, region.id(), rules::enemy_of(force.side()));
  if (!enemies.empty()) {
    preview.add_notes(fmt::format("There will be a battle if they meet {}.", names_of(war, enemies)));
  }
}

void describe_refit(wire::Preview& preview, const War& war, const Force& force) {
  preview.add_notes(
      fmt::format("They regain up to {} strength, unless they have to fight.", war.numbers().force.refit));
  if (!is_linked_to_base(war, force.side(), force.region())) {
    preview.add_warnings("They are cut off, and will not refit unless your regions link them to your base.");
  }
}

std::string ordered_text(const War& war, const Force& force) {
  if (force.books().intent() == Game::INTENT_MARCH) {
    return fmt::format("{} will march to {}", force.name(), war.map().name(force.books().bound_for()));
  }
  return fmt::format("{} will {}", force.name(), lower_case(order_text(war, force)));
}

}  // namespace

Game::Intent intent_of(const Numbers& numbers, const Force& force) {
  if (force.books().intent() != Game::INTENT_UNSPECIFIED) {
    return force.books().intent();
  }
  return is_under_strength(numbers, force) ? Game::INTENT_REFIT : Game::INTENT_HOLD;
}

RegionId destination_of(const Force& force) {
  return force.books().intent() == Game::INTENT_MARCH ? force.books().bound_for() : force.region();
}

std::string order_text(const War& war, const Force& force) {
  switch (intent_of(war.numbers(), force)) {
    case Game::INTENT_MARCH:
      return "March to " + war.map().name(force.books().bound_for());
    case Game::INTENT_REFIT:
      return "Refit";
    default:
      return "Hold";
  }
}

void add_planning_offers(Offers& offers, const War& war, Side side) {
  const Game::Headquarters& headquarters = war.headquarters(side);
  const std::uint32_t go = rules::token_of({war.game.turn(), headquarters.second_thoughts()});

  if (headquarters.sealed()) {
    offers.push_back(rules::make_offer(wire::OFFER_KIND_ASIDE, "unseal", "Change my orders", side, 0, go));
    offers.back().set_answers_notice(true);
    return;
  }

  // Those without an order come first.
  std::vector<PieceId> forces = forces_of(war.game, side);
  std::stable_partition(forces.begin(), forces.end(),
                        [&](PieceId id) { return war.force(id).books().intent() == Game::INTENT_UNSPECIFIED; });

  for (const PieceId id : forces) {
    const Force& force = war.force(id);
    const std::uint32_t token = rules::token_of({go, force.books().intent(), force.books().bound_for()});
    offers.push_back(rules::make_offer(wire::OFFER_KIND_MOVE, "march", "March", side, id, token));
    offers.push_back(rules::make_offer(wire::OFFER_KIND_ACTION, "hold", "Hold", side, id, token));
    if (is_under_strength(war.numbers(), force)) {
      offers.push_back(rules::make_offer(wire::OFFER_KIND_ACTION, "refit", "Refit", side, id, token));
    }
  }
  offers.push_back(rules::make_offer(wire::OFFER_KIND_DONE, "seal", "Send the orders", side, 0, go));
}

wire::Preview ask_force_order(const War& war, Form& form) {
  const Force force = read_force_order(war, form);

  wire::Preview preview;
  preview.set_title(ordered_text(war, force));
  preview.set_action(capitalised(form.verb()));
  if (force.books().intent() == Game::INTENT_MARCH) {
    describe_march(preview, war, force);
  } else if (force.books().intent() == Game::INTENT_REFIT) {
    describe_refit(preview, war, force);
  }

  Game ordered = war.game;
  ordered.mutable_forces()->at(static_cast<int>(force.id()) - 1) = force;
  warn_if_crowded(preview, {war.theatre, ordered}, force.side(), destination_of(force));
  return preview;
}

void apply_force_order(Play& play, Form& form) {
  const Force& force = play.force(form.actor()) = read_force_order(play.war(), form);
  play.journal.tell_only(force.side(), "note", ordered_text(play.war(), force)).side(force.side()).actor(force.id());
}

wire::Preview ask_seal(const War& war, Form& form) {
  require_planning(war, form.side());
  require(form.actor() == 0, "That order is the whole side's, and names no piece.");
  const Side enemy = rules::enemy_of(form.side());

  wire::Preview preview;
  preview.set_title("Send this turn's orders?");
  preview.set_subtitle(war.headquarters(enemy).sealed()
                           ? "They are carried out at once"
                           : fmt::format("You can change them until {} sends his", war.name_of(enemy)));
  preview.set_action("Send");
  preview.set_confirm(true);

  for (const PieceId id : forces_of(war.game, form.side())) {
    preview.add_notes(fmt::format("{}: {}.", war.force(id).name(), order_text(war, war.force(id))));
  }
  for (const RegionId region : war.map().all()) {
    warn_if_crowded(preview, war, form.side(), region);
  }
  return preview;
}

void apply_seal(Play& play, Form& form) {
  play.headquarters(form.side()).set_sealed(true);
  play.journal.tell("note", fmt::format("{} has sent his orders", play.name_of(form.side()))).side(form.side());

  if (!is_planning(play.game)) {
    carry_out_orders(play);
  }
}

wire::Preview ask_unseal(const War& war, Form& form) {
  require(is_planning(war.game), "This turn's orders have been carried out.");
  require(war.headquarters(form.side()).sealed(), "You have not sent your orders yet.");
  require(form.actor() == 0, "That order is the whole side's, and names no piece.");

  wire::Preview preview;
  preview.set_title("Take back your orders, to change them");
  preview.set_action("Change my orders");
  return preview;
}

void apply_unseal(Play& play, Form& form) {
  Game::Headquarters& headquarters = play.headquarters(form.side());
  headquarters.clear_sealed();
  headquarters.set_second_thoughts(headquarters.second_thoughts() + 1);
  play.journal.tell("note", fmt::format("{} takes back his orders", play.name_of(form.side()))).side(form.side());
}

}  // namespace sandtable::campaign
