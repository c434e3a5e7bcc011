#pragma once

#include "bots/field/gunnery.hpp"
#include "bots/field/sightlines.hpp"
#include "bots/field/ways.hpp"

namespace sandtable::bots::field {

// What a bot learns about a table and its house rules before the game, once.
struct Survey {
  Survey(const skirmish::Battlefield& studied, Gunnery sums, bool has_vehicles)
      : battlefield(studied), gunnery(std::move(sums)), sightlines(studied), on_foot(studied, true) {
    if (has_vehicles) {
      on_wheels.emplace(studied, false);
    }
  }

  const Ways& ways_for(const state::Figure& figure) const {
    return figure.vehicle() && on_wheels ? *on_wheels : on_foot;
  }

  const skirmish::Battlefield& battlefield;
  Gunnery gunnery;
  Sightlines sightlines;
  Ways on_foot;
  std::optional<Ways> on_wheels;
};

}  // namespace sandtable::bots::field
