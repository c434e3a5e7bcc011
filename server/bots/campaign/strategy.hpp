#pragma once

#include "bots/core/bot.hpp"
#include "rules/campaign/war.hpp"

// Where a sensible commander sends his forces.
namespace sandtable::bots {

// Its own region or one next to it, given the orders that the side has written so far.
campaign::RegionId best_destination(const campaign::War& war, const campaign::Force& force, Random& random);

// A region's defenders are too weak to be worth losing for it.
bool should_fall_back(const campaign::War& war, campaign::RegionId region, Side side);

}  // namespace sandtable::bots
