#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "rules/skirmish/battlefield.hpp"

namespace sandtable::skirmish {

// What each side has lost, in its system's own unit.
struct Losses {
  std::string_view unit;
  std::array<int, 2> lost{};
  std::array<int, 2> at_start{};
};

// The side that alone has a piece there. Men who are down do not count.
std::optional<Side> holder_of(const Field& field, const wire::Objective& objective);

std::array<int, 2> victory_points(const Battlefield& battlefield, const Field& field);

// The result if the game were scored now: by points, then by the smaller share of strength lost.
wire::Result standing(const Battlefield& battlefield, const Field& field, const Losses& losses);

// Ends the game if a side has no piece left, and says whether it did.
bool end_if_wiped_out(const Battlefield& battlefield, Field& field, const Losses& losses, rules::Journal& journal);

// Starts the next turn and says so, or else ends the game at its limit.
bool start_next_turn(const Battlefield& battlefield, Field& field, const Losses& losses, rules::Journal& journal);

// "Turn 3 of 8".
std::string turn_text(const Battlefield& battlefield, const Field& field);

}  // namespace sandtable::skirmish
