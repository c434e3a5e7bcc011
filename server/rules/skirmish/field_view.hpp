#pragma once

#include <string_view>

#include "rules/skirmish/battlefield.hpp"
#include "wire/view.pb.h"

namespace sandtable::skirmish {

// The stage, the ending, and whether movement is hidden.
wire::View field_headlines(const Battlefield& battlefield, const Field& field);

// Those, and the score, who holds what, the set-up and the ending. The system adds its pieces, sheets and cards and,
// while the battle is on, the prompt and the sides that it waits for.
wire::View field_view(const Battlefield& battlefield, const Field& field, rules::Audience audience);

// Once the system has added its pieces and sheets: takes out those that are unseen, and marks where they were last.
void show_only_what_is_seen(wire::View& view, const Battlefield& battlefield, const Field& field,
                            rules::Audience audience);

// The game waits for the side: whoever plays it is given the instruction, and everyone else the report.
void show_wait(wire::View& view, const Battlefield& battlefield, Side acting, rules::Audience audience,
               const std::string& instruction, const std::string& report);

// What any piece shows, whatever it is. `state` is what its text says before where it is.
wire::Piece field_piece(const Battlefield& battlefield, const Figure& figure, std::string art, std::string_view state,
                        bool active);

// `weapon` is a WeaponName's art.
std::string soldier_art(Pose pose, std::string_view weapon);
wire::Piece soldier_piece(const Battlefield& battlefield, const Figure& figure, std::string_view weapon, bool active);

// Draws the piece's ghost, which the preview must have, in the pose that its move ends in.
wire::Mark& pose_ghost(wire::Preview& preview, PieceId piece, Pose pose, std::string_view weapon);

// The dashed line from a firer to his target, with its range.
wire::Mark line_of_fire(const Figure& firer, const Figure& target);

// Piece 0 is the whole side that a field with hidden movement was redacted for.
wire::Sight sight_of(const Battlefield& battlefield, const Field& field, PieceId piece);

}  // namespace sandtable::skirmish
