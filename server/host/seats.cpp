#include "host/seats.hpp"

#include <algorithm>

#include "host/call.hpp"

namespace sandtable::host {

std::vector<rules::Side> sides_held(const store::GameRecord& game, const std::string& member) {
  std::vector<rules::Side> sides;
  for (const rules::Side side : rules::both_sides) {
    if (commands(game, member, side)) {
      sides.push_back(side);
    }
  }
  return sides;
}

bool commands(const store::GameRecord& game, const std::string& member, rules::Side side) {
  return std::ranges::any_of(game.seats,
                             [&](const store::Seat& seat) { return seat.side == side && seat.held_by(member); });
}

rules::Audience audience_of_member(const store::GameRecord& game, const std::string& member) {
  const std::vector<rules::Side> sides = sides_held(game, member);
  if (sides.empty()) {
    return rules::Audience::onlookers;
  }
  return sides.size() == 1 ? rules::audience_of(sides.front()) : rules::Audience::all_seeing;
}

bool belongs_to(const store::GameRecord& game, const std::string& member) {
  return !member.empty() && (game.creator == member || !sides_held(game, member).empty());
}

const store::Seat& find_seat(const store::GameRecord& game, std::uint32_t id) {
  const auto seat = std::ranges::find(game.seats, id, &store::Seat::id);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, seat != game.seats.end(), "The game has no such seat.");
  return *seat;
}

wire::Member to_wire(const store::Member& member) {
  wire::Member shown;
  shown.set_id(member.id);
  shown.set_name(member.name);
  return shown;
}

}  // namespace sandtable::host
