#include "bots/campaign/strategy.hpp"

#include "rules/campaign/forces.hpp"
#include "rules/campaign/planning.hpp"

namespace sandtable::bots {
namespace {

using campaign::Force;
using campaign::Game;
using campaign::RegionId;
using campaign::War;

// Worth is in victory points, and strength in full forces.
constexpr double worth_of_a_base = 12;
constexpr double worth_of_a_full_force = 2.5;
constexpr double guessed_strength = 0.8;
constexpr double whim = 0.4;

double strength_of(const War& war, const Force& force) {
  return force.has_books() ? 1.0 * force.books().strength() / war.numbers().force.strength : guessed_strength;
}

double strength_in(const War& war, RegionId region, Side side) {
  double strength = 0;
  for (const PieceId id : campaign::forces_in(war.game, region, side)) {
    strength += strength_of(war, war.force(id));
  }
  return strength;
}

std::vector<PieceId> ordered_to(const War& war, RegionId region, Side side) {
  std::vector<PieceId> bound = campaign::forces_of(war.game, side);
  std::erase_if(bound, [&](PieceId id) {
    return war.force(id).books().intent() == Game::INTENT_UNSPECIFIED ||
           campaign::destination_of(war.force(id)) != region;
  });
  return bound;
}

// The chance that the enemy will be there after the marches, and how strong.
struct Threat {
  double chance = 0;
  double strength = 0;
};

Threat threat_to(const War& war, RegionId region, Side side) {
  const Side enemy = rules::enemy_of(side);
  if (const double standing = strength_in(war, region, enemy); standing > 0) {
    return {0.7, standing};
  }

  // A raider can reach the base unseen, so it is never thought safe.
  Threat threat = region == war.theatre.bases.at(side) ? Threat{0.4, guessed_strength} : Threat();
  for (const RegionId next : war.map().area(region).neighbours()) {
    if (const double near = strength_in(war, next, enemy); near > 0) {
      threat = {std::min(threat.chance + 0.35, 0.8), std::max(threat.strength, near)};
    } else if (campaign::owner_of(war.game, next) == enemy && !campaign::overlooks(war, side, next)) {
      threat = {std::min(threat.chance + 0.1, 0.8), std::max(threat.strength, guessed_strength)};
    }
  }
  return threat;
}

double chance_to_beat(double own, double enemys) {
  return own <= 0 ? 0 : own * own * own / (own * own * own + enemys * enemys * enemys);
}

double worth_of(const War& war, RegionId region) {
  const wire::Area& area = war.map().area(region);
  return area.points() + (area.has_base_of() ? worth_of_a_base : 0);
}

// What the side can expect from having this much strength in the region.
double yield_of(const War& war, RegionId region, Side side, double strength) {
  const Threat threat = threat_to(war, region, side);
  const double wins = chance_to_beat(strength, threat.strength);
  const bool keeps_it_unopposed = strength > 0 || campaign::owner_of(war.game, region) == side;

  const double unopposed = keeps_it_unopposed ? worth_of(war, region) : 0;
  const double battle = strength > 0 ? wins * worth_of(war, region) + (wins - 0.5) * worth_of_a_full_force : 0;
  return (1 - threat.chance) * unopposed + threat.chance * battle;
}

// Ground that is still to be won draws a force on.
double lure_of(const War& war, RegionId region, Side side) {
  double lure = 0;
  for (const RegionId prize : war.map().all()) {
    if (campaign::owner_of(war.game, prize) != side) {
      lure = std::max(lure, (2.0 + war.map().area(prize).points()) / (1 + war.map().steps_between(region, prize)));
    }
  }
  return lure / 3;
}

double worth_of_refit(const War& war, const Force& force) {
  if (!campaign::is_linked_to_base(war, force.side(), force.region())) {
    return 0;
  }

  const auto& numbers = war.numbers().force;
  const int regained = std::min(numbers.refit, numbers.strength - force.books().strength());
  const double undisturbed = 1 - threat_to(war, force.region(), force.side()).chance;
  return undisturbed * worth_of_a_full_force * regained / force.books().strength();
}

// A friend beside it that has no order yet will probably come too.
double likely_support(const War& war, const Force& force) {
  for (const PieceId id : campaign::forces_in(war.game, force.region(), force.side())) {
    if (id != force.id() && war.force(id).books().intent() == Game::INTENT_UNSPECIFIED) {
      return strength_of(war, war.force(id)) / 2;
    }
  }
  return 0;
}

double worth_of_going(const War& war, const Force& force, RegionId region) {
  const Side side = force.side();
  double there = 0;
  for (const PieceId id : ordered_to(war, region, side)) {
    there += strength_of(war, war.force(id));
  }

  const double brought = strength_of(war, force) + (there == 0 ? likely_support(war, force) : 0);
  const double gain = yield_of(war, region, side, there + brought) - yield_of(war, region, side, there);
  return gain + lure_of(war, region, side) + (region == force.region() ? worth_of_refit(war, force) : 0);
}

// Friends who have no order yet keep their places.
bool has_room(const War& war, RegionId region, Side side) {
  const auto bound = std::ranges::count_if(campaign::forces_of(war.game, side), [&](PieceId id) {
    return campaign::destination_of(war.force(id)) == region;
  });
  return bound < war.numbers().force.in_region;
}

}  // namespace

RegionId best_destination(const War& war, const Force& force, Random& random) {
  const auto with_whim = [&](double worth) { return worth + whim * static_cast<double>(random() % 100) / 100; };

  RegionId best = force.region();
  double best_worth = with_whim(worth_of_going(war, force, best));

  for (const RegionId region : war.map().area(force.region()).neighbours()) {
    const double worth = with_whim(worth_of_going(war, force, region));
    if (worth > best_worth && has_room(war, region, force.side())) {
      best = region;
      best_worth = worth;
    }
  }
  return best;
}

bool should_fall_back(const War& war, RegionId region, Side side) {
  const auto survives = [&](PieceId id) {
    const auto& numbers = war.numbers().force;
    return war.force(id).books().strength() - numbers.falling_back >= numbers.disbands_below;
  };

  const double wins = chance_to_beat(strength_in(war, region, side), strength_in(war, region, rules::enemy_of(side)));
  return region != war.theatre.bases.at(side) && wins < 0.15 &&
         std::ranges::all_of(campaign::forces_in(war.game, region, side), survives);
}

}  // namespace sandtable::bots
