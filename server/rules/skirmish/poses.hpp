#pragma once

#include <string>
#include <string_view>

#include "rules/core/form.hpp"
#include "rules/core/journal.hpp"
#include "rules/skirmish/battlefield.hpp"

// Standing, kneeling and lying down by choice.
namespace sandtable::skirmish {

// "stand", "kneel" or "prone".
std::string_view pose_verb(Pose pose);
Pose pose_of_verb(std::string_view verb);

// "Stand up", "Kneel" or "Go prone".
std::string pose_label(Pose pose);

// The pose that the order's verb names. Refuses the one that he is in.
Pose read_pose(const Figure& figure, const rules::Form& form);

// Asks how a move is to end. Left out, it is as the figure is now.
Pose read_ending_pose(const Figure& figure, rules::Form& form);

// `who` is a man's name or a team's.
wire::Preview pose_preview(std::string_view who, Pose pose, std::string cost);

// Does nothing if he is in that pose.
void take_pose(Field& field, PieceId id, Pose pose, rules::Journal& journal);

}  // namespace sandtable::skirmish
