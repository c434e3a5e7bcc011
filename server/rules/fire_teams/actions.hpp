#pragma once

#include "rules/fire_teams/battle.hpp"

// The actions that roll no dice: moving, changing pose, climbing and loading, for one man or a whole team.
namespace sandtable::fire_teams {

// Those of the man's team, himself too, who are not down and have an action left.
std::vector<PieceId> able_team_of(const Battle& battle, const Figure& man);

wire::Preview ask_move(const Battle& battle, Form& form);
void apply_move(Play& play, Form& form);

wire::Preview ask_advance(const Battle& battle, Form& form);
void apply_advance(Play& play, Form& form);

// The verb names the pose.
wire::Preview ask_pose(const Battle& battle, Form& form);
void apply_pose(Play& play, Form& form);

wire::Preview ask_team_pose(const Battle& battle, Form& form);
void apply_team_pose(Play& play, Form& form);

wire::Preview ask_climb(const Battle& battle, Form& form);
void apply_climb(Play& play, Form& form);

wire::Preview ask_reload(const Battle& battle, Form& form);
void apply_reload(Play& play, Form& form);

}  // namespace sandtable::fire_teams
