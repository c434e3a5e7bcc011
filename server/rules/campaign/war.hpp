#pragma once

#include <algorithm>

#include "common/among.hpp"
#include "rules/campaign/numbers.hpp"
#include "rules/core/area_map.hpp"
#include "rules/core/dice.hpp"
#include "rules/core/ending.hpp"
#include "rules/core/journal.hpp"
#include "state/campaign.pb.h"

namespace sandtable::campaign {

using rules::Form;
using rules::PieceId;
using rules::Side;
using RegionId = rules::AreaId;
using Game = state::Campaign;
using Force = Game::Force;
using Battle = Game::Battle;
using Offers = std::vector<wire::Offer>;

// What is fixed for a campaign, and open to both sides.
struct Theatre {
  rules::AreaMap map;
  Numbers numbers;
  rules::SideNames names;
  std::array<RegionId, 2> bases;
  std::string title;
  bool umpired;

  std::vector<state::Scenario> tables;
  std::vector<std::uint32_t> table_of_region;

  const state::Scenario& table_of(RegionId region) const { return tables.at(table_of_region.at(region - 1)); }
};

// A campaign, to read.
struct War {
  const Theatre& theatre;
  const Game& game;

  const rules::AreaMap& map() const { return theatre.map; }
  const Numbers& numbers() const { return theatre.numbers; }
  const std::string& name_of(Side side) const { return theatre.names.at(side); }
  const Force& force(PieceId id) const { return game.forces().at(static_cast<int>(id) - 1); }
  const Game::Headquarters& headquarters(Side side) const { return game.headquarters().at(static_cast<int>(side)); }
};

// A campaign, to change.
struct Play {
  const Theatre& theatre;
  Game& game;
  rules::Dice& dice;
  rules::Journal& journal;

  War war() const { return {theatre, game}; }
  const rules::AreaMap& map() const { return theatre.map; }
  const Numbers& numbers() const { return theatre.numbers; }
  const std::string& name_of(Side side) const { return theatre.names.at(side); }
  Force& force(PieceId id) { return game.mutable_forces()->at(static_cast<int>(id) - 1); }
  Game::Books& books(PieceId id) { return *force(id).mutable_books(); }
  Battle& battle(std::uint32_t number) { return game.mutable_battles()->at(static_cast<int>(number) - 1); }
  Game::Headquarters& headquarters(Side side) { return game.mutable_headquarters()->at(static_cast<int>(side)); }
};

}  // namespace sandtable::campaign
