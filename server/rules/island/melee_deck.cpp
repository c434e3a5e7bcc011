#include "rules/island/melee_deck.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/core/state.hpp"
#include "rules/island/divisions.hpp"

namespace sandtable::island {
namespace {

void draw_into(Game::Fighter& fighter, int count, rules::Bag& bag, rules::Dice& dice) {
  for (int drawn = 0; drawn < count; ++drawn) {
    fighter.add_cards(dice.draw(bag));
  }
  std::sort(fighter.mutable_cards()->begin(), fighter.mutable_cards()->end());
}

int cards_due(const Battle& battle, AreaId area, Side side) {
  const auto& melee = battle.numbers().melee;
  const Division& own = *division_in(battle.game, area, side);
  return melee.basic_cards + own.men() * melee.cards_a_man +
         opponent_of(battle.game, own)->casualty_figures() * melee.cards_a_figure;
}

}  // namespace

std::array<int, 2> hand_sizes(const Battle& battle, AreaId area) {
  const Side mover = battle.game.active();
  const Side stander = rules::enemy_of(mover);
  const int deck = battle.numbers().melee.highest_card * battle.numbers().melee.copies;
  const int due_to_mover = cards_due(battle, area, mover);

  std::array<int, 2> sizes{};
  sizes[stander] = std::min(cards_due(battle, area, stander), std::max(deck / 2, deck - due_to_mover));
  sizes[mover] = std::min(due_to_mover, deck - sizes[stander]);
  return sizes;
}

void deal_melee_cards(Play& play) {
  Game::Melee& melee = *play.game.mutable_melee();
  const std::array<int, 2> sizes = hand_sizes(play.battle(), melee.area());
  rules::Bag deck = unseen_cards(melee, play.numbers());

  for (const Side side : rules::both_sides) {
    Game::Fighter& fighter = fighter_of(melee, side);
    draw_into(fighter, sizes[side], deck, play.dice);

    const std::string text = fmt::format("{} is dealt {}", play.name_of(side), counted(sizes[side], "card"));
    play.journal.tell_only(side, "note", text).side(side).detail(fmt::format("{}", fmt::join(fighter.cards(), " ")));
    play.journal.tell_all_but(side, "note", text).side(side);
  }
}

void hide_melee_cards(Game::Fighter& fighter) {
  fighter.set_hidden(cards_left(fighter));
  fighter.clear_cards();
}

void imagine_melee_cards(Game::Melee& melee, const Numbers& numbers, rules::Dice& dice) {
  rules::Bag unseen = unseen_cards(melee, numbers);
  for (Game::Fighter& fighter : *melee.mutable_fighters()) {
    draw_into(fighter, static_cast<int>(fighter.hidden()), unseen, dice);
    fighter.clear_hidden();
  }
}

rules::Bag unseen_cards(const Game::Melee& melee, const Numbers& numbers) {
  rules::Bag bag;
  for (int card = 1; card <= numbers.melee.highest_card; ++card) {
    bag.Resize(bag.size() + numbers.melee.copies, card);
  }

  const auto take_out = [&](std::uint32_t card) {
    if (card != 0) {
      const auto found = std::find(bag.begin(), bag.end(), card);
      rules::invariant(found != bag.end(), "every melee card is from the one deck");
      bag.erase(found);
    }
  };

  take_out(melee.strike());
  for (const Game::Exchange& exchange : melee.exchanges()) {
    take_out(exchange.strike());
    take_out(exchange.answer());
  }
  for (const Game::Fighter& fighter : melee.fighters()) {
    std::ranges::for_each(fighter.cards(), take_out);
  }
  return bag;
}

}  // namespace sandtable::island
