#pragma once

#include "rules/support/field_game.hpp"

namespace sandtable::tests {

inline constexpr auto blue_eyes = rules::Audience::first_side;
inline constexpr auto red_eyes = rules::Audience::second_side;
inline constexpr auto onlookers = rules::Audience::onlookers;
inline constexpr auto umpire_eyes = rules::Audience::all_seeing;

// From the north edge to half way down the table.
inline const std::string long_wall = terrain_toml("high-wall", "[30, 0], [30, 24]");

// A game with hidden movement. Unless the test says otherwise, every roll is the highest.
class BlindGame : public TestGame {
 public:
  BlindGame(const state::Scenario& scenario, Rules house_rules = {})
      : TestGame(scenario, hidden(std::move(house_rules))) {
    then_always_roll(100);
  }

  // Then the others do nothing until the piece can be given the order.
  BlindGame& begin(const std::string& who, const std::string& verb = "move") {
    order("ready", "Blue").order("ready", "Red");
    return wait_for(who, verb);
  }

  BlindGame& wait_for(const std::string& who, const std::string& verb = "move") {
    while (std::ranges::count(verbs_of(who), verb) == 0) {
      order("done", view().waiting_for().at(0) == 0 ? "Blue" : "Red");
    }
    return *this;
  }

  Point where(const std::string& name) const { return from_wire(piece(name).at()); }

  std::vector<std::string> shown_to(rules::Audience audience) const {
    const wire::View seen = view(audience);
    std::vector<std::string> names;
    for (const wire::Piece& shown : seen.pieces()) {
      names.push_back(shown.name());
    }
    return names;
  }

  // The view, and the events and blows of the last order.
  std::string sent_to(rules::Audience audience) const {
    std::string sent = view(audience).DebugString();
    for (const state::Told& told : last_step().told) {
      sent += rules::is_told_to(told, audience) ? told.event().DebugString() : "";
    }
    for (state::Blow blow : last_step().blows) {
      if ((blow.audiences() & rules::bit_of(audience)) != 0) {
        blow.clear_audiences();
        sent += blow.DebugString();
      }
    }
    return sent;
  }

  wire::Edit placing(const std::string& name, At at) const {
    wire::Edit change;
    change.set_piece(piece(name).id());
    *change.mutable_at() = to_wire(at.point());
    return change;
  }

 private:
  static Rules hidden(Rules house_rules) {
    house_rules.emplace_back("hidden-movement", "true");
    return house_rules;
  }
};

}  // namespace sandtable::tests
