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

// The server reads the file, since a client knows no rule.
wire::RuleSet import_rules(Connection& connection, const std::string& scenario, const std::string& file) {
  wire::Request request;
  request.mutable_import_rules()->set_scenario(scenario);
  request.mutable_import_rules()->set_file(file);
  return connection.call(request).rule_set();
}

wire::Request creation_request(Connection& connection, const NewGameOptions& options, const Link& club) {
  wire::Request request;
  wire::CreateGame& create = *request.mutable_create_game();
  create.set_club_secret(club.secret);
  create.set_scenario(checked_argument(options.scenario, "The scenario's name"));
  create.set_preset(options.preset.empty() ? "" : checked_argument(options.preset, "The preset's name"));

  const auto read_file = [&](const std::string& file) { return import_rules(connection, create.scenario(), file); };
  for (const wire::Setting& setting : gather_settings(options.rules_file, read_file, options.rules)) {
    *create.add_settings() = setting;
  }
  return request;
}

}  // namespace

void new_game(const NewGameOptions& options) {
  const Link club = parse_link(options.club_link);
  require(club.kind == LinkKind::club,
          "That is not the club link, which has #club= in it and is printed by the server.");

  Connection connection({.address = club.address, .ca_file = options.ca_file}, "");
  const wire::Invitations created = connection.call(creation_request(connection, options, club)).invitations();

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
