#include "host/seats.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "host/call.hpp"

namespace sandtable::host {
namespace {

// "Team 1" and "Team 2" make "Teams 1 and 2".
std::string commands_in_words(std::vector<std::string> names) {
  const std::string kind = names.front().substr(0, names.front().find(' '));
  const auto is_numbered = [&](const std::string& name) {
    return name.starts_with(kind + " ") && parse_whole_number(name.substr(kind.size() + 1)).has_value();
  };

  if (names.size() > 1 && std::ranges::all_of(names, is_numbered)) {
    for (std::string& name : names) {
      name.erase(0, kind.size() + 1);
    }
    return fmt::format("{}s {}", kind, listed(names));
  }

  constexpr std::size_t most_named = 4;
  if (const std::size_t count = names.size(); count > most_named) {
    names.resize(most_named - 1);
    names.push_back(fmt::format("{} more", count - names.size()));
  }
  return listed(names);
}

}  // namespace

Viewer viewer_of(const store::GameRecord& game, const std::string& member, std::optional<rules::Side> eyes) {
  Viewer viewer{.audience = audience_of_member(game, member), .umpire = is_umpire(game, member)};
  for (const store::Seat& seat : game.seats) {
    if (seat.held_by(member)) {
      viewer.member = member;
      viewer.seats.push_back(seat.id);
    }
  }

  if (viewer.umpire && eyes) {
    viewer.audience = rules::audience_of(*eyes);
  }
  return viewer;
}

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

bool is_umpire(const store::GameRecord& game, const std::string& member) {
  return std::ranges::any_of(game.seats,
                             [&](const store::Seat& seat) { return seat.is_umpires() && seat.held_by(member); });
}

bool has_umpire(const store::GameRecord& game) {
  return std::ranges::any_of(game.seats, [](const store::Seat& seat) { return seat.is_umpires() && seat.holder; });
}

rules::Audience audience_of_member(const store::GameRecord& game, const std::string& member) {
  const std::vector<rules::Side> sides = sides_held(game, member);
  if (sides.size() > 1 || is_umpire(game, member)) {
    return rules::Audience::all_seeing;
  }
  return sides.empty() ? rules::Audience::onlookers : rules::audience_of(sides.front());
}

bool belongs_to(const store::GameRecord& game, const std::string& member) {
  const auto is_he = [&](const store::Sitter& sitter) { return sitter.member.id == member; };
  return !member.empty() &&
         (game.creator == member || seated_member(game, member) || std::ranges::any_of(game.sitters, is_he));
}

std::optional<store::Member> seated_member(const store::GameRecord& game, const std::string& member) {
  const auto his = std::ranges::find_if(game.seats, [&](const store::Seat& seat) { return seat.held_by(member); });
  return his == game.seats.end() ? std::nullopt : his->holder;
}

const store::Seat& find_seat(const store::GameRecord& game, std::uint32_t id) {
  const auto seat = std::ranges::find(game.seats, id, &store::Seat::id);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, seat != game.seats.end(), "The game has no such seat.");
  return *seat;
}

SeatIds seats_of_side(const store::GameRecord& game, rules::Side side) {
  SeatIds ids;
  for (const store::Seat& seat : game.seats) {
    if (seat.side == side) {
      ids.push_back(seat.id);
    }
  }
  return ids;
}

const store::Seat& leader_of(const store::GameRecord& game, rules::Side side) {
  const auto leader =
      std::ranges::find_if(game.seats, [&](const store::Seat& seat) { return seat.side == side && seat.leader; });
  return leader != game.seats.end() ? *leader : find_seat(game, seats_of_side(game, side).at(0));
}

const std::string& side_name(const store::GameRecord& game, rules::Side side) {
  require(side < rules::both_sides.size(), "There is no side {}.", side);
  return game.info->sides().at(static_cast<int>(side)).name();
}

std::string seat_name(const store::GameRecord& game, const store::Seat& seat) {
  if (!seat.side) {
    return "Umpire";
  }
  if (seats_of_side(game, *seat.side).size() == 1) {
    return "The whole side";
  }

  // From the scenario, since a command that the umpire has added may be a secret.
  std::vector<std::string> names;
  for (const wire::Command& command : game.info->sides().at(static_cast<int>(*seat.side)).commands()) {
    if (is_among(seat.commands, command.id())) {
      names.push_back(command.name());
    }
  }
  return names.empty() ? "Reserve" : commands_in_words(std::move(names));
}

std::string seat_title(const store::GameRecord& game, const store::Seat& seat) {
  if (!seat.side) {
    return "the umpire's seat";
  }

  const std::string title = fmt::format("{}'s seat", side_name(game, *seat.side));
  return seats_of_side(game, *seat.side).size() == 1 ? title : fmt::format("{} for {}", title, seat_name(game, seat));
}

std::string players_of(const store::GameRecord& game, const SeatIds& seats) {
  std::vector<std::string> names;
  for (const std::uint32_t id : seats) {
    const store::Seat& seat = find_seat(game, id);
    std::string name = seat.is_open() ? "an open seat" : "the computer";
    if (seat.holder) {
      name = seat.holder->name;
    }
    if (std::ranges::count(names, name) == 0) {
      names.push_back(std::move(name));
    }
  }
  return listed(names);
}

wire::Member to_wire(const store::Member& member) {
  wire::Member shown;
  shown.set_id(member.id);
  shown.set_name(member.name);
  return shown;
}

}  // namespace sandtable::host
