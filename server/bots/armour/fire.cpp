#include "bots/armour/fire.hpp"

#include <numeric>

#include "rules/armour/aim.hpp"
#include "rules/armour/incremental.hpp"
#include "rules/armour/reaction.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/armour/split.hpp"

namespace sandtable::bots::armour {
namespace {

using book::Method;
using book::impact::Split;
using field::OrderFor;
using field::Target;

// The chance that one roll does any harm.
int chance_of_harm(const book::Numbers& numbers, const book::Sheet& firer, bool cover) {
  switch (numbers.method()) {
    case Method::incremental:
      return book::incremental::chance_to_hit(numbers, firer, cover).total();
    case Method::reaction:
      return 100 - book::reaction::reaction_level(numbers, firer, firer, cover).total() / 2;
    default:
      return book::impact::chance_to_hit(numbers, std::min(100, numbers.impact.largest_part), cover).total();
  }
}

// The share of a unit that the fire costs if every roll does harm, half of them the greater harm.
double harm_of_fire(const book::Numbers& numbers, const book::Sheet& firer) {
  switch (numbers.method()) {
    case Method::incremental:
      return 0.75 / numbers.tokens;
    case Method::reaction:
      return std::min(1.0,
                      (numbers.reaction.shaken_boxes + numbers.reaction.failed_boxes) / 2.0 / numbers.reaction.boxes);
    default:
      const auto& impact = numbers.impact;
      const double hits = firer.impact_percentage() / static_cast<double>(std::min(100, impact.largest_part)) *
                          (impact.hit_scores + impact.severe_hit_scores) / 2;
      const double usual_target = numbers.of(book::Game::TYPE_MEDIUM_TANKS).impact_percentage;
      return std::min(1.0, hits * (impact.loss_a_hit / usual_target + impact.chance_a_marker / 100.0 / numbers.tokens));
  }
}

double hits_expected(const book::Numbers& numbers, int part, bool cover) {
  const int total = book::impact::chance_to_hit(numbers, part, cover).total();
  const int severe = rules::chance_of(total / 2);
  return (severe * numbers.impact.severe_hit_scores + (rules::chance_of(total) - severe) * numbers.impact.hit_scores) /
         100.0;
}

// The one that scores most. Between equals it is the safest.
Split best_split(const book::Battle& battle, const field::Fighter& unit, const Target& target) {
  const int impact = book::impact_to_fire(battle.numbers, battle.sheet(unit.id()));
  return std::ranges::max(book::impact::usual_splits(battle.numbers, impact), {}, [&](const Split& split) {
    return std::accumulate(split.begin(), split.end(), 0.0, [&](double hits, int part) {
      return hits + hits_expected(battle.numbers, part, target.shot.cover) - 1e-6;
    });
  });
}

// Once the parts so far should finish a target, the rest go to the next. Nothing if the first needs them all.
std::optional<wire::Order> divided_fire(const book::Battle& battle, const field::Fighter& unit,
                                        const std::vector<Target>& targets) {
  OrderFor order(*unit.figure, "divide");
  auto target = targets.begin();
  double loss = 0;

  for (const int part : best_split(battle, unit, *target)) {
    if (loss >= battle.sheet(target->enemy->id()).impact_percentage() && target + 1 != targets.end()) {
      ++target;
      loss = 0;
    }
    loss += hits_expected(battle.numbers, part, target->shot.cover) * battle.numbers.impact.loss_a_hit;
    order.piece(target->enemy->id()).number(part);
  }
  return target == targets.begin() ? std::nullopt : std::optional<wire::Order>(order);
}

// As far from the nearest other target as still catches this one, so that the fire is less likely to stray.
Point swath_for(const book::Battle& battle, const Target& wanted, const std::vector<Target>& targets) {
  const Point at = wanted.enemy->place.at;
  const auto nearest = std::ranges::min_element(targets, {}, [&](const Target& other) {
    return std::pair(&other == &wanted, distance_squared(at, other.enemy->place.at));
  });
  return along(at, nearest->enemy->place.at, -(battle.numbers.fire.swath_radius * 9 / 10));
}

wire::Order fire_at(const book::Battle& battle, const field::Fighter& unit, const Target& target,
                    const std::vector<Target>& targets) {
  OrderFor order = battle.numbers.fire.swath ? OrderFor(*unit.figure, "fire").point(swath_for(battle, target, targets))
                                             : OrderFor(*unit.figure, "fire").piece(target.enemy->id());
  if (battle.numbers.method() == Method::impact) {
    for (const int part : best_split(battle, unit, target)) {
      order.number(part);
    }
  }
  return order;
}

}  // namespace

field::Gunnery gunnery_of(const skirmish::Battlefield& battlefield, const book::Numbers& numbers) {
  const auto fresh = [&](int type) { return book::fresh_sheet(numbers, static_cast<book::Type>(type + 1)); };
  const auto chance = [&](const field::Circumstances& shot) {
    return chance_of_harm(numbers, fresh(shot.weapon), shot.cover);
  };

  // Its range is in whole inches, rounded down, so only those that are wholly within the unit's range count.
  const auto harm = [&](int type, int range) {
    return (range + 1) * inch <= numbers.types.at(type).range ? harm_of_fire(numbers, fresh(type)) : 0;
  };
  return {battlefield.table(), book::type_names.size(), chance, harm};
}

double strength_of(const book::Numbers& numbers, const book::Sheet& sheet) {
  const double tokens = (sheet.tokens() - (sheet.damaged() ? 0.5 : 0)) / numbers.tokens;
  const double boxes = 1 - static_cast<double>(sheet.boxes_crossed()) / numbers.reaction.boxes;
  const double impact = static_cast<double>(sheet.impact_percentage()) / numbers.of(sheet.type()).impact_percentage;
  return std::min({tokens, boxes, impact});
}

double firepower_of(const book::Numbers& numbers, const book::Sheet& sheet) {
  const double strength = strength_of(numbers, sheet);
  return numbers.method() == Method::impact ? strength : 0.6 + 0.4 * strength;
}

void list_fire(field::Shortlist& list, const book::Battle& battle, const field::Situation& situation,
               const field::Fighter& unit) {
  const bool splits = battle.numbers.method() == Method::impact;
  if (splits && book::impact_to_fire(battle.numbers, battle.sheet(unit.id())) == 0) {
    return;
  }

  // Range makes no difference to a shot, so the choice is for the weak, the dangerous and those in the open.
  std::vector<Target> targets = field::targets_of(situation, unit, false);
  std::erase_if(targets, [&](const Target& target) {
    return !within(unit.place.at, target.enemy->place.at, battle.type_of(unit.id()).range);
  });
  for (Target& target : targets) {
    target.value = rules::chance_of(situation.survey().gunnery.total(target.shot)) * target.enemy->priority *
                   (2 - target.enemy->strength);
  }
  std::ranges::stable_sort(targets, std::greater{}, &Target::value);

  if (splits && !battle.numbers.fire.swath && targets.size() > 1) {
    if (std::optional<wire::Order> divided = divided_fire(battle, unit, targets)) {
      list.add(std::move(*divided));
    }
  }
  for (auto target = targets.begin(); target != targets.end() && !list.is_full(); ++target) {
    list.add(fire_at(battle, unit, *target, targets));
  }
}

}  // namespace sandtable::bots::armour
