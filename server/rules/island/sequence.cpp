#include "rules/island/sequence.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/cards.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/fire.hpp"
#include "rules/island/melee.hpp"
#include "rules/island/moving.hpp"
#include "rules/island/rally.hpp"
#include "rules/island/retreat.hpp"
#include "rules/island/winning.hpp"

namespace sandtable::island {
namespace {

// "moving", as in "Done moving". Empty for a step that cannot be cut short.
std::string_view activity_of(const Game& game) {
  if (game.has_moving()) {
    return "moving";
  }
  if (game.has_firing()) {
    return "firing";
  }
  return game.has_rallying() ? "rallying" : "";
}

bool has_more_to_do(const Battle& battle) {
  if (battle.game.has_moving()) {
    return can_any_move(battle);
  }
  return battle.game.has_firing() ? can_any_fire(battle) : can_rally(battle);
}

// A move or a rally can be undone, so after one the step waits for "done".
bool has_undoable_orders(const Game& game) {
  return game.moving().moved_size() + game.rallying().men_rallied() + game.rallying().figures_removed() > 0;
}

void begin_firing(Game& game, Side side) {
  game.clear_waiting();
  game.mutable_firing()->set_side(side);
}

void begin_go(Play& play, Side side) {
  if (side == play.theatre.first_side) {
    play.game.set_turn(play.game.turn() + 1);
    play.journal.tell("turn", turn_text(play.battle()));
  }
  play.game.set_active(side);
  play.game.mutable_choosing_card();
}

void end_go(Play& play) {
  const Side next = rules::enemy_of(play.game.active());
  if (next == play.theatre.first_side && static_cast<int>(play.game.turn()) >= play.numbers().game.turns) {
    end_at_turn_limit(play);
    return;
  }

  take_back_cards_if_none_left(play, play.game.active());
  begin_go(play, next);
}

bool order_melees_if_no_choice(Play& play) {
  const std::vector<AreaId> areas = contacts(play.game);
  if (areas.empty()) {
    next_step(play);
  } else if (areas.size() == 1) {
    begin_melee(play, areas.front());
  }
  return areas.size() <= 1;
}

bool end_step_if_spent(Play& play) {
  if (has_undoable_orders(play.game) || has_more_to_do(play.battle())) {
    return false;
  }

  if (play.game.has_moving() && play.battle().card_in_play().move() > 0) {
    const Side side = play.game.active();
    play.journal.tell("note", fmt::format("{} has no division that can move", play.name_of(side))).side(side);
  }
  next_step(play);
  return true;
}

// False when the step waits for a player.
bool resolve_itself(Play& play) {
  switch (play.game.waiting_case()) {
    case Game::kMoving:
    case Game::kFiring:
    case Game::kRallying:
      return end_step_if_spent(play);
    case Game::kChoosingMelee:
      return order_melees_if_no_choice(play);
    case Game::kFighting:
      return fight_on_if_no_choice(play);
    case Game::kRetreating:
      return retreat_if_no_choice(play);
    default:
      return false;
  }
}

}  // namespace

std::optional<Side> awaited_side(const Game& game) {
  switch (game.waiting_case()) {
    case Game::WAITING_NOT_SET:
      return std::nullopt;
    case Game::kFiring:
      return game.firing().side();
    case Game::kFighting:
      return side_to_play(game.melee());
    case Game::kRetreating:
      return rules::enemy_of(game.melee().winner());
    default:
      return game.active();
  }
}

void require_step(const Battle& battle, const Form& form, Game::WaitingCase step) {
  const Side awaited = awaited_side(battle.game).value();
  require(awaited == form.side(), "Wait for {} to {}.", battle.name_of(awaited), task_of(battle));
  require(battle.game.waiting_case() == step, "Not now: you are to {}.", task_of(battle));
}

void require_no_piece(const Form& form) {
  require(form.actor() == 0, "That order is the whole side's, and names no piece.");
}

wire::Offer step_offer(const Battle& battle, wire::OfferKind kind, std::string_view verb, std::string label,
                       PieceId piece, int changes) {
  return rules::make_offer(kind, verb, std::move(label), awaited_side(battle.game).value(), piece,
                           rules::token_of({battle.game.step(), changes}));
}

std::string task_of(const Battle& battle) {
  switch (battle.game.waiting_case()) {
    case Game::kMoving:
      return "move";
    case Game::kFiring:
      return "fire";
    case Game::kRallying:
      return "rally";
    case Game::kChoosingMelee:
      return "choose the next melee";
    case Game::kFighting:
      return battle.game.melee().strike() == 0 ? "strike" : "answer the strike";
    case Game::kRetreating:
      return "retreat";
    default:
      return "choose a card";
  }
}

void start_first_turn(Play& play) {
  begin_go(play, play.theatre.first_side);
}

void next_step(Play& play) {
  Game& game = play.game;
  game.set_step(game.step() + 1);
  play.journal.forbid_undo();

  switch (game.waiting_case()) {
    case Game::kChoosingCard:
      game.mutable_moving();
      break;
    case Game::kMoving:
      begin_firing(game, rules::enemy_of(game.active()));
      break;
    case Game::kFiring:
      if (game.firing().side() == game.active()) {
        game.mutable_rallying();
      } else {
        begin_firing(game, game.active());
      }
      break;
    case Game::kChoosingMelee:
      end_go(play);
      break;
    default:
      game.mutable_choosing_melee();
  }
}

void carry_on(Play& play) {
  do {
    destroy_taken_hqs(play);
  } while (!end_if_won(play) && resolve_itself(play));
}

wire::Offer done_offer(const Battle& battle) {
  return step_offer(battle, wire::OFFER_KIND_DONE, "done", fmt::format("Done {}", activity_of(battle.game)));
}

wire::Preview ask_done(const Battle& battle, Form& form) {
  require_step(battle, form, battle.game.waiting_case());
  require_no_piece(form);
  require(!activity_of(battle.game).empty(), "You must {}.", task_of(battle));

  wire::Preview preview;
  preview.set_title(fmt::format("Done {}?", activity_of(battle.game)));
  preview.set_action(fmt::format("Done {}", activity_of(battle.game)));
  if (has_more_to_do(battle)) {
    preview.add_warnings(fmt::format("The card lets you {} more.", task_of(battle)));
    preview.set_confirm(true);
  }
  return preview;
}

void apply_done(Play& play, Form& form) {
  play.journal.tell("note", fmt::format("{} is done {}", play.name_of(form.side()), activity_of(play.game)))
      .side(form.side());
  next_step(play);
}

}  // namespace sandtable::island
