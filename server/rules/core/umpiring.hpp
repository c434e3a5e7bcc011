#pragma once

#include "rules/core/referee.hpp"

// What an umpire does to a game's state. Each throws a Refusal with the cause if it would break the game.
// His reason goes with the events of the role "umpire", and those who may not see the subject hear only that he acted.
namespace sandtable::rules {

Step edit_piece(const Rules& rules, const State& state, const wire::Edit& edit, const std::string& reason, Dice dice);

Step give_verdict(const Rules& rules, const State& state, const wire::Verdict& verdict, const std::string& reason);

// `rules` were prepared with the values `after`, and the game has been played with those `before`.
Step change_rules(const Rules& rules, const State& state, const HouseValues& before, const HouseValues& after,
                  const std::string& reason, Dice dice);

}  // namespace sandtable::rules
