#include "rules/island/moving.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/sequence.hpp"
#include "rules/island/winning.hpp"

namespace sandtable::island {
namespace {

// An area that a move can reach, and the one before it on the way.
struct Leg {
  AreaId to;
  AreaId from;
};

// A longer move passes through friends, and stops at the first enemy. The legs are in the order of their areas.
std::vector<Leg> legs_of(const Battle& battle, const Division& division) {
  constexpr std::size_t usual_count = 8;
  std::vector<Leg> legs;
  legs.reserve(usual_count);
  legs.push_back({division.area(), 0});

  for (int step = 0; step < battle.numbers().division.move; ++step) {
    for (std::size_t index = 0, reached = legs.size(); index < reached; ++index) {
      const AreaId from = legs[index].to;
      if (division_in(battle.game, from, rules::enemy_of(division.side())) != nullptr) {
        continue;
      }
      for (const AreaId to : battle.map().area(from).neighbours()) {
        if (std::ranges::find(legs, to, &Leg::to) == legs.end()) {
          legs.push_back({to, from});
        }
      }
    }
    std::ranges::sort(legs, {}, &Leg::to);
  }
  return legs;
}

// To an area in reach. A landing starts at 0, the sea.
std::vector<AreaId> route_to(const Battle& battle, const Division& division, AreaId area) {
  if (!is_on_map(division)) {
    return division.side() == invader ? std::vector<AreaId>{0, area} : std::vector<AreaId>{area};
  }

  const std::vector<Leg> legs = legs_of(battle, division);
  std::vector<AreaId> route;
  for (AreaId at = area; at != 0; at = std::ranges::find(legs, at, &Leg::to)->from) {
    route.insert(route.begin(), at);
  }
  return route;
}

bool can_move(const Battle& battle, const Division& division) {
  if (division.suppressed() || is_among(battle.game.moving().moved(), division.id())) {
    return false;
  }
  return std::ranges::any_of(areas_in_reach(battle, division),
                             [&](AreaId area) { return division_in(battle.game, area, division.side()) == nullptr; });
}

// Any in reserve may enter, so that nobody waits for a teammate's. They are alike, so one stands at the head of the
// list for a player who steps through it, and the rest come after those on the map.
std::vector<PieceId> possible_movers(const Battle& battle) {
  if (moves_left(battle) <= 0) {
    return {};
  }

  std::vector<PieceId> movers = divisions_on_map(battle.game, battle.game.active());
  const Division* next = next_in_reserve(battle.game, battle.game.active());
  for (const Division& division : battle.game.divisions()) {
    if (division.side() == battle.game.active() && is_in_reserve(division)) {
      movers.insert(&division == next ? movers.begin() : movers.end(), division.id());
    }
  }
  return movers;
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
  AreaId to;
};

Move read_move(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kMoving);
  const Division& division = moving_division(battle, form);
  require(moves_left(battle) > 0, "The card allows no more moves.");

  rules::Pick pick = destination_blank(battle, division);
  pick.candidates = areas_in_reach(battle, division);
  pick.describe = [&](AreaId area) { return destination_option(battle, division.side(), area); };
  return {division, form.area(pick)};
}

// The verb's label, and what the log says.
std::pair<const char*, const char*> words_for(const Division& division) {
  if (is_on_map(division)) {
    return {"Move", "moves to"};
  }
  return division.side() == invader ? std::pair("Land", "lands at") : std::pair("Come out", "comes out at");
}

std::string move_text(const Battle& battle, const Move& move) {
  return fmt::format("{} {} {}", move.division.name(), words_for(move.division).second, battle.map().name(move.to));
}

wire::Mark move_mark(const Battle& battle, const Move& move) {
  return route_mark(battle, route_to(battle, move.division, move.to), move.division.side());
}

void tell_of_move(Play& play, const Move& move) {
  const Side side = move.division.side();
  rules::Telling telling = play.journal.tell("move", move_text(play.battle(), move));
  telling.side(side).actor(move.division.id()).mark(move_mark(play.battle(), move));

  if (const Division* enemy = division_in(play.game, move.to, rules::enemy_of(side))) {
    telling.detail(fmt::format("In contact with {}", enemy->name()));
  }
}

}  // namespace

int moves_left(const Battle& battle) {
  return battle.card_in_play().move() - battle.game.moving().moved_size();
}

std::string_view entry_verb(Side side) {
  return side == invader ? "land" : "come-out";
}

std::vector<AreaId> areas_in_reach(const Battle& battle, const Division& division) {
  if (!is_on_map(division)) {
    std::vector<AreaId> entries = division.side() == invader ? battle.map().beaches() : battle.map().hqs();
    std::erase_if(entries, [&](AreaId area) { return division.side() == defender && !is_standing_hq(battle, area); });
    return entries;
  }

  const std::vector<Leg> legs = legs_of(battle, division);
  std::vector<AreaId> areas(legs.size());
  std::ranges::transform(legs, areas.begin(), &Leg::to);
  std::erase(areas, division.area());
  return areas;
}

bool can_any_move(const Battle& battle) {
  return std::ranges::any_of(possible_movers(battle),
                             [&](PieceId id) { return can_move(battle, battle.division(id)); });
}

std::vector<PieceId> divisions_to_move(const Battle& battle) {
  std::vector<PieceId> able = possible_movers(battle);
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
  const AreaId to = move.to;

  wire::Preview preview;
  preview.set_title(move_text(battle, move));
  preview.set_action(words_for(move.division).first);
  *preview.add_marks() = move_mark(battle, move);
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
  if (play.journal.keeps_events()) {
    tell_of_move(play, move);
  }

  play.division(move.division.id()).set_area(move.to);
  play.game.mutable_moving()->add_moved(move.division.id());
}

}  // namespace sandtable::island
