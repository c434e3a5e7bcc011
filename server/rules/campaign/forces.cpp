#include "rules/campaign/forces.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::campaign {

std::vector<PieceId> forces_of(const Game& game, Side side) {
  std::vector<PieceId> found;
  for (const Force& force : game.forces()) {
    if (force.side() == side && !force.disbanded()) {
      found.push_back(force.id());
    }
  }
  return found;
}

std::vector<PieceId> forces_in(const Game& game, RegionId region, Side side) {
  std::vector<PieceId> found;
  for (const Force& force : game.forces()) {
    if (force.side() == side && force.region() == region) {
      found.push_back(force.id());
    }
  }
  return found;
}

bool overlooks(const War& war, Side side, RegionId region) {
  return std::ranges::any_of(war.game.forces(), [&](const Force& force) {
    return force.side() == side && force.region() != 0 && war.map().steps_between(force.region(), region) <= 1;
  });
}

bool is_seen_by_enemy(const War& war, const Force& force) {
  return force.region() != 0 && overlooks(war, rules::enemy_of(force.side()), force.region());
}

std::optional<Side> owner_of(const Game& game, RegionId region) {
  for (const Side side : rules::both_sides) {
    if (is_among(game.headquarters(static_cast<int>(side)).regions(), region)) {
      return side;
    }
  }
  return std::nullopt;
}

bool is_linked_to_base(const War& war, Side side, RegionId region) {
  std::vector<RegionId> linked;
  const auto link = [&](RegionId next) {
    if (owner_of(war.game, next) == side && !is_among(linked, next)) {
      linked.push_back(next);
    }
  };

  link(war.theatre.bases.at(side));
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t index = 0; index < linked.size(); ++index) {
    std::ranges::for_each(war.map().area(linked[index]).neighbours(), link);
  }
  return is_among(linked, region);
}

const Force& ordered_force(const War& war, const Form& form) {
  require(is_among(forces_of(war.game, form.side()), form.actor()),
          "That order is for one of your forces in the field.");
  return war.force(form.actor());
}

std::string names_of(const War& war, const std::vector<PieceId>& forces) {
  std::vector<std::string> names;
  names.reserve(forces.size());
  for (const PieceId id : forces) {
    names.push_back(war.force(id).name());
  }
  return listed(names);
}

void disband(Force& force) {
  force.set_disbanded(true);
  force.clear_region();

  Game::Books& books = *force.mutable_books();
  books.clear_strength();
  books.clear_intent();
  books.clear_bound_for();
}

}  // namespace sandtable::campaign
