#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/core/referee.hpp"

// All that passes between a campaign and its battles, which are games of their own.
namespace sandtable::rules {

enum class Fought { online, by_bots, on_a_table };

// A battle that a campaign is waiting for. Both sides may know all of it.
struct BattleCall {
  std::uint32_t number = 0;
  Fought fought = Fought::online;

  // The region's table, with the forces on it.
  state::Scenario scenario;

  // The battle's first side is the campaign's second.
  bool reversed = false;

  // For each of the battle's pieces in turn, the force that it belongs to.
  std::vector<PieceId> forces;

  // Its house rules, over those of the scenario. An empty preset is the system's first.
  std::string preset;
  std::vector<wire::Setting> settings;

  // It turns a side of the campaign into one of the battle, and back.
  Side other_name_of(Side side) const { return reversed ? enemy_of(side) : side; }
};

// What became of one piece.
struct Fate {
  bool killed = false;
  int kills = 0;
};

// How a battle ended, by its own sides and pieces.
struct Outcome {
  std::uint32_t battle = 0;
  std::optional<Side> winner;
  std::array<int, 2> percent_lost{};

  // For each piece in turn.
  std::vector<Fate> fates;
};

class CampaignRules : public Rules {
 public:
  // Those whose way has been agreed, and which are not over. The result of one on a table comes as a player's order.
  virtual std::vector<BattleCall> battles(const State& state) const = 0;

  // Refuses an outcome that is not waited for.
  virtual void take_outcome(State& state, const Outcome& outcome, Dice& dice, Journal& journal) const = 0;
};

// Null unless they are a campaign's.
const CampaignRules* as_campaign(const Rules& rules);

// `blows` are all that still stand in the finished battle.
Outcome outcome_of(std::uint32_t battle, const Rules& rules, const State& finished, std::span<const state::Blow> blows);

Step report_outcome(const CampaignRules& rules, const State& state, const Outcome& outcome, Dice dice);

}  // namespace sandtable::rules
