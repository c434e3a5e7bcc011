#pragma once

#include "rules/core/dice.hpp"
#include "rules/core/journal.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/spotting.hpp"
#include "rules/skirmish/winning.hpp"

// A system's state, with its table and house rules. `Game` has a `field`, and one of its `sheets` for each figure.
namespace sandtable::skirmish {

// A game, to read.
template <typename Game, typename Numbers>
struct Battle {
  const Battlefield& battlefield;
  const Numbers& numbers;
  const Game& game;

  const Field& field() const { return game.field(); }
  const Figure& man(PieceId id) const { return figure_of(field(), id); }
  const typename Game::Sheet& sheet(PieceId id) const { return game.sheets().at(static_cast<int>(id) - 1); }
};

// A game, to change.
template <typename Game, typename Numbers>
struct Play {
  const Battlefield& battlefield;
  const Numbers& numbers;
  Game& game;
  rules::Dice& dice;
  rules::Journal& journal;

  Battle<Game, Numbers> battle() const { return {battlefield, numbers, game}; }
  Scene scene() { return scene_of(battlefield, game, journal); }
  Field& field() { return *game.mutable_field(); }
  Figure& man(PieceId id) { return figure_of(field(), id); }
  typename Game::Sheet& sheet(PieceId id) { return game.mutable_sheets()->at(static_cast<int>(id) - 1); }
};

// Every man starts with `full` strength, and `lost_by` reads from his sheet how much of it is gone.
template <typename Game, typename Numbers>
Losses count_losses(const Battle<Game, Numbers>& battle, std::string_view unit, int full, const auto& lost_by) {
  Losses losses{unit};
  for (const Figure& man : battle.field().figures()) {
    losses.at_start.at(man.side()) += full;
    losses.lost.at(man.side()) += lost_by(battle.sheet(man.id()));
  }
  return losses;
}

}  // namespace sandtable::skirmish
