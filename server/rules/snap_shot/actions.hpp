#pragma once

#include "rules/snap_shot/battle.hpp"

// What a card can be used for without dice: moving, changing pose, turning, climbing and loading.
namespace sandtable::snap_shot {

// A move may end in any pose and facing, so until his go ends the man who made it changes them for nothing.
bool may_shift(const Game& game);

wire::Preview ask_move(const Battle& battle, Form& form);
void apply_move(Play& play, Form& form);

// The verb names the pose.
wire::Preview ask_pose(const Battle& battle, Form& form);
void apply_pose(Play& play, Form& form);

wire::Preview ask_face(const Battle& battle, Form& form);
void apply_face(Play& play, Form& form);

wire::Preview ask_climb(const Battle& battle, Form& form);
void apply_climb(Play& play, Form& form);

wire::Preview ask_reload(const Battle& battle, Form& form);
void apply_reload(Play& play, Form& form);

}  // namespace sandtable::snap_shot
