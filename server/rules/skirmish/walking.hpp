#pragma once

#include <string_view>

#include "rules/skirmish/moving.hpp"
#include "rules/skirmish/spotting.hpp"

// Carrying out a move. With hidden movement it was planned on what the side knows, and may meet what it does not.
namespace sandtable::skirmish {

struct Walked {
  bool arrived = true;
  bool sighted_enemy = false;

  // Those who were to follow may still do as they planned.
  bool went_as_planned() const { return arrived && !sighted_enemy; }
};

// `deed` is how the log puts it.
Walked make_move(const Scene& scene, const Move& move, std::string_view deed = "moves");

}  // namespace sandtable::skirmish
