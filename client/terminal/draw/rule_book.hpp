#pragma once

#include "client/terminal/draw/line.hpp"
#include "wire/house_rules.pb.h"

namespace sandtable::terminal {

// The manual, with this game's values in place of the book's. With a topic, only the sections whose heading holds
// it and the house rules whose name or label does; that may be nothing.
Lines draw_rule_book(const wire::RuleBook& book, const std::string& topic);

}  // namespace sandtable::terminal
