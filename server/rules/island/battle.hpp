#pragma once

#include <algorithm>

#include "common/among.hpp"
#include "rules/core/dice.hpp"
#include "rules/core/ending.hpp"
#include "rules/core/journal.hpp"
#include "rules/island/map.hpp"
#include "rules/island/numbers.hpp"
#include "state/island.pb.h"

namespace sandtable::island {

using rules::Form;
using rules::PieceId;
using rules::Side;
using Game = state::Island;
using Division = Game::Division;
using Offers = std::vector<wire::Offer>;

// Grey and Brown, in the article.
inline constexpr Side invader = 0;
inline constexpr Side defender = 1;

// What is fixed for a game, and open to both sides.
struct Theatre {
  Map map;
  Numbers numbers;
  rules::SideNames names;
  Side first_side;
};

// A game, to read.
struct Battle {
  const Theatre& theatre;
  const Game& game;

  const Map& map() const { return theatre.map; }
  const Numbers& numbers() const { return theatre.numbers; }
  const std::string& name_of(Side side) const { return theatre.names.at(side); }
  const Division& division(PieceId id) const { return game.divisions().at(static_cast<int>(id) - 1); }
  const Game::Hand& hand(Side side) const { return game.hands().at(static_cast<int>(side)); }
  const state::SequenceCard& card_in_play() const { return hand(game.active()).played().rbegin()->steps(); }
};

// A game, to change.
struct Play {
  const Theatre& theatre;
  Game& game;
  rules::Dice& dice;
  rules::Journal& journal;

  Battle battle() const { return {theatre, game}; }
  const Map& map() const { return theatre.map; }
  const Numbers& numbers() const { return theatre.numbers; }
  const std::string& name_of(Side side) const { return theatre.names.at(side); }
  Division& division(PieceId id) { return game.mutable_divisions()->at(static_cast<int>(id) - 1); }
  Game::Hand& hand(Side side) { return game.mutable_hands()->at(static_cast<int>(side)); }
};

}  // namespace sandtable::island
