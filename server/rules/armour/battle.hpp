#pragma once

#include "rules/armour/numbers.hpp"
#include "rules/core/dice.hpp"
#include "rules/core/journal.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/spotting.hpp"

namespace sandtable::armour {

using rules::Form;
using rules::PieceId;
using rules::Side;
using Unit = state::Figure;
using Sheet = Game::Sheet;

// A game, to read.
struct Battle {
  const skirmish::Battlefield& battlefield;
  const Numbers& numbers;
  const Game& game;

  const state::Field& field() const { return game.field(); }
  const Unit& unit(PieceId id) const { return skirmish::figure_of(field(), id); }
  const Sheet& sheet(PieceId id) const { return game.sheets().at(static_cast<int>(id) - 1); }
  const TypeNumbers& type_of(PieceId id) const { return numbers.of(sheet(id).type()); }
  bool has_cover(PieceId target, PieceId firer) const { return battlefield.has_cover(unit(target), unit(firer)); }
};

// A game, to change.
struct Play {
  const skirmish::Battlefield& battlefield;
  const Numbers& numbers;
  Game& game;
  rules::Dice& dice;
  rules::Journal& journal;

  Battle battle() const { return {battlefield, numbers, game}; }
  skirmish::Scene scene() { return skirmish::scene_of(battlefield, game, journal); }
  state::Field& field() { return *game.mutable_field(); }
  Unit& unit(PieceId id) { return skirmish::figure_of(field(), id); }
  Sheet& sheet(PieceId id) { return game.mutable_sheets()->at(static_cast<int>(id) - 1); }
};

}  // namespace sandtable::armour
