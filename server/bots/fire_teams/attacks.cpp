#include "bots/fire_teams/attacks.hpp"

#include <cmath>

#include "rules/fire_teams/grenade.hpp"
#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/melee.hpp"
#include "rules/fire_teams/spray.hpp"

namespace sandtable::bots::fire_teams {
namespace {

using field::Fighter;
using field::Target;

// A poorer shot is a waste of rounds that he may yet want.
constexpr int least_chance = 10;

// What a grenade or a spare clip's worth of rounds might do later, as a share of a man.
constexpr double price_of_a_grenade = 0.02;
constexpr double price_of_a_clip = 0.04;

// A wider sweep throws away too many rounds.
constexpr int most_inches_a_target = 4;

// A large game has too many pairs of targets to try them all.
constexpr std::size_t most_ends_of_sweeps = 6;

class Attacker {
 public:
  Attacker(const Battle& battle, const field::Situation& situation, const Fighter& man, double harm)
      : battle_(battle), situation_(situation), man_(man), sheet_(battle.sheet(man.id())), harm_(harm) {}

  std::vector<Attack> attacks() {
    if (sheet_.rounds() > 0) {
      targets_ = field::targets_of(situation_, man_, sheet_.has_moved());
      std::ranges::for_each(targets_, [this](const Target& target) { consider_shot(target); });
      consider_sprays();
    }

    for (const Fighter& enemy : situation_.enemies_of(man_)) {
      if (!enemy.is_lost) {
        consider_grenade(enemy);
        consider_melee(enemy);
      }
    }

    std::erase_if(attacks_, [](const Attack& attack) { return attack.value <= 0; });
    std::ranges::stable_sort(attacks_, std::greater{}, &Attack::value);
    return std::move(attacks_);
  }

 private:
  // The survey's sums are for the usual burst.
  int chance_with(int rounds, const Target& target) const {
    const int usual = usual_rounds(battle_.numbers.of(sheet_.weapon()));
    return situation_.survey().gunnery.total(target.shot) + (rounds - usual) * battle_.numbers.shot.each_round;
  }

  double value_of_firing(int rounds, const Target& target) const {
    return rules::chance_of(chance_with(rounds, target)) / 100.0 * harm_ * target.enemy->priority;
  }

  double price_of(int rounds) const { return price_of_a_clip * rounds / battle_.numbers.of(sheet_.weapon()).clip; }

  // No more than make the hit certain.
  int rounds_wanted(const Target& target) const {
    const int each = battle_.numbers.shot.each_round;
    return each == 0 ? 1 : std::max(1, (100 - chance_with(0, target) + each - 1) / each);
  }

  void consider_shot(const Target& target) {
    const int rounds = std::min({rounds_wanted(target), rounds_to_spare(battle_, man_), sheet_.rounds()});
    if (chance_with(rounds, target) >= least_chance || man_.moves_left() < 1) {
      const double value = value_of_firing(rounds, target);
      attacks_.push_back(
          {Attack::Kind::fire, target.enemy->figure, std::max(value / 2, value - price_of(rounds)), rounds});
    }
  }

  void consider_sprays() {
    if (!book::can_spray(battle_, man_.id())) {
      return;
    }

    const std::size_t ends = std::min(targets_.size(), most_ends_of_sweeps);
    for (std::size_t first = 0; first < ends; ++first) {
      for (std::size_t last = first + 1; last < ends; ++last) {
        consider_spray(*targets_[first].enemy, *targets_[last].enemy);
      }
    }
  }

  void consider_spray(const Fighter& first, const Fighter& last) {
    const auto& spray = battle_.numbers.spray;
    if (!within(first.place.at, last.place.at, sheet_.rounds() / spray.least_rounds * inch) ||
        !skirmish::within_angle(man_.place.at, first.place.at, last.place.at, spray.arc)) {
      return;
    }

    const book::Sweep sweep = book::sweep_between(battle_, *man_.figure, *first.figure, *last.figure);
    const int affordable = std::min(sheet_.rounds(), 2 * rounds_to_spare(battle_, man_)) / sweep.width;
    const int each = std::max(spray.least_rounds, std::min(affordable, rounds_wanted(targets_.front())));
    if (each * sweep.width > sheet_.rounds() || sweep.width > most_inches_a_target * std::ssize(sweep.targets)) {
      return;
    }

    double value = -4 * price_of(each * sweep.width);
    for (const PieceId id : sweep.targets) {
      const auto target = std::ranges::find(targets_, id, [](const Target& known) { return known.enemy->id(); });
      if (target == targets_.end()) {
        return;
      }
      value += value_of_firing(each, *target);
    }
    attacks_.push_back({Attack::Kind::spray, first.figure, value, each * sweep.width, last.figure});
  }

  // The exact odds are slow to find, so a throw is first judged by who is near the point.
  bool might_beat_the_best(Point aim) const {
    const Length widest = std::ranges::max(battle_.numbers.grenade.radius);
    const auto near = std::ranges::count_if(situation_.enemies_of(man_), [&](const Fighter& enemy) {
      return !enemy.is_lost && within(enemy.place.at, aim, widest);
    });
    return std::ranges::none_of(attacks_, [&](const Attack& other) { return other.value > 0.6 * harm_ * near; });
  }

  void consider_grenade(const Fighter& enemy) {
    const Point from = man_.place.at;
    const Point aim = enemy.place.at;
    if (sheet_.grenades() == 0 || aim == from || !within(from, aim, battle_.numbers.grenade.range) ||
        !might_beat_the_best(aim) || battle_.battlefield.ground().high_wall_between(from, aim)) {
      return;
    }

    Attack attack{Attack::Kind::grenade, enemy.figure, -price_of_a_grenade};
    const wire::Order order = order_for(*man_.figure, attack);
    rules::Form form(order, rules::Detail::none);

    for (const auto& [id, ways] : book::ways_to_be_caught(battle_, form)) {
      if (battle_.man(id).side() == man_.figure->side()) {
        return;
      }
      attack.value += ways / (100.0 * 100) * harm_ * situation_.fighter(id).priority;
    }
    attacks_.push_back(attack);
  }

  // A charge takes the rest of his go, so it is only for a man who cannot fire.
  void consider_melee(const Fighter& enemy) {
    const Length contact = battle_.numbers.field.base + skirmish::contact_slack;
    if (sheet_.rounds() > 0 && !within(man_.place.at, enemy.place.at, contact)) {
      return;
    }

    if (const std::optional<double> edge = book::edge_in_melee(battle_, *man_.figure, *enemy.figure)) {
      attacks_.push_back({Attack::Kind::melee, enemy.figure, *edge * harm_ * enemy.priority});
    }
  }

  const Battle& battle_;
  const field::Situation& situation_;
  const Fighter& man_;
  const book::Sheet& sheet_;
  double harm_;
  std::vector<Target> targets_;
  std::vector<Attack> attacks_;
};

}  // namespace

double harm_of_a_hit(const Numbers& numbers) {
  const int whole = numbers.man.combat_efficiency;
  return book::average_injury(numbers, whole) / whole;
}

int usual_rounds(const book::WeaponNumbers& weapon) {
  return std::max(1, weapon.clip / 3);
}

int rounds_to_spare(const Battle& battle, const Fighter& man) {
  constexpr double share_of_goes_with_a_target = 0.7;
  const book::Sheet& sheet = battle.sheet(man.id());

  const int carried = sheet.rounds() + sheet.spare_clips() * battle.numbers.of(sheet.weapon()).clip;
  const double attacks = 1 + share_of_goes_with_a_target * man.moves_left() / battle.numbers.man.actions;
  return static_cast<int>(std::ceil(carried / attacks));
}

std::vector<Attack> attacks_of(const Battle& battle, const field::Situation& situation, const Fighter& man,
                               double harm) {
  return Attacker(battle, situation, man, harm).attacks();
}

wire::Order order_for(const state::Figure& man, const Attack& attack) {
  using field::OrderFor;

  switch (attack.kind) {
    case Attack::Kind::spray:
      return OrderFor(man, "spray").piece(attack.target->id()).piece(attack.last->id()).number(attack.rounds);
    case Attack::Kind::grenade:
      return OrderFor(man, "grenade").point(skirmish::point_of(*attack.target));
    case Attack::Kind::melee:
      return OrderFor(man, "melee").piece(attack.target->id());
    default:
      return OrderFor(man, "fire").piece(attack.target->id()).number(attack.rounds);
  }
}

}  // namespace sandtable::bots::fire_teams
