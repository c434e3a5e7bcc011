#pragma once

#include "rules/core/dice.hpp"
#include "rules/core/journal.hpp"
#include "rules/fire_teams/numbers.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/winning.hpp"

namespace sandtable::fire_teams {

using rules::Form;
using rules::PieceId;
using rules::Side;
using state::Figure;
using Sheet = Game::Sheet;

// A game, to read.
struct Battle {
  const skirmish::Battlefield& battlefield;
  const Numbers& numbers;
  const Game& game;

  const state::Field& field() const { return game.field(); }
  const Figure& man(PieceId id) const { return skirmish::figure_of(field(), id); }
  const Sheet& sheet(PieceId id) const { return game.sheets().at(static_cast<int>(id) - 1); }
};

// A game, to change.
struct Play {
  const skirmish::Battlefield& battlefield;
  const Numbers& numbers;
  Game& game;
  rules::Dice& dice;
  rules::Journal& journal;

  Battle battle() const { return {battlefield, numbers, game}; }
  state::Field& field() { return *game.mutable_field(); }
  Figure& man(PieceId id) { return skirmish::figure_of(field(), id); }
  Sheet& sheet(PieceId id) { return game.mutable_sheets()->at(static_cast<int>(id) - 1); }
};

}  // namespace sandtable::fire_teams
