#pragma once

#include "common/refusal.hpp"
#include "rules/core/rules.hpp"
#include "rules/skirmish/battle.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/setting_up.hpp"
#include "rules/skirmish/winning.hpp"

namespace sandtable::skirmish {

// What surrounds the battle in every system on a free table: setting up, the asides and the end.
// `Game` is the system's state, which has a `field`. The system supplies the battle itself.
template <typename Game>
class FieldRules : public rules::Rules {
 public:
  std::vector<wire::Offer> offers(const rules::State& known, Side side) const final {
    const Game& game = known.as<Game>();
    std::vector<wire::Offer> open;
    if (rules::is_over(game.field().ending())) {
      return open;
    }

    if (is_setting_up(game.field())) {
      add_set_up_offers(open, battlefield_, game.field(), side);
    } else {
      add_battle_offers(open, game, side);
    }
    rules::add_asides(open, game.field().ending(), side);
    return open;
  }

  wire::Preview ask(const rules::State& known, rules::Form& form) const final {
    const Game& game = known.as<Game>();
    require(!rules::is_over(game.field().ending()), "The game is over.");

    if (rules::is_aside(form.verb())) {
      return rules::ask_aside(game.field().ending(), battlefield_.side_names(), standing_of(game), form);
    }
    return is_setting_up(game.field()) ? ask_set_up(battlefield_, game.field(), form) : ask_in_battle(game, form);
  }

  void apply(rules::State& state, rules::Form& form, rules::Dice& dice, rules::Journal& journal) const final {
    Game& game = state.as<Game>();
    Field& field = *game.mutable_field();

    if (rules::is_aside(form.verb())) {
      rules::apply_aside(*field.mutable_ending(), battlefield_.side_names(), standing_of(game), form, journal);
    } else {
      rules::play_on(*field.mutable_ending(), form.side());
      if (!is_setting_up(field)) {
        apply_in_battle(game, form, dice, journal);
      } else if (apply_set_up(battlefield_, field, form, journal)) {
        begin_battle(game, dice, journal);
      }
    }

    if (rules::is_over(field.ending())) {
      end_battle(game);
    }
  }

  wire::Sight look(const rules::State& known, PieceId piece) const final {
    return sight_of(battlefield_, known.as<Game>().field(), piece);
  }

  // A system with a secret overrides these two.
  rules::State redact(const rules::State& state, rules::Audience /*audience*/) const override { return state; }
  rules::State imagine(const rules::State& known, rules::Dice& /*dice*/) const override { return known; }

 protected:
  FieldRules(const state::Scenario& scenario, const FieldNumbers& numbers) : battlefield_(scenario, numbers) {}

  const Battlefield& battlefield() const { return battlefield_; }

 private:
  virtual void begin_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const = 0;
  virtual void add_battle_offers(std::vector<wire::Offer>& offers, const Game& game, Side side) const = 0;
  virtual wire::Preview ask_in_battle(const Game& game, rules::Form& form) const = 0;
  virtual void apply_in_battle(Game& game, rules::Form& form, rules::Dice& dice, rules::Journal& journal) const = 0;

  // The game has a result: clears the step that was waiting.
  virtual void end_battle(Game& game) const = 0;

  virtual Losses losses(const Game& game) const = 0;

  wire::Result standing_of(const Game& game) const { return standing(battlefield_, game.field(), losses(game)); }

  Battlefield battlefield_;
};

// The same, for a system that works on a Battle and a Play. Its `Numbers` have a `field`.
template <typename Game, typename Numbers>
class BattleRules : public FieldRules<Game> {
 public:
  BattleRules(const state::Scenario& scenario, const Numbers& numbers)
      : FieldRules<Game>(scenario, numbers.field), numbers_(numbers) {}

 protected:
  const Numbers& numbers() const { return numbers_; }

  Battle<Game, Numbers> battle_of(const Game& game) const { return {this->battlefield(), numbers_, game}; }

  Play<Game, Numbers> play_of(Game& game, rules::Dice& dice, rules::Journal& journal) const {
    return {this->battlefield(), numbers_, game, dice, journal};
  }

 private:
  Numbers numbers_;
};

}  // namespace sandtable::skirmish
