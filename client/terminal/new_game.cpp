#include "client/terminal/new_game.hpp"

#include <algorithm>

#include "client/terminal/net/connection.hpp"
#include "common/limits.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

std::string checked_argument(const std::string& text, std::string_view what) {
  return checked_line(text, what, limits::client_argument_characters);
}

wire::Request creation_request(const NewGameOptions& options, const Link& club) {
  wire::Request request;
  wire::CreateGame& create = *request.mutable_create_game();
  create.set_club_secret(club.secret);
  create.set_scenario(checked_argument(options.scenario, "The scenario's name"));
  create.set_preset(options.preset.empty() ? "" : checked_argument(options.preset, "The preset's name"));

  for (const wire::Setting& setting : parse_settings(options.rules, "--rule")) {
    *create.add_settings() = setting;
  }
  return request;
}

}  // namespace

void new_game(const NewGameOptions& options) {
  const Link club = parse_link(options.club_link);
  require(club.kind == LinkKind::club,
          "That is not the club link, which has #club= in it and is printed by the server.");
  const wire::Request request = creation_request(options, club);

  Connection connection({.address = club.address, .ca_file = options.ca_file}, "");
  const wire::Invitations created = connection.call(request).invitations();

  std::vector<wire::Seat> seats(created.game().seats().begin(), created.game().seats().end());
  std::ranges::stable_sort(seats, {}, &wire::Seat::side);

  for (const wire::Seat& seat : seats) {
    for (const wire::Invitation& invitation : created.invitations()) {
      if (invitation.has_seat() && invitation.seat() == seat.id()) {
        fmt::print("{}\n", printable(link_beside(club, LinkKind::invitation, invitation.secret())));
      }
    }
  }
  require(std::fflush(stdout) == 0, "The invitations could not be written to standard output.");
}

}  // namespace sandtable::terminal
