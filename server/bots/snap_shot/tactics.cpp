#include "bots/snap_shot/tactics.hpp"

#include "bots/field/field_tactics.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/field_rules.hpp"
#include "rules/skirmish/poses.hpp"
#include "rules/snap_shot/facing.hpp"
#include "rules/snap_shot/hits.hpp"
#include "rules/snap_shot/sequence.hpp"
#include "rules/snap_shot/shot.hpp"

namespace sandtable::bots::snap_shot {
namespace {

namespace book = sandtable::snap_shot;
using book::Battle;
using book::Game;
using book::Numbers;
using field::Fighter;
using field::OrderFor;
using field::Shortlist;
using field::Situation;
using Rules = skirmish::BattleRules<Game, Numbers>;

// A man moves or fires, never both, so a good place pays only on a later card.
constexpr field::Style style{.caution = 0.5, .foresight = 0.7, .places = 20};

// A poorer shot is a waste of rounds that he may yet want.
constexpr int least_chance = 8;

int full_volley(const book::WeaponNumbers& weapon) {
  return std::min(weapon.most_rounds, weapon.clip);
}

// For a full volley.
field::Gunnery gunnery_of(const Rules& rules) {
  const Numbers& numbers = rules.numbers();
  const auto chance = [&](const field::Circumstances& shot) {
    return book::chance_to_hit(numbers, {static_cast<book::Weapon>(shot.weapon + 1),
                                         {.range = shot.range},
                                         field::pose_at(shot.target_pose),
                                         shot.cover,
                                         shot.moved})
        .total();
  };
  const auto harm = [&](int weapon, int range) {
    const int whole = numbers.man.combat_efficiency;
    return book::average_loss(numbers, {full_volley(numbers.weapons.at(weapon)), range}, whole) / whole;
  };
  return {rules.battlefield().table(), book::weapon_names.size(), chance, harm};
}

// The fewest that do nearly as much as all that he may fire.
int rounds_to_fire(const Battle& battle, const Fighter& man, const field::Target& target) {
  constexpr double nearly = 0.93;
  const book::Sheet& sheet = battle.sheet(man.id());
  const auto loss_with = [&](int rounds) {
    return book::average_loss(battle.numbers, {rounds, target.shot.range},
                              battle.sheet(target.enemy->id()).combat_efficiency());
  };

  int enough = std::min(sheet.rounds(), battle.numbers.of(sheet.weapon()).most_rounds);
  const double wanted = nearly * loss_with(enough);
  for (int too_few = 0; enough - too_few > 1;) {
    const int middle = (too_few + enough) / 2;
    (loss_with(middle) >= wanted ? enough : too_few) = middle;
  }
  return enough;
}

// The best first, with what a pivot costs.
std::vector<field::Target> shots_of(const Battle& battle, const Situation& situation, const Fighter& man) {
  const book::Sheet& sheet = battle.sheet(man.id());
  if (sheet.rounds() == 0) {
    return {};
  }

  const field::Gunnery& gunnery = situation.survey().gunnery;
  std::vector<field::Target> targets = field::targets_of(situation, man, sheet.moved_on_last_card());
  for (field::Target& target : targets) {
    const int ahead = gunnery.total(target.shot);
    const bool pivots = book::must_pivot(battle.numbers, *man.figure, *target.enemy->figure);
    const int chance = rules::chance_of(ahead + (pivots ? battle.numbers.shot.pivot : 0));
    target.value *= chance < least_chance ? 0 : static_cast<double>(chance) / std::clamp(ahead, 1, 100);
  }

  std::erase_if(targets, [](const field::Target& target) { return target.value <= 0; });
  std::ranges::stable_sort(targets, std::greater{}, &field::Target::value);
  return targets;
}

// Towards the nearest enemy that he knows of, or else the way that he goes.
int facing_at(const Situation& situation, const Fighter& man, Point at) {
  const std::vector<Fighter>& enemies = situation.enemies_of(man);
  const auto nearest = std::ranges::min_element(enemies, {}, [&](const Fighter& enemy) {
    const bool is_in_sight = situation.survey().sightlines.between({at, man.place.on_roof}, enemy.place).sight != 0;
    return std::pair(!is_in_sight, distance_squared(at, enemy.place.at));
  });
  return nearest == enemies.end() ? bearing(man.place.at, at) : bearing(at, nearest->place.at);
}

class SnapShotTactics final : public field::FieldTactics {
 public:
  explicit SnapShotTactics(const Rules& rules) : FieldTactics(rules.battlefield(), gunnery_of(rules)), rules_(rules) {}

  Lookahead lookahead() const override { return {.playouts = 200, .turns = 2, .orders = 50}; }

 private:
  Situation size_up(const rules::State& state) const override {
    const Battle battle = rules_.battle_of(state.as<Game>());
    const Numbers& numbers = battle.numbers;
    const int turns = field::turns_to_come(battle.battlefield, battle.field());

    return {survey(), battle.field(), [&](const state::Figure& man) {
              const book::Sheet& sheet = battle.sheet(man.id());
              const double cards = std::max(1, sheet.cards());
              const bool is_drawn = battle.game.deck().in_play() == man.id() && !book::is_card_used(battle.game);
              return field::Mettle{
                  .weapon = sheet.weapon() - 1,
                  .strength = static_cast<double>(sheet.combat_efficiency()) / numbers.man.combat_efficiency,
                  .firepower = sheet.rounds() + sheet.spare_clips() > 0 ? 1.0 : 0.0,
                  .pace = numbers.move.standing,
                  .moves_a_turn = cards,
                  .turns_left = turns + std::ranges::count(battle.game.deck().bag(), man.id()) / cards,
                  .moves_now = is_drawn ? 1 : 0,
              };
            }};
  }

  void list_orders(Shortlist& list, const rules::State& known, const Situation& situation, const Charge& charge,
                   Random& random) const override {
    const Battle battle = rules_.battle_of(known.as<Game>());
    const PieceId id = battle.game.deck().in_play();
    if (book::is_card_used(battle.game) || !charge.commands(id) || battle.man(id).gone()) {
      return;
    }

    const Fighter& man = situation.fighter(id);
    const book::Sheet& sheet = battle.sheet(id);
    const bool can_reload = skirmish::can_reload(battle, id) && man.moves_left() >= 1;
    if (can_reload && sheet.rounds() == 0) {
      list.add(OrderFor(*man.figure, "reload"));
    }
    if (!list.is_full()) {
      list_for_man(list, battle, situation, man, random);
    }

    // With nothing else to do, he changes a clip that is too low for a proper volley.
    if (list.is_empty() && can_reload && 2 * sheet.rounds() <= full_volley(battle.numbers.of(sheet.weapon()))) {
      list.add(OrderFor(*man.figure, "reload"));
    }
  }

  static void list_for_man(Shortlist& list, const Battle& battle, const Situation& situation, const Fighter& man,
                           Random& random) {
    const std::vector<field::Target> shots = shots_of(battle, situation, man);
    const field::Go go{
        .stride = {.allowance = battle.numbers.move.of(man.figure->pose()), .may_clamber = true},
        .attack_here = shots.empty() ? 0 : shots.front().value,
    };

    const auto attack = [&](bool /*then_move*/) {
      for (std::size_t index = 0; index < std::min<std::size_t>(shots.size(), 2) && !list.is_full(); ++index) {
        const field::Target& target = shots[index];
        list.add(OrderFor(*man.figure, "fire").piece(target.enemy->id()).number(rounds_to_fire(battle, man, target)));
      }
    };
    const auto move = [&](const field::Plan& plan) -> wire::Order {
      return OrderFor(*man.figure, "move")
          .point(plan.to)
          .choice(skirmish::pose_verb(plan.pose))
          .facing(facing_at(situation, man, plan.to));
    };
    field::list_plans(list, situation, man, go, field::plans_for(situation, man, go, style, random), {attack, move});
  }

  const Rules& rules_;
};

}  // namespace

std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules) {
  return std::make_unique<SnapShotTactics>(dynamic_cast<const Rules&>(rules));
}

}  // namespace sandtable::bots::snap_shot
