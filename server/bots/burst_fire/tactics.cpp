#include "bots/burst_fire/tactics.hpp"

#include "bots/field/field_tactics.hpp"
#include "rules/burst_fire/hits.hpp"
#include "rules/burst_fire/sequence.hpp"
#include "rules/burst_fire/shot.hpp"
#include "rules/burst_fire/withdrawal.hpp"
#include "rules/core/referee.hpp"
#include "rules/skirmish/field_rules.hpp"
#include "rules/skirmish/poses.hpp"

namespace sandtable::bots::burst_fire {
namespace {

namespace book = sandtable::burst_fire;
using book::Battle;
using book::Game;
using book::Numbers;
using field::Fighter;
using field::OrderFor;
using field::Shortlist;
using field::Situation;
using Rules = skirmish::BattleRules<Game, Numbers>;

constexpr field::Style style{};

// Running empty costs him an action, which is worth about this share of a shot.
constexpr double cost_of_running_empty = 0.35;

int longest_burst(const Numbers& numbers) {
  return std::ranges::max(numbers.bursts);
}

// For the longest burst.
field::Gunnery gunnery_of(const Rules& rules) {
  const Numbers& numbers = rules.numbers();
  const auto chance = [&](const field::Circumstances& shot) {
    return book::chance_to_hit(numbers, {longest_burst(numbers), shot.cover, shot.moved, shot.range,
                                         static_cast<book::Weapon>(shot.weapon + 1), field::pose_at(shot.firer_pose),
                                         field::pose_at(shot.target_pose)})
        .total();
  };
  const double harm = static_cast<double>(book::hit_loss(numbers, longest_burst(numbers), 0)) / numbers.man.loss_points;
  return {rules.battlefield().table(), book::weapon_names.size(), chance, [&](int, int) { return harm; }};
}

// A shorter burst is as good at a man who has few LP left, and less likely to empty the weapon.
int best_burst(const Battle& battle, const Situation& situation, const field::Target& target) {
  const Numbers& numbers = battle.numbers;
  const int without_burst = situation.survey().gunnery.total(target.shot) - longest_burst(numbers);
  const auto loss_with = [&](int burst, int lost) {
    return rules::chance_of(without_burst + burst) * book::hit_loss(numbers, burst, lost);
  };

  const int lost = battle.sheet(target.enemy->id()).lost();
  const double next_shot = loss_with(longest_burst(numbers), 0);
  const std::array choices = {numbers.bursts[0], numbers.bursts[1], numbers.bursts[2], 0};
  return *std::ranges::max_element(
      choices, {}, [&](int burst) { return loss_with(burst, lost) - cost_of_running_empty * next_shot * burst / 100; });
}

wire::Order fire_order(const Battle& battle, const Situation& situation, const Fighter& man,
                       const field::Target& target) {
  const book::Sheet& sheet = battle.sheet(man.id());
  OrderFor order = OrderFor(*man.figure, "fire")
                       .piece(target.enemy->id())
                       .choice(std::to_string(best_burst(battle, situation, target)));

  const bool is_asked = !sheet.moves() && !sheet.stays() && sheet.actions() > 1;
  return is_asked ? order.choice(target.shot.moved ? "move" : "stay") : order;
}

class BurstFireTactics final : public field::FieldTactics {
 public:
  explicit BurstFireTactics(const Rules& rules) : FieldTactics(rules.battlefield(), gunnery_of(rules)), rules_(rules) {}

  Lookahead lookahead() const override { return {.playouts = 200, .turns = 2}; }

 private:
  Situation size_up(const rules::State& state) const override {
    const Battle battle = rules_.battle_of(state.as<Game>());
    const Numbers& numbers = battle.numbers;
    const int turns = field::turns_to_come(battle.battlefield, battle.field());

    return {survey(), battle.field(), [&](const state::Figure& man) {
              const book::Sheet& sheet = battle.sheet(man.id());
              const auto cards = std::ranges::count(battle.game.deck().bag(), book::card_of(battle, man));
              return field::Mettle{
                  .weapon = sheet.weapon() - 1,
                  .strength = 1 - static_cast<double>(sheet.lost()) / numbers.man.loss_points,
                  .pace = numbers.move.standing,
                  // Reloading and firing take some of his actions.
                  .moves_a_turn = 0.75 * numbers.man.actions,
                  .turns_left = static_cast<double>(turns + cards),
                  .moves_now = sheet.actions(),
              };
            }};
  }

  void list_orders(Shortlist& list, const rules::State& known, const Situation& situation, const Charge& charge,
                   Random& random) const override {
    const Battle battle = rules_.battle_of(known.as<Game>());
    for (const PieceId id : book::men_to_act(battle)) {
      if (!list.is_empty() || battle.sheet(id).actions() == 0 || !charge.commands(id)) {
        continue;
      }

      const Fighter& man = situation.fighter(id);
      if (should_withdraw(known, situation, man)) {
        list.add(OrderFor(*man.figure, "withdraw"));
      }
      if (book::must_reload(battle, id)) {
        list.add(OrderFor(*man.figure, "reload"));
      } else if (!list.is_full()) {
        list_for_man(list, battle, situation, man, random);
      }
    }
  }

  // One more hit would put him out. He stays if he holds an objective, or is one of the last two.
  bool should_withdraw(const rules::State& known, const Situation& situation, const Fighter& man) const {
    const Battle battle = rules_.battle_of(known.as<Game>());
    if (!book::may_withdraw(battle, man.id()) || situation.side(man.figure->side()).size() <= 2) {
      return false;
    }

    const int lost = battle.sheet(man.id()).lost();
    const int left = battle.numbers.man.loss_points - lost;
    const bool is_nearly_out = 2 * left <= book::hit_loss(battle.numbers, longest_burst(battle.numbers), 0);
    const bool is_under_fire = field::outlooks_at(situation, man, man.place).at(man.pose).threat > 0;
    return is_nearly_out && is_under_fire && field::Errand(situation, man).to_go() > man.pace &&
           rules::advise_on_known(rules_, known, OrderFor(*man.figure, "withdraw"), rules::Detail::brief).has_preview();
  }

  static void list_for_man(Shortlist& list, const Battle& battle, const Situation& situation, const Fighter& man,
                           Random& random) {
    const book::Sheet& sheet = battle.sheet(man.id());
    const auto targets = [&](bool moves) {
      return book::may_fire(battle, man.id()) ? field::targets_of(situation, man, moves) : std::vector<field::Target>();
    };
    const std::array<std::vector<field::Target>, 2> shots{targets(sheet.moves()), targets(true)};
    const auto value_of_best = [](const auto& listed) { return listed.empty() ? 0 : listed.front().value; };

    const field::Go go{
        .actions = sheet.actions(),
        .stride = {battle.numbers.move.of(man.figure->pose()), sheet.actions(),
                   book::has_whole_activation(battle, man.id())},
        .may_move = book::may_move(battle, man.id()),
        // He chose his pose with his move.
        .may_pose = book::may_move(battle, man.id()) && !sheet.is_arriving(),
        .attacks = sheet.is_empty() ? 0 : sheet.actions(),
        .next_attack = 1 - longest_burst(battle.numbers) / 100.0,
        .attack_here = value_of_best(shots[0]),
        .attack_here_then_move = value_of_best(shots[1]),
    };

    const auto attack = [&](bool then_move) {
      const std::vector<field::Target>& best = shots.at(then_move ? 1 : 0);
      for (std::size_t index = 0; index < std::min<std::size_t>(best.size(), 2); ++index) {
        list.add(fire_order(battle, situation, man, best[index]));
      }
    };
    const auto move = [&](const field::Plan& plan) -> wire::Order {
      return OrderFor(*man.figure, "move").point(plan.to).choice(skirmish::pose_verb(plan.pose));
    };
    field::list_plans(list, situation, man, go, field::plans_for(situation, man, go, style, random), {attack, move});
  }

  const Rules& rules_;
};

}  // namespace

std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules) {
  return std::make_unique<BurstFireTactics>(dynamic_cast<const Rules&>(rules));
}

}  // namespace sandtable::bots::burst_fire
