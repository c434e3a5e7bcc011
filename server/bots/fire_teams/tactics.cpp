#include "bots/fire_teams/tactics.hpp"

#include <map>

#include "bots/field/field_tactics.hpp"
#include "bots/fire_teams/attacks.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/fire_teams/shot.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/field_rules.hpp"

namespace sandtable::bots::fire_teams {
namespace {

using book::Game;
using field::Fighter;
using field::OrderFor;
using field::Shortlist;
using field::Situation;
using Rules = skirmish::BattleRules<Game, Numbers>;

// A playout from one of the last two turns reaches the end of the game.
constexpr Lookahead to_the_end{.playouts = 300, .turns = 2, .caution = 0.5};

constexpr field::Style style{.bunching = 0.015, .move_ends_in_any_pose = false};

field::Gunnery gunnery_of(const Rules& rules) {
  const Numbers& numbers = rules.numbers();
  const auto chance = [&](const field::Circumstances& shot) {
    const auto weapon = static_cast<book::Weapon>(shot.weapon + 1);
    return book::chance_to_hit(numbers,
                               {weapon, shot.range, usual_rounds(numbers.of(weapon)), field::pose_at(shot.firer_pose),
                                field::pose_at(shot.target_pose), shot.cover, shot.rested, shot.moved})
        .total();
  };
  const double harm = harm_of_a_hit(numbers);
  return {rules.battlefield().table(), book::weapon_names.size(), chance, [&](int, int) { return harm; }};
}

// How often each of a side's teams can expect to act.
struct Tempo {
  double goes_a_turn = 0;
  double turns_left = 0;
};

Tempo tempo_of(const Battle& battle, Side side) {
  const auto& deck = battle.numbers.deck;
  const Game& game = battle.game;

  std::uint32_t teams = 1;
  for (const state::Figure& man : battle.field().figures()) {
    teams = man.side() == side ? std::max(teams, man.team()) : teams;
  }
  const double a_card = static_cast<double>(deck.cards_a_team) / (teams * deck.cards_a_team + deck.no_action_cards);
  const double a_reaction = deck.free_reaction ? 1.0 / teams : 0;
  const double a_turn = deck.drawn * a_card + a_reaction;

  // What is left of this phase, and the other side's phase if that is still to come.
  const bool is_active = game.active_side() == side;
  const Game::Deck& own = game.decks(static_cast<int>(side));
  double this_turn = is_active ? (own.held_size() + own.hidden()) * a_card : (game.has_card() ? a_reaction : 0);
  if (game.active_side() == battle.field().first_side()) {
    this_turn += is_active ? a_reaction : deck.drawn * a_card;
  }
  return {a_turn, field::turns_to_come(battle.battlefield, battle.field()) + this_turn / a_turn};
}

class FireTeamsTactics final : public field::FieldTactics {
 public:
  explicit FireTeamsTactics(const Rules& rules)
      : FieldTactics(rules.battlefield(), gunnery_of(rules)), rules_(rules), harm_(harm_of_a_hit(rules.numbers())) {}

  Lookahead lookahead() const override { return to_the_end; }

 private:
  // Until a playout can reach the end of the game, what one man's order does is lost among the dice.
  // The choice of a team to react is worth a whole go.
  bool repays_a_search(const rules::State& known) const override {
    const Game& game = known.as<Game>();
    return book::is_choosing_team(game) || field::turns_to_come(rules_.battlefield(), game.field()) < to_the_end.turns;
  }

  Situation size_up(const rules::State& state) const override {
    const Battle battle = rules_.battle_of(state.as<Game>());
    const Numbers& numbers = battle.numbers;
    const std::array tempos{tempo_of(battle, 0), tempo_of(battle, 1)};

    return {survey(), battle.field(), [&](const state::Figure& man) {
              const book::Sheet& sheet = battle.sheet(man.id());
              return field::Mettle{
                  .weapon = sheet.weapon() - 1,
                  .strength = static_cast<double>(sheet.combat_efficiency()) / numbers.man.combat_efficiency,
                  .firepower = sheet.rounds() + sheet.spare_clips() > 0 ? 1.0 : 0.0,
                  .pace = numbers.move.standing,
                  .moves_a_turn = tempos[man.side()].goes_a_turn * numbers.man.actions,
                  .turns_left = tempos[man.side()].turns_left,
                  .moves_now = sheet.actions(),
              };
            }};
  }

  void list_orders(Shortlist& list, const rules::State& known, const Situation& situation, const Charge& charge,
                   Random& random) const override {
    const Battle battle = rules_.battle_of(known.as<Game>());
    const std::vector<const Fighter*> men = men_to_order(battle, situation, charge);
    if (!book::is_choosing_team(battle.game)) {
      list_for_first_with_a_task(list, battle, situation, men, random);
      return;
    }

    // The first order chooses the team, so each team offers one.
    for (const std::uint32_t team : teams_by_promise(situation, men)) {
      if (list.is_full()) {
        return;
      }

      std::vector<const Fighter*> own = men;
      std::erase_if(own, [&](const Fighter* man) { return man->figure->team() != team; });
      Shortlist first(1);
      list_for_first_with_a_task(first, battle, situation, own, random);
      for (wire::Order& order : first.take()) {
        list.add(std::move(order));
      }
    }
  }

  // The man who acted last finishes his go first.
  static std::vector<const Fighter*> men_to_order(const Battle& battle, const Situation& situation,
                                                  const Charge& charge) {
    const PieceId last_actor = battle.game.last_actor();
    std::vector<const Fighter*> men;
    for (const Fighter& man : situation.side(charge.side)) {
      if (man.moves_now > 0 &&
          field::is_still_to_order(charge, man.id(), man.moves_now < battle.numbers.man.actions, last_actor)) {
        men.insert(man.id() == last_actor ? men.begin() : men.end(), &man);
      }
    }
    return men;
  }

  // What a go would be worth to the man: a shot, getting up, or getting on.
  double promise_of(const Situation& situation, const Fighter& man) const {
    if (man.is_down) {
      return harm_ * 0.6;
    }

    const field::Errand errand(situation, man);
    const double shot = field::outlooks_at(situation, man, man.place).at(man.pose).shot;
    return errand.to_go() == 0 ? shot : errand.price_of_a_move() + std::max(shot, errand.price_of_a_move());
  }

  std::vector<std::uint32_t> teams_by_promise(const Situation& situation,
                                              const std::vector<const Fighter*>& men) const {
    std::map<std::uint32_t, double> promise;
    for (const Fighter* man : men) {
      promise[man->figure->team()] += promise_of(situation, *man);
    }

    std::vector<std::uint32_t> teams;
    teams.reserve(promise.size());
    for (const auto& team : promise) {
      teams.push_back(team.first);
    }
    std::ranges::stable_sort(teams, std::greater{}, [&](std::uint32_t team) { return promise[team]; });
    return teams;
  }

  void list_for_first_with_a_task(Shortlist& list, const Battle& battle, const Situation& situation,
                                  const std::vector<const Fighter*>& men, Random& random) const {
    for (auto man = men.begin(); man != men.end() && list.is_empty(); ++man) {
      list_for_man(list, battle, situation, **man, random);
    }
  }

  void list_for_man(Shortlist& list, const Battle& battle, const Situation& situation, const Fighter& man,
                    Random& random) const {
    const book::Sheet& sheet = battle.sheet(man.id());
    if (man.is_down) {
      list.add(OrderFor(*man.figure, "recover"));
      return;
    }

    // At the very end a new clip is of use only if he can still fire it.
    const bool can_reload = skirmish::can_reload(battle, man.id());
    const bool will_fire_again = man.moves_left() >= 1 || (sheet.actions() > 1 && !sheet.has_attacked());
    if (can_reload && sheet.rounds() == 0 && will_fire_again) {
      list.add(OrderFor(*man.figure, "reload"));
    }
    if (list.is_full()) {
      return;
    }

    const std::vector<Attack> attacks =
        sheet.has_attacked() ? std::vector<Attack>() : attacks_of(battle, situation, man, harm_);
    if (list.wants_gambits()) {
      list_attacks_on_holders(list, situation, man, attacks);
    }

    const field::Go go = go_of(battle, man, attacks);
    const field::Wording wording{
        .attack = [&](bool /*then_move*/) { list_attacks(list, man, attacks); },
        .move = [&](const field::Plan& plan) -> wire::Order { return OrderFor(*man.figure, "move").point(plan.to); },
    };
    field::list_plans(list, situation, man, go, field::plans_for(situation, man, go, style, random), wording);

    // With nothing else to do, he changes a clip that is too low for a proper burst.
    if (list.is_empty() && can_reload && sheet.rounds() < usual_rounds(battle.numbers.of(sheet.weapon()))) {
      list.add(OrderFor(*man.figure, "reload"));
    }
  }

  static field::Go go_of(const Battle& battle, const Fighter& man, const std::vector<Attack>& attacks) {
    const book::Sheet& sheet = battle.sheet(man.id());
    const double best_attack = attacks.empty() ? 0 : attacks.front().value;
    return {
        .actions = sheet.actions(),
        .stride = {battle.numbers.move.of(man.figure->pose()), sheet.actions(),
                   sheet.actions() == battle.numbers.man.actions},
        .attacks = sheet.has_attacked() || (sheet.rounds() == 0 && attacks.empty()) ? 0 : 1,
        .attack_here = best_attack,
        .attack_here_then_move = best_attack,
    };
  }

  static void list_attacks(Shortlist& list, const Fighter& man, const std::vector<Attack>& attacks) {
    constexpr std::size_t most_attacks = 3;
    for (std::size_t index = 0; index < std::min(attacks.size(), most_attacks) && !list.is_full(); ++index) {
      list.add(order_for(*man.figure, attacks[index]));
    }
  }

  // A man who is knocked down holds nothing, so near the end a poor shot at him may be worth more than a good one.
  static void list_attacks_on_holders(Shortlist& list, const Situation& situation, const Fighter& man,
                                      std::vector<Attack> attacks) {
    constexpr std::size_t most_attacks = 2;
    for (Attack& attack : attacks) {
      attack.value *= situation.stake_in(situation.fighter(attack.target->id()));
    }
    std::ranges::stable_sort(attacks, std::greater{}, &Attack::value);

    for (std::size_t index = 0; index < std::min(attacks.size(), most_attacks) && attacks[index].value > 0; ++index) {
      list.add_gambit(order_for(*man.figure, attacks[index]));
    }
  }

  const Rules& rules_;
  double harm_;
};

}  // namespace

std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules) {
  return std::make_unique<FireTeamsTactics>(dynamic_cast<const Rules&>(rules));
}

}  // namespace sandtable::bots::fire_teams
