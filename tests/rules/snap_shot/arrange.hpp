#pragma once

#include <map>

#include "common/refusals.hpp"
#include "rules/support/field_game.hpp"
#include "state/snap_shot.pb.h"

namespace sandtable::tests {

// A game that starts with the card of Blue's first man. Unless the test says otherwise, every later roll is the
// highest: a test fails, and a draw is the last man's card.
class Encounter : public FieldGame<state::SnapShot> {
 public:
  explicit Encounter(const state::Scenario& scenario, const Rules& house_rules = {}, std::string_view preset = {})
      : FieldGame(scenario, house_rules, preset) {
    then_always_roll(100).will_roll({1}).order("ready", "Blue").order("ready", "Red");
  }

  // Ends Blue's go, and draws another card of his first man.
  void draw_him_again() { will_roll({1}).order("done", "Blue"); }
};

// Ash faces east, straight at Kranz. Red has a second man out of the way.
inline state::Scenario ash_and_kranz(const std::string& weapon = "rifle", double range = 30,
                                     std::string_view terrain = {}) {
  return free_table("snap-shot", {{"Ash", {10, 24}, weapon}}, {{"Kranz", {10 + range, 24}}, {"Otto", {71, 47}}},
                    terrain);
}

}  // namespace sandtable::tests
