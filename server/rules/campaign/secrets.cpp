#include "rules/campaign/secrets.hpp"

#include <fmt/format.h>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/fielding.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/roll.hpp"
#include "rules/campaign/sequence.hpp"

namespace sandtable::campaign {
namespace {

// Those that the side owns come first, since between turns a force stands in no other.
std::vector<RegionId> likely_regions(const War& war, Side side, rules::Dice& dice) {
  rules::Bag bag(war.map().all().begin(), war.map().all().end());
  std::vector<RegionId> regions(bag.size());
  std::ranges::generate(regions, [&] { return dice.draw(bag); });
  std::stable_partition(regions.begin(), regions.end(), [&](RegionId id) { return owner_of(war.game, id) == side; });
  return regions;
}

using Hideouts = std::array<std::vector<RegionId>, 2>;

// It backtracks, because an onlooker must place both sides out of each other's sight. A side's forces are alike here,
// so each goes on from the hideout of the last.
bool hide_forces(const Theatre& theatre, Game& game, const Hideouts& hideouts, std::array<std::size_t, 2> from) {
  auto& forces = *game.mutable_forces();
  const auto unplaced =
      std::ranges::find_if(forces, [](const Force& force) { return !force.disbanded() && force.region() == 0; });
  if (unplaced == forces.end()) {
    return true;
  }

  const Side side = unplaced->side();
  for (std::size_t& index = from.at(side); index < hideouts.at(side).size(); ++index) {
    const RegionId region = hideouts.at(side)[index];
    if (std::ssize(forces_in(game, region, side)) >= theatre.numbers.force.in_region ||
        overlooks({theatre, game}, rules::enemy_of(side), region)) {
      continue;
    }

    unplaced->set_region(region);
    if (hide_forces(theatre, game, hideouts, from)) {
      return true;
    }
    unplaced->clear_region();
  }
  return false;
}

void imagine_books(const Numbers& numbers, Force& force, rules::Dice& dice) {
  Game::Books& books = *force.mutable_books();
  books.set_last_battalion(std::string(battalion_types.front()));
  if (force.disbanded()) {
    return;
  }

  // A full roll has room for every man whom the force may have in a battle.
  books.set_strength(numbers.force.strength);
  recruit(numbers, force);
  books.set_strength(numbers.force.strength + 1 - dice.roll(numbers.force.strength / 2, "for a strength"));
}

}  // namespace

Game known_to(const War& war, rules::Audience audience) {
  Game known = war.game;
  if (rules::is_over(known.ending())) {
    return known;
  }

  for (Force& force : *known.mutable_forces()) {
    if (rules::knows_secrets_of(audience, force.side())) {
      continue;
    }
    force.clear_books();
    if (!is_seen_by_enemy(war, force)) {
      force.clear_region();
    }
  }
  return known;
}

Game imagine_secrets(const War& known, rules::Dice& dice) {
  Game game = known.game;

  const Hideouts hideouts{likely_regions(known, 0, dice), likely_regions(known, 1, dice)};
  if (!hide_forces(known.theatre, game, hideouts, {})) {
    throw std::logic_error("the unseen forces have nowhere to be");
  }

  for (Force& force : *game.mutable_forces()) {
    if (!force.has_books()) {
      imagine_books(known.numbers(), force, dice);
    }
  }
  return game;
}

wire::Sight outlook_of(const War& known, PieceId piece) {
  require(piece <= static_cast<PieceId>(known.game.forces_size()), "There is no piece {}.", piece);
  require(piece == 0 || known.force(piece).region() != 0, "That force is not on your map.");

  const auto is_overlooked = [&](RegionId region) {
    return std::ranges::any_of(known.game.forces(), [&](const Force& force) {
      const bool looks = piece == 0 ? force.has_books() : force.id() == piece;
      return looks && force.region() != 0 && known.map().steps_between(force.region(), region) <= 1;
    });
  };

  wire::Sight sight;
  sight.set_piece(piece);
  sight.set_text("A force sees into its own region and those next to it.");

  wire::Region& ground = piece == 0 ? *sight.add_grounds() : *sight.mutable_ground();
  for (const RegionId region : known.map().all()) {
    if (is_overlooked(region)) {
      *ground.add_outlines() = known.map().area(region).outline();
    }
  }
  return sight;
}

}  // namespace sandtable::campaign
