#include "rules/island/melee.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/battle_board.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/melee_deck.hpp"
#include "rules/island/sequence.hpp"

namespace sandtable::island {
namespace {

AreaId read_fight(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kChoosingMelee);
  require_no_piece(form);

  return form.area({
      .label = "Melee",
      .hint = "Fight which melee next?",
      .candidates = contacts(battle.game),
      .describe = [&](AreaId area) { return rules::Option{.label = battle.map().name(area)}; },
      .otherwise = "No divisions are in contact there.",
  });
}

std::string_view card_verb(const Game::Melee& melee) {
  return melee.strike() == 0 ? "strike" : "answer";
}

rules::Option card_option(const Game::Melee& melee, std::uint32_t card) {
  rules::Option option{.label = std::to_string(card)};
  if (melee.strike() != 0) {
    option.badge = strike_succeeds(melee.strike(), card) ? "Fails" : "Parry";
    option.chance = strike_succeeds(melee.strike(), card) ? 0 : 100;
  }
  return option;
}

// A card goes by its number, which only its holder is told.
std::uint32_t read_melee_card(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kFighting);
  require_no_piece(form);
  const Game::Melee& melee = battle.game.melee();
  require(form.verb() == card_verb(melee), "Not now: you are to {}.", task_of(battle));

  const auto& held = fighter_of(melee, form.side()).cards();
  std::vector<std::uint32_t> distinct;
  std::unique_copy(held.begin(), held.end(), std::back_inserter(distinct));

  return form.card({
      .label = "Card",
      .hint = melee.strike() == 0 ? "Strike with which card?" : fmt::format("{} or more parries", melee.strike()),
      .candidates = distinct,
      .describe = [&](std::uint32_t card) { return card_option(melee, card); },
      .otherwise = "That card is not in your hand.",
  });
}

// An answer of 0 is none. The side that was struck at strikes next.
void settle_strike(Play& play, std::uint32_t answer) {
  Game::Melee& melee = *play.game.mutable_melee();
  const Side struck = rules::enemy_of(melee.striker());
  const std::uint32_t strike = melee.strike();
  const int before = board_total(play.numbers(), melee, struck);

  Game::Exchange& exchange = *melee.add_exchanges();
  exchange.set_striker(melee.striker());
  exchange.set_strike(strike);
  exchange.set_answer(answer);
  melee.clear_strike();
  melee.set_striker(struck);

  const std::string& name = play.name_of(struck);
  if (!strike_succeeds(strike, answer)) {
    play.journal.tell("parry", fmt::format("{} parries the {} with the {}", name, strike, answer)).side(struck);
    return;
  }

  const std::string how = answer == 0 ? "has no card left" : fmt::format("answers with the {}", answer);
  const int after = board_total(play.numbers(), melee, struck);
  play.journal.tell("injury", fmt::format("{} {}, and the {} strikes home", name, how, strike))
      .side(struck)
      .detail(after == before ? fmt::format("{} stays at {}", name, after)
                              : fmt::format("A token drops: {} goes from {} to {}", name, before, after));
}

void play_melee_card(Play& play, std::uint32_t card) {
  Game::Melee& melee = *play.game.mutable_melee();
  const Side side = side_to_play(melee);
  auto& held = *fighter_of(melee, side).mutable_cards();
  held.erase(std::find(held.begin(), held.end(), card));
  play.journal.forbid_undo();

  if (melee.strike() != 0) {
    settle_strike(play, card);
    return;
  }
  melee.set_strike(card);
  play.journal.tell("strike", fmt::format("{} strikes with the {}", play.name_of(side), card)).side(side);
}

// It is given only what the side knows: its own cards, lowest first, and the strike to be answered, if any.
// It strikes with the highest card, parries as cheaply as it can, and throws away the lowest when it cannot.
std::uint32_t sensible_card(const rules::Bag& held, std::uint32_t strike) {
  if (strike == 0) {
    return *held.rbegin();
  }
  const auto parry = std::ranges::find_if(held, [&](std::uint32_t card) { return !strike_succeeds(strike, card); });
  return parry != held.end() ? *parry : held.Get(0);
}

int roll_for_total(Play& play, Side side) {
  Game::Fighter& fighter = fighter_of(*play.game.mutable_melee(), side);
  fighter.set_roll(play.dice.percent(side == play.game.active() ? "for the attacker" : "for the defender"));

  const int tokens = board_total(play.numbers(), play.game.melee(), side);
  const int total = tokens + fighter.roll();
  play.journal.tell("melee", fmt::format("{} scores {}", play.division(fighter.division()).name(), total))
      .side(side)
      .actor(fighter.division())
      .roll(fighter.roll())
      .detail(fmt::format("Tokens {}, rolled {}", tokens, fighter.roll()));
  return total;
}

// From 0 to 1, once the cards have been played and before the dice are rolled.
double chance_to_win(const Battle& battle, Side side) {
  const Side mover = battle.game.active();
  const int lead = board_total(battle.numbers(), battle.game.melee(), mover) -
                   board_total(battle.numbers(), battle.game.melee(), rules::enemy_of(mover));

  int movers_wins = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    movers_wins += rules::chance_of(roll + lead - 1);
  }
  const double movers_chance = movers_wins / (100.0 * 100);
  return side == mover ? movers_chance : 1 - movers_chance;
}

// The loser's is struck first, while both divisions stand.
void strike_blows(Play& play, Side winner) {
  const Losses& losses = play.numbers().melee.loser;
  for (const Side side : {rules::enemy_of(winner), winner}) {
    const PieceId target = fighter_of(play.game.melee(), rules::enemy_of(side)).division();
    const double chance = chance_to_win(play.battle(), side);
    const rules::Attack attack{.weapon = rules::melee_weapon,
                               .chance = chance,
                               .expected_loss = chance * men_lost_to(play.division(target), losses),
                               .hit = side == winner};
    take_attack(play, fighter_of(play.game.melee(), side).division(), target, attack, attack.hit ? losses : Losses());
  }
}

void decide_melee(Play& play) {
  const Side mover = play.game.active();
  const int movers_total = roll_for_total(play, mover);
  const int standers_total = roll_for_total(play, rules::enemy_of(mover));
  const Side winner = mover_wins(movers_total, standers_total) ? mover : rules::enemy_of(mover);
  play.game.mutable_melee()->set_winner(winner);

  const Division& loser = play.division(fighter_of(play.game.melee(), rules::enemy_of(winner)).division());
  const std::string_view tie = movers_total == standers_total ? "A tie goes to the side that stood. " : "";
  play.journal.tell("melee", fmt::format("{} loses the melee", loser.name()))
      .side(winner)
      .target(loser.id())
      .detail(fmt::format("{}{}", tie, losses_text(play.numbers().melee.loser)));

  strike_blows(play, winner);
  if (is_destroyed(loser)) {
    next_step(play);
  } else {
    play.game.mutable_retreating()->set_division(loser.id());
  }
}

}  // namespace

wire::Preview ask_fight(const Battle& battle, Form& form) {
  const AreaId area = read_fight(battle, form);
  const std::array<int, 2> sizes = hand_sizes(battle, area);

  wire::Preview preview;
  preview.set_title("Melee at " + battle.map().name(area));
  for (const Side side : rules::both_sides) {
    preview.add_notes(
        fmt::format("{} is dealt {}.", division_in(battle.game, area, side)->name(), counted(sizes[side], "card")));
  }
  preview.set_action("Fight");
  preview.set_confirm(true);
  return preview;
}

void apply_fight(Play& play, Form& form) {
  begin_melee(play, read_fight(play.battle(), form));
}

void begin_melee(Play& play, AreaId area) {
  const Side mover = play.game.active();
  Game::Melee& melee = *play.game.mutable_melee() = {};
  melee.set_first_step(play.game.step());
  melee.set_area(area);
  melee.set_striker(mover);
  for (const Side side : rules::both_sides) {
    melee.add_fighters()->set_division(division_in(play.game, area, side)->id());
  }

  play.game.mutable_fighting();
  play.game.set_step(play.game.step() + 1);
  play.journal.forbid_undo();

  const Division& attacker = *division_in(play.game, area, mover);
  const Division& attacked = *opponent_of(play.game, attacker);
  play.journal.tell("melee", "Melee at " + play.map().name(area))
      .side(mover)
      .actor(attacker.id())
      .target(attacked.id())
      .detail(fmt::format("{} attacks {}", attacker.name(), attacked.name()));
  deal_melee_cards(play);
}

void add_melee_offers(Offers& offers, const Battle& battle, Side side) {
  const Game::Melee& melee = battle.game.melee();
  const Game::Fighter& fighter = fighter_of(melee, side);
  const bool is_awaited = side_to_play(melee) == side;

  if (is_awaited) {
    offers.push_back(step_offer(battle, wire::OFFER_KIND_CARD, card_verb(melee),
                                melee.strike() == 0 ? "Strike" : "Answer", 0, cards_left(fighter)));
  }
  if (!fighter.automatic()) {
    offers.push_back(rules::make_offer(is_awaited ? wire::OFFER_KIND_ACTION : wire::OFFER_KIND_ASIDE, auto_play_verb,
                                       "Play my cards for me", side, 0, rules::token_of({battle.game.step()})));
  }
  for (wire::Offer& offer : offers) {
    offer.set_concerns(fighter.division());
  }
}

wire::Preview ask_melee_card(const Battle& battle, Form& form) {
  const std::uint32_t card = read_melee_card(battle, form);
  const std::uint32_t strike = battle.game.melee().strike();

  wire::Preview preview;
  if (strike == 0) {
    preview.set_action(fmt::format("Strike with the {}", card));
    preview.add_notes(fmt::format("{} needs {} or more to parry.", battle.name_of(rules::enemy_of(form.side())), card));
  } else if (strike_succeeds(strike, card)) {
    preview.set_action(fmt::format("Take the blow with the {}", card));
    preview.add_notes("The strike succeeds, and your highest token drops a row.");
  } else {
    preview.set_action(fmt::format("Parry with the {}", card));
    preview.add_notes("The strike fails, and your tokens stay where they are.");
  }
  preview.set_title(preview.action());
  preview.set_confirm(true);
  return preview;
}

void apply_melee_card(Play& play, Form& form) {
  play_melee_card(play, read_melee_card(play.battle(), form));
}

wire::Preview ask_auto_play(const Battle& battle, Form& form) {
  require_no_piece(form);
  require(battle.game.has_fighting(), "No melee is being fought.");
  require(!fighter_of(battle.game.melee(), form.side()).automatic(), "Your cards are being played for you already.");

  wire::Preview preview;
  preview.set_title("Play my cards for me?");
  preview.add_notes("Until this melee ends, you strike with your highest card and parry with the lowest that will do.");
  preview.add_warnings("The enemy is told, so each strike shows him your best card.");
  preview.set_action("Play them for me");
  preview.set_confirm(true);
  return preview;
}

void apply_auto_play(Play& play, Form& form) {
  const Side side = form.side();
  fighter_of(*play.game.mutable_melee(), side).set_automatic(true);
  play.journal.tell("note", fmt::format("{}'s cards will be played for him", play.name_of(side))).side(side);
}

bool fight_on_if_no_choice(Play& play) {
  Game::Melee& melee = *play.game.mutable_melee();
  const Side side = side_to_play(melee);
  const Game::Fighter& fighter = fighter_of(melee, side);
  const int own = cards_left(fighter);
  const int others = cards_left(fighter_of(melee, rules::enemy_of(side)));
  const bool is_strike = melee.strike() == 0;

  if (own == 0 && !is_strike) {
    settle_strike(play, 0);
  } else if (own == 0 && others == 0) {
    decide_melee(play);
  } else if (own == 0) {
    melee.set_striker(rules::enemy_of(side));
  } else if (fighter.automatic() || own == 1 || (is_strike && others == 0)) {
    // A hand of equal cards leaves no choice either, but to play it unasked would tell the enemy so.
    play_melee_card(play, sensible_card(fighter.cards(), melee.strike()));
  } else {
    return false;
  }
  return true;
}

}  // namespace sandtable::island
