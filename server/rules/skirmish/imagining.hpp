#pragma once

#include "rules/core/dice.hpp"
#include "rules/skirmish/battlefield.hpp"

namespace sandtable::skirmish {

// Makes a redacted field whole. Each unseen figure is put where it might have got to, out of its enemies' sight.
void imagine_unseen(const Battlefield& battlefield, Field& field, rules::Dice& dice);

}  // namespace sandtable::skirmish
