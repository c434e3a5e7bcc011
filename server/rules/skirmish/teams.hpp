#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/skirmish/battle.hpp"
#include "rules/skirmish/moving.hpp"

// For systems in which a team acts together, each man with his own actions. `word` is "team" or "squad".
namespace sandtable::skirmish {

// "Team 2".
std::string team_name(std::string_view word, std::uint32_t team);

// "2 actions".
std::string actions_text(int actions);

// The leader's move, then those of the rest of `team`, who follow him. Refuses if he is alone in it.
std::vector<Move> team_moves(const Battlefield& battlefield, const Field& field, const Move& lead,
                             std::vector<Mover> team, std::string_view word);

wire::Preview team_moves_preview(const Field& field, const std::vector<Move>& moves, std::string_view word);

struct PoseChange {
  Pose pose;

  // Those who are not in it yet.
  std::vector<PieceId> men;
};

// Asks for a pose for all these men. Refuses if there is only one.
PoseChange read_team_pose(const Field& field, const std::vector<PieceId>& team, std::string_view word,
                          rules::Form& form);

// Ending a go wants confirming if anyone is `idle`.
wire::Preview end_go_preview(std::string_view team, const std::vector<std::string>& idle);

// The same, with those who still have all their actions.
template <typename Game, typename Numbers>
wire::Preview end_go_preview(const Battle<Game, Numbers>& battle, std::string_view team) {
  std::vector<std::string> idle;
  for (const Figure& man : battle.field().figures()) {
    if (battle.sheet(man.id()).actions() == battle.numbers.man.actions) {
      idle.push_back(man.name());
    }
  }
  return end_go_preview(team, idle);
}

}  // namespace sandtable::skirmish
