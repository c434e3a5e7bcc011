#include "bots/island/melee_cards.hpp"

#include "rules/island/battle_board.hpp"
#include "rules/island/melee_deck.hpp"

namespace sandtable::island::bot {
namespace {

// What it will give up so that a strike does not show the enemy what else it holds.
constexpr double whim_in_exchanges = 0.1;

// Of the cards that are kept to parry with, about so many are needed.
constexpr double share_needed = 0.7;

// What can be told of the enemy's hand from the cards that have been seen.
class HandReading {
 public:
  HandReading(const Battle& battle, Side side)
      : unseen_(unseen_cards(battle.game.melee(), battle.numbers())),
        held_(cards_left(fighter_of(battle.game.melee(), rules::enemy_of(side)))) {
    // One who let a strike through had nothing to parry it with, unless the count of cards says otherwise.
    for (const Game::Exchange& exchange : battle.game.melee().exchanges()) {
      const bool went_home = exchange.striker() == side && strike_succeeds(exchange.strike(), exchange.answer());
      if (went_home && count_below(exchange.strike()) >= held_) {
        unseen_.Truncate(count_below(exchange.strike()));
      }
    }
  }

  int held() const { return held_; }
  std::uint32_t highest() const { return unseen_.empty() ? 0 : *unseen_.rbegin(); }

  // That he holds no card from `least` up to, but not including, `above`.
  double chance_of_none(std::uint32_t least, std::uint32_t above) const {
    const int others = unseen_.size() - (count_below(above) - count_below(least));
    double chance = 1;
    for (int dealt = 0; dealt < held_ && chance > 0; ++dealt) {
      chance *= static_cast<double>(others - dealt) / std::max(unseen_.size() - dealt, 1);
    }
    return chance;
  }

  // How likely a card is to win a later exchange, by the share of his possible cards that it would parry.
  double promise_of(std::uint32_t card) const {
    return share_needed * count_below(card + 1) / std::max(unseen_.size(), 1);
  }

 private:
  int count_below(std::uint32_t card) const {
    return static_cast<int>(std::lower_bound(unseen_.begin(), unseen_.end(), card) - unseen_.begin());
  }

  // Lowest first.
  rules::Bag unseen_;
  int held_;
};

// The chance that it goes home, and the promise of the card that he must spend on a parry.
double gain_of_strike(const HandReading& reading, std::uint32_t card) {
  double gain = 0;
  double none_so_far = 1;
  for (std::uint32_t parry = card; parry <= reading.highest(); ++parry) {
    const double none = reading.chance_of_none(card, parry + 1);
    gain += (none_so_far - none) * reading.promise_of(parry);
    none_so_far = none;
  }
  return gain + none_so_far;
}

// A card is worth what it does now, less what it might have done later.
Choices strike_choices(const HandReading& reading, const rules::Bag& held) {
  // Cards beyond the length of his hand will go home unanswered, so the lowest are kept for that.
  const int first = std::max(held.size() - std::max(reading.held(), 1), 0);

  Choices choices;
  for (int index = first; index < held.size(); ++index) {
    const std::uint32_t card = held[index];
    if (choices.empty() || choices.back().answer != card) {
      choices.push_back({"strike", 0, card, gain_of_strike(reading, card) - reading.promise_of(card)});
    }
  }
  return choices;
}

// A parry is worth a whole exchange, which no card kept can better.
std::uint32_t best_answer(const rules::Bag& held, std::uint32_t strike) {
  const auto parry = std::ranges::find_if(held, [&](std::uint32_t card) { return !strike_succeeds(strike, card); });
  return parry != held.end() ? *parry : held[0];
}

}  // namespace

Choices melee_choices(const Battle& battle, Side side, bots::Random& random) {
  const Game::Melee& melee = battle.game.melee();
  const rules::Bag& held = fighter_of(melee, side).cards();

  if (melee.strike() != 0) {
    return {{"answer", 0, best_answer(held, melee.strike())}};
  }

  Choices strikes = strike_choices(HandReading(battle, side), held);
  add_whims(strikes, whim_in_exchanges, random);
  return strikes;
}

}  // namespace sandtable::island::bot
