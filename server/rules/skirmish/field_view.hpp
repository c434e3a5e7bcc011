#pragma once

#include <string_view>

#include "rules/skirmish/battlefield.hpp"
#include "wire/view.pb.h"

namespace sandtable::skirmish {

// The turn, the score, who holds what, the set-up and the ending. The system adds its pieces, sheets and cards and,
// while the battle is on, the prompt and the sides that it waits for.
wire::View field_view(const Battlefield& battlefield, const Field& field, rules::Audience audience);

// What any piece shows, whatever it is. `state` is what its text says before where it is.
wire::Piece field_piece(const Battlefield& battlefield, const Figure& figure, std::string art, std::string_view state,
                        bool active);

// `weapon` names the art: "rifle", "smg", "lmg" or "pistol".
wire::Piece soldier_piece(const Battlefield& battlefield, const Figure& figure, std::string_view weapon, bool active);

// The dashed line from a firer to his target, with its range.
wire::Mark line_of_fire(const Figure& firer, const Figure& target);

wire::Sight sight_of(const Battlefield& battlefield, const Field& field, PieceId piece);

}  // namespace sandtable::skirmish
