#pragma once

#include "rules/campaign/war.hpp"

namespace sandtable::campaign {

// Takes out the books of forces that the audience does not command, and the places of those that it cannot see.
// Onlookers see a force when its enemy does.
Game known_to(const War& war, rules::Audience audience);

// Gives every force books, and every unseen one a place that is out of its enemy's sight.
Game imagine_secrets(const War& known, rules::Dice& dice);

// What one force overlooks or, for piece 0, all whose books are known.
wire::Sight outlook_of(const War& known, PieceId piece);

}  // namespace sandtable::campaign
