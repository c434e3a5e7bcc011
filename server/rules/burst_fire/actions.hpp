#pragma once

#include "rules/burst_fire/battle.hpp"

// The actions that roll no dice: moving, changing pose, climbing and reloading, for one man or a whole squad.
namespace sandtable::burst_fire {

// A move may end in any pose, so a man who has just moved changes pose for nothing.
bool may_change_pose(const Battle& battle, PieceId man);

// Those of his squad who may.
std::vector<PieceId> men_who(bool (*may)(const Battle&, PieceId), const Battle& battle, PieceId squadmate);

wire::Preview ask_move(const Battle& battle, Form& form);
void apply_move(Play& play, Form& form);

wire::Preview ask_advance(const Battle& battle, Form& form);
void apply_advance(Play& play, Form& form);

// The verb names the pose.
wire::Preview ask_pose(const Battle& battle, Form& form);
void apply_pose(Play& play, Form& form);

wire::Preview ask_squad_pose(const Battle& battle, Form& form);
void apply_squad_pose(Play& play, Form& form);

wire::Preview ask_climb(const Battle& battle, Form& form);
void apply_climb(Play& play, Form& form);

wire::Preview ask_reload(const Battle& battle, Form& form);
void apply_reload(Play& play, Form& form);

}  // namespace sandtable::burst_fire
