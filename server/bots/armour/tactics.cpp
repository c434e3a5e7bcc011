#include "bots/armour/tactics.hpp"

#include "bots/armour/fire.hpp"
#include "bots/field/field_tactics.hpp"
#include "rules/armour/armour.hpp"
#include "rules/armour/sequence.hpp"

namespace sandtable::bots::armour {
namespace {

using book::Battle;
using book::Game;
using field::Fighter;
using field::Shortlist;
using field::Situation;

// Both sides fire twice before a unit can move again, and the enemy fires first.
constexpr field::Style style{
    .caution = 1.0, .foresight = 0.4, .places = 40, .has_poses = false, .fires_after_moving = true};

class ArmourTactics final : public field::FieldTactics {
 public:
  ArmourTactics(const rules::Rules& rules, const Battle& any_battle)
      : FieldTactics(any_battle.battlefield, gunnery_of(any_battle.battlefield, any_battle.numbers), true),
        rules_(rules) {}

  Lookahead lookahead() const override { return {.playouts = 200, .turns = 2}; }

 private:
  Situation size_up(const rules::State& state) const override {
    const Battle battle = book::battle_in(rules_, state);
    const int turns = field::turns_to_come(battle.battlefield, battle.field());
    const Side moving = battle.game.moving_side();
    const bool is_first_half = moving == battle.field().first_side();

    return {survey(), battle.field(), [&](const book::Unit& unit) {
              const book::Sheet& sheet = battle.sheet(unit.id());
              return field::Mettle{
                  .weapon = sheet.type() - 1,
                  .strength = strength_of(battle.numbers, sheet),
                  .firepower = firepower_of(battle.numbers, sheet),
                  .pace = battle.type_of(unit.id()).move,
                  .turns_left = turns + (is_first_half && unit.side() != moving ? 1.0 : 0.0),
                  .moves_now = book::is_moving(battle.game) && sheet.may_act() ? 1 : 0,
              };
            }};
  }

  void list_orders(Shortlist& list, const rules::State& known, const Situation& situation, const Charge& charge,
                   Random& random) const override {
    const Battle battle = book::battle_in(rules_, known);
    for (const Fighter& unit : situation.side(charge.side)) {
      if (!list.is_empty() || !battle.sheet(unit.id()).may_act() || !charge.commands(unit.id())) {
        continue;
      }

      if (book::is_moving(battle.game)) {
        list_moves(list, situation, unit, random);
      } else {
        list_fire(list, battle, situation, unit);
      }
    }
  }

  static void list_moves(Shortlist& list, const Situation& situation, const Fighter& unit, Random& random) {
    const field::Go go{.stride = {.allowance = unit.pace, .may_clamber = true}};
    const auto move = [&](const field::Plan& plan) -> wire::Order {
      return field::OrderFor(*unit.figure, "move").point(plan.to);
    };
    field::list_plans(list, situation, unit, go, field::plans_for(situation, unit, go, style, random), {.move = move});
  }

  const rules::Rules& rules_;
};

}  // namespace

std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules) {
  return std::make_unique<ArmourTactics>(rules, book::battle_in(rules, rules::State(Game())));
}

}  // namespace sandtable::bots::armour
