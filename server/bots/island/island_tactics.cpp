#include "bots/island/island_tactics.hpp"

#include "bots/island/card_choices.hpp"
#include "bots/island/melee_cards.hpp"
#include "bots/island/prospects.hpp"
#include "bots/island/steps.hpp"
#include "rules/core/referee.hpp"
#include "rules/island/fire.hpp"
#include "rules/island/island.hpp"
#include "rules/island/moving.hpp"
#include "rules/island/rally.hpp"

namespace sandtable::island::bot {
namespace {

using bots::Charge;
using rules::State;

constexpr Choice done{.verb = "done"};

wire::Order order_for(const Choice& choice, const Game& game, Side side) {
  wire::Order order;
  order.set_verb(std::string(choice.verb));
  order.set_side(side);
  order.set_piece(choice.piece);
  if (choice.answer == 0) {
    return order;
  }

  wire::Answer& answer = *order.add_answers();
  if (game.has_firing()) {
    answer.set_piece(choice.answer);
  } else if (game.has_choosing_card() || game.has_fighting()) {
    answer.set_card(choice.answer);
  } else {
    answer.set_area(choice.answer);
  }
  return order;
}

// A step that can be cut short ends when nothing in it gains anything.
Choices or_done(Choices choices) {
  choices.push_back(done);
  return choices;
}

// No two games open alike. After the first turn, the dice see to it that they differ.
Choices varied(Choices choices, const Battle& battle, bots::Random& random) {
  constexpr double whim_in_men = 1;
  if (battle.game.turn() == 1) {
    add_whims(choices, whim_in_men, random);
  }
  return choices;
}

// How many of a step's best choices `search` compares.
std::size_t breadth_of(const Game& game) {
  switch (game.waiting_case()) {
    case Game::kChoosingCard:
      return 7;
    case Game::kMoving:
      return 6;
    case Game::kFiring:
    case Game::kRetreating:
      return 3;
    default:
      return 1;
  }
}

// Shots at one target differ little, and nor do moves to one area, so each answer is tried once.
Choices best_few(Choices choices, const Game& game) {
  put_best_first(choices);

  Choices few;
  for (const Choice& choice : choices) {
    const bool is_new = std::ranges::find(few, choice.answer, &Choice::answer) == few.end();
    const bool wastes_shots = game.has_firing() && choice.verb == done.verb && !few.empty();
    if (is_new && !wastes_shots && few.size() < breadth_of(game)) {
      few.push_back(choice);
    }
  }
  return few;
}

class IslandTactics final : public bots::Tactics {
 public:
  explicit IslandTactics(const rules::Rules& rules) : rules_(rules), theatre_(theatre_in(rules)), reckoner_(theatre_) {}

  wire::Order choose(const State& known, const Charge& charge, bots::Random& random) const override {
    const Choices all = choices(known, charge, random);
    return order_for(*std::ranges::max_element(all, {}, &Choice::gain), known.as<Game>(), charge.side);
  }

  std::vector<wire::Order> candidates(const State& known, const Charge& charge, bots::Random& random) const override {
    const Game& game = known.as<Game>();
    std::vector<wire::Order> orders;
    for (const Choice& choice : best_few(choices(known, charge, random), game)) {
      orders.push_back(order_for(choice, game, charge.side));
    }
    return orders;
  }

  double worth(const State& state, Side side) const override {
    const double invaders = invaders_prospects({{theatre_, state.as<Game>()}, reckoner_, invader});
    return side == invader ? invaders : 1 - invaders;
  }

  bots::Lookahead lookahead() const override { return {.playouts = 200, .turns = 2}; }

 private:
  // Never empty.
  Choices choices(const State& known, const Charge& charge, bots::Random& random) const {
    const Battle battle{theatre_, known.as<Game>()};
    const auto survey = [&] { return Survey(battle, reckoner_, charge.side); };

    switch (battle.game.waiting_case()) {
      case Game::kChoosingCard:
        return varied(card_choices(survey()), battle, random);
      case Game::kMoving:
        return or_done(moves_left(battle) > 0 ? varied(move_choices(survey(), charge), battle, random) : Choices());
      case Game::kFiring:
        return or_done(shots_left(battle) > 0 ? shot_choices(survey(), charge) : Choices());
      case Game::kRallying:
        return or_done(can_rally(battle)
                           ? recovery_choices(survey(), charge, men_to_rally(battle), figures_to_remove(battle))
                           : Choices());
      case Game::kChoosingMelee:
        return fight_choices(survey());
      case Game::kFighting:
        return melee_choices(battle, charge.side, random);
      case Game::kRetreating:
        return retreat_choices(survey(), ways_back(known, charge.side));
      default:
        throw std::logic_error("a bot was asked to play a game that is over");
    }
  }

  std::vector<AreaId> ways_back(const State& known, Side side) const {
    const Game& game = known.as<Game>();
    const wire::Order retreat = order_for({"retreat", game.retreating().division()}, game, side);
    const wire::Advice advice = rules::advise_on_known(rules_, known, retreat, rules::Detail::brief);

    std::vector<AreaId> areas;
    for (const wire::Option& option : advice.blanks().at(0).options()) {
      areas.push_back(option.answer().area());
    }
    return areas;
  }

  const rules::Rules& rules_;
  const Theatre& theatre_;
  Reckoner reckoner_;
};

}  // namespace
}  // namespace sandtable::island::bot

namespace sandtable::bots {

std::unique_ptr<const Tactics> island_tactics(const rules::Rules& rules) {
  return std::make_unique<island::bot::IslandTactics>(rules);
}

}  // namespace sandtable::bots
