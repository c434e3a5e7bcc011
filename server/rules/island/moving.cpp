#include "rules/island/moving.hpp"

#include <map>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/sequence.hpp"
#include "rules/island/winning.hpp"

namespace sandtable::island {
namespace {

// To each area within a move, whoever is in it. A landing starts at 0, the sea.
using Routes = std::map<AreaId, std::vector<AreaId>>;

Routes entries_of(const Battle& battle, Side side) {
  Routes routes;
  if (side == invader) {
    for (const AreaId beach : battle.map().beaches()) {
      routes[beach] = {0, beach};
    }
    return routes;
  }

  for (const AreaId hq : battle.map().hqs()) {
    if (is_standing_hq(battle, hq)) {
      routes[hq] = {hq};
    }
  }
  return routes;
}

// A longer move passes through friends, and stops at the first enemy.
Routes routes_of(const Battle& battle, const Division& division) {
  if (!is_on_map(division)) {
    return entries_of(battle, division.side());
  }

  Routes routes{{division.area(), {division.area()}}};
  for (int step = 0; step < battle.numbers().division.move; ++step) {
    for (const auto& [from, route] : Routes(routes)) {
      if (division_in(battle.game, from, rules::enemy_of(division.side())) != nullptr) {
        continue;
      }
      for (const AreaId to : battle.map().area(from).neighbours()) {
        if (const auto [longer, is_new] = routes.emplace(to, route); is_new) {
          longer->second.push_back(to);
        }
      }
    }
  }
  routes.erase(division.area());
  return routes;
}

bool can_move(const Battle& battle, const Division& division) {
  if (division.suppressed() || is_among(battle.game.moving().moved(), division.id())) {
    return false;
  }
  return std::ranges::any_of(routes_of(battle, division), [&](const auto& route) {
    return division_in(battle.game, route.first, division.side()) == nullptr;
  });
}

bool would_take_hq(const Battle& battle, Side side, AreaId area) {
  return side == invader && is_standing_hq(battle, area) && division_in(battle.game, area, defender) == nullptr;
}

rules::Option destination_option(const Battle& battle, Side side, AreaId area) {
  rules::Option option{.label = battle.map().name(area)};
  if (const Division* friendly = division_in(battle.game, area, side)) {
    option.refusal = fmt::format("{} is in {}, and an area holds one division a side.", friendly->name(), option.label);
  } else if (division_in(battle.game, area, rules::enemy_of(side)) != nullptr) {
    option.badge = "Attack";
  } else if (would_take_hq(battle, side, area)) {
    option.badge = "Take HQ";
  }
  return option;
}

const Division& moving_division(const Battle& battle, const Form& form) {
  if (form.verb() == "move") {
    const Division& division = able_division(battle, form);
    require(!is_among(battle.game.moving().moved(), division.id()), "{} has moved on this card.", division.name());
    return division;
  }

  const Division& division = ordered_division(battle, form);
  require(form.verb() == entry_verb(form.side()), "{} lands on the beaches, and {} comes out in its HQs.",
          battle.name_of(invader), battle.name_of(defender));
  require(is_in_reserve(division), "{} is on the map already.", division.name());

  const Division& next = *next_in_reserve(battle.game, form.side());
  require(next.id() == division.id(), "{} is the next to enter.", next.name());
  return division;
}

rules::Pick destination_blank(const Battle& battle, const Division& division) {
  if (is_on_map(division)) {
    const std::string reach = counted(battle.numbers().division.move, "area");
    return {.label = "To",
            .hint = "Move to which area?",
            .otherwise = fmt::format("{} cannot get there: a move is {}.", division.name(), reach)};
  }
  if (division.side() == invader) {
    return {.label = "Beach", .hint = "Land on which beach?", .otherwise = "A division can land only on a beach."};
  }
  return {.label = "HQ", .hint = "Come out in which HQ?", .otherwise = "A division comes out only in a standing HQ."};
}

struct Move {
  const Division& division;
  std::vector<AreaId> route;
};

Move read_move(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kMoving);
  const Division& division = moving_division(battle, form);
  require(moves_left(battle) > 0, "The card allows no more moves.");

  const Routes routes = routes_of(battle, division);
  rules::Pick pick = destination_blank(battle, division);
  for (const auto& [area, route] : routes) {
    pick.candidates.push_back(area);
  }
  pick.describe = [&](AreaId area) { return destination_option(battle, division.side(), area); };
  return {division, routes.at(form.area(pick))};
}

// The verb's label, and what the log says.
std::pair<const char*, const char*> words_for(const Division& division) {
  if (is_on_map(division)) {
    return {"Move", "moves to"};
  }
  return division.side() == invader ? std::pair("Land", "lands at") : std::pair("Come out", "comes out at");
}

std::string move_text(const Battle& battle, const Move& move) {
  return fmt::format("{} {} {}", move.division.name(), words_for(move.division).second,
                     battle.map().name(move.route.back()));
}

}  // namespace

int moves_left(const Battle& battle) {
  return battle.card_in_play().move() - battle.game.moving().moved_size();
}

std::string_view entry_verb(Side side) {
  return side == invader ? "land" : "come-out";
}

std::vector<PieceId> divisions_to_move(const Battle& battle) {
  if (moves_left(battle) <= 0) {
    return {};
  }

  std::vector<PieceId> able = divisions_on_map(battle.game, battle.game.active());
  if (const Division* next = next_in_reserve(battle.game, battle.game.active())) {
    able.insert(able.begin(), next->id());
  }
  std::erase_if(able, [&](PieceId id) { return !can_move(battle, battle.division(id)); });
  return able;
}

void add_move_offers(Offers& offers, const Battle& battle) {
  for (const PieceId id : divisions_to_move(battle)) {
    const Division& division = battle.division(id);
    const std::string_view verb = is_on_map(division) ? "move" : entry_verb(division.side());
    offers.push_back(step_offer(battle, wire::OFFER_KIND_MOVE, verb, words_for(division).first, id));
  }
  offers.push_back(done_offer(battle));
}

wire::Preview ask_move(const Battle& battle, Form& form) {
  const Move move = read_move(battle, form);
  const AreaId to = move.route.back();

  wire::Preview preview;
  preview.set_title(move_text(battle, move));
  preview.set_action(words_for(move.division).first);
  *preview.add_marks() = route_mark(battle, move.route, form.side());
  *preview.add_marks() = ghost_mark(battle, move.division, to);

  if (const Division* enemy = division_in(battle.game, to, rules::enemy_of(form.side()))) {
    preview.add_notes(fmt::format("It will fight {} in a melee at the end of this card.", enemy->name()));
  } else if (would_take_hq(battle, form.side(), to)) {
    const bool wins = battle.game.destroyed_hqs_size() + 1 >= hqs_to_win(battle);
    preview.add_notes(wins ? "This destroys the HQ, and wins the game." : "This destroys the HQ.");
    preview.set_confirm(wins);
  }
  return preview;
}

void apply_move(Play& play, Form& form) {
  const Move move = read_move(play.battle(), form);
  const PieceId id = move.division.id();

  rules::Telling telling = play.journal.tell("move", move_text(play.battle(), move));
  telling.side(form.side()).actor(id).mark(route_mark(play.battle(), move.route, form.side()));

  play.division(id).set_area(move.route.back());
  play.game.mutable_moving()->add_moved(id);
  if (const Division* enemy = opponent_of(play.game, move.division)) {
    telling.detail(fmt::format("In contact with {}", enemy->name()));
  }
}

}  // namespace sandtable::island
