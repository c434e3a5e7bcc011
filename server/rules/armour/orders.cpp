#include "rules/armour/orders.hpp"

#include "rules/armour/impact.hpp"
#include "rules/armour/incremental.hpp"
#include "rules/armour/reaction.hpp"
#include "rules/armour/sequence.hpp"
#include "rules/core/verbs.hpp"
#include "rules/skirmish/moving.hpp"
#include "rules/skirmish/walking.hpp"

namespace sandtable::armour {
namespace {

skirmish::Move read_unit_move(const Battle& battle, Form& form) {
  const PieceId id = moving_unit(battle, form);
  const skirmish::Stride stride{.allowance = battle.type_of(id).move, .may_clamber = true};
  return skirmish::read_move(battle.battlefield, battle.field(), battle.unit(id), stride, form);
}

// The enemy fires next, so a player wants to know who could reach the unit there, and whom it could reach.
void show_exposure(wire::Preview& preview, const Battle& battle, const skirmish::Move& move) {
  Game moved = battle.game;
  *skirmish::figure_of(*moved.mutable_field(), move.piece).mutable_at() = to_wire(move.end());
  const Battle after{battle.battlefield, battle.numbers, moved};

  for (const PieceId enemy : skirmish::figures_of_side(after.field(), rules::enemy_of(after.unit(move.piece).side()))) {
    const bool is_target = can_fire_at(after, move.piece, enemy);
    if (can_fire_at(after, enemy, move.piece)) {
      *preview.add_marks() = rules::make_badge("danger", enemy, is_target ? "Both can fire" : "Outranges you");
    } else if (is_target) {
      *preview.add_marks() = rules::make_badge("badge", enemy, "Cannot fire back");
    }
  }
}

wire::Preview ask_move(const Battle& battle, Form& form) {
  const skirmish::Move move = read_unit_move(battle, form);

  wire::Preview preview;
  preview.set_title(fmt::format("{} moves {}", battle.unit(move.piece).name(), skirmish::cost_text(move)));
  preview.set_subtitle(fmt::format("Ends {}", battle.battlefield.ground().describe({move.end()})));
  skirmish::show_move(preview, move, skirmish::cost_text(move));
  show_exposure(preview, battle, move);
  preview.set_action("Move");
  return preview;
}

void apply_move(Play& play, Form& form) {
  const skirmish::Move move = read_unit_move(play.battle(), form);
  play.sheet(move.piece).clear_may_act();
  skirmish::make_move(play.scene(), move);
}

struct FireMethod {
  wire::Preview (*ask)(const Battle&, Form&, PieceId firer);
  void (*apply)(Play&, Form&);
};

FireMethod fire_method(const Numbers& numbers) {
  switch (numbers.method()) {
    case Method::incremental:
      return {incremental::ask_fire, incremental::apply_fire};
    case Method::reaction:
      return {reaction::ask_fire, reaction::apply_fire};
    default:
      return {impact::ask_fire, impact::apply_fire};
  }
}

wire::Preview ask_fire(const Battle& battle, Form& form) {
  return fire_method(battle.numbers).ask(battle, form, firing_unit(battle, form));
}

void apply_fire(Play& play, Form& form) {
  fire_method(play.numbers).apply(play, form);
  carry_on_firing(play);
}

wire::Preview ask_divide(const Battle& battle, Form& form) {
  return impact::ask_divide(battle, form, firing_unit(battle, form));
}

void apply_divide(Play& play, Form& form) {
  impact::apply_divide(play, form);
  carry_on_firing(play);
}

constexpr rules::Verb<Battle, Play> verbs[] = {
    {"move", ask_move, apply_move},
    {"fire", ask_fire, apply_fire},
    {"divide", ask_divide, apply_divide},
    {"done", ask_done, apply_done},
};

void add_offers_of_unit(std::vector<wire::Offer>& offers, const Battle& battle, const Unit& unit) {
  const std::uint32_t token = skirmish::figure_token(battle.field(), unit);
  const auto offer = [&](wire::OfferKind kind, std::string_view verb, std::string label) {
    offers.push_back(rules::make_offer(kind, verb, std::move(label), unit.side(), unit.id(), token));
  };

  if (is_moving(battle.game)) {
    offer(wire::OFFER_KIND_MOVE, "move", "Move");
  } else if (battle.numbers.fire.swath) {
    // A swath is aimed by a click on the ground.
    offer(wire::OFFER_KIND_MOVE, "fire", "Fire");
  } else {
    offer(wire::OFFER_KIND_FIRE, "fire", "Fire");
    if (impact::can_divide(battle, unit.id())) {
      offer(wire::OFFER_KIND_ACTION, "divide", "Divide between targets");
    }
  }
}

}  // namespace

void add_step_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side) {
  if (acting_side(battle.game) != side) {
    return;
  }

  for (const PieceId id : units_to_act(battle)) {
    add_offers_of_unit(offers, battle, battle.unit(id));
  }
  offers.push_back(rules::make_offer(wire::OFFER_KIND_DONE, "done", is_moving(battle.game) ? "End move" : "Cease fire",
                                     side, 0, rules::token_of({battle.field().step()})));
}

wire::Preview ask_order(const Battle& battle, Form& form) {
  return rules::find_verb(verbs, form.verb()).ask(battle, form);
}

void apply_order(Play& play, Form& form) {
  rules::find_verb(verbs, form.verb()).apply(play, form);
}

}  // namespace sandtable::armour
