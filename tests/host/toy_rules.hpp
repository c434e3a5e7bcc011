#pragma once

#include "rules/core/rules.hpp"

namespace sandtable::testing {

// Stands in for every system, so that a test can make an entry of just the kind that it needs.
// Either side may give any of its orders at any time, and none has a blank:
//
//   step     adds one to the count, which all can see, and can be undone
//   scheme   changes the first side's secret, and tells only that side
//   roll     rolls a die
//   shout    tells a great deal
//   end      ends the game
//   crash    throws, as a bug would
//   garble   tells text that is not UTF-8
//   darken   leads to a state that cannot be viewed
const rules::System& toy_system(std::string_view name);

wire::Order toy_order(const std::string& verb, rules::Side side = 0);

}  // namespace sandtable::testing
