#include "client/terminal/new_game.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "client/terminal/net/keyring.hpp"
#include "client/terminal/play/screen.hpp"
#include "client/terminal/scenario_source.hpp"
#include "common/limits.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"
#include "common/words.hpp"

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

// From "Blue", "Red=scripted" or "2=search".
wire::SeatPlan read_seat(const std::string& argument, const std::vector<std::string>& sides) {
  const std::size_t equals = argument.find('=');
  const std::string side = argument.substr(0, equals);

  std::vector<Name> names;
  names.reserve(sides.size());
  for (const std::string& name : sides) {
    names.push_back({.text = name, .alias = std::to_string(names.size() + 1)});
  }
  Words words(side);
  const auto index = words.take_name(names);
  require(index && words.empty(), "--seat takes a side, {}, not {}.", listed(sides, "or"), in_quotes(side));

  wire::SeatPlan plan;
  plan.set_side(static_cast<std::uint32_t>(index.value_or(0)));
  if (equals != std::string::npos) {
    plan.set_bot(checked_argument(argument.substr(equals + 1), "A bot's name"));
  }
  return plan;
}

void plan_seats(const NewGameOptions& options, const std::vector<std::string>& sides, wire::CreateGame& create) {
  for (const std::string& seat : options.seats) {
    *create.add_seats() = read_seat(seat, sides);
  }
  if (options.umpire) {
    create.add_seats()->set_umpire(true);
  }
}

// "Blue, Teams 1 and 2".
std::string label_of(const wire::Seat& seat, const wire::ScenarioInfo& scenario) {
  const bool has_side = !seat.umpire() && std::cmp_less(seat.side(), scenario.sides_size());
  return has_side ? fmt::format("{}, {}", scenario.sides(static_cast<int>(seat.side())).name(), seat.name()) : "Umpire";
}

wire::Request creation_request(Connection& connection, const NewGameOptions& options, const Link& club,
                               const ScenarioSource& source) {
  wire::Request request;
  wire::CreateGame& create = *request.mutable_create_game();
  create.set_id(fresh_secret());
  create.set_club_secret(club.secret);
  create.set_scenario(source.name);
  if (source.draft) {
    *create.mutable_draft() = *source.draft;
  }
  create.set_preset(options.preset.empty() ? "" : checked_argument(options.preset, "The preset's name"));

  const auto read_file = [&](const std::string& file) { return import_rules(connection, source.of_same_system, file); };
  for (const wire::Setting& setting : gather_settings(options.rules_file, read_file, options.rules)) {
    *create.add_settings() = setting;
  }
  plan_seats(options, source.sides, create);
  return request;
}

std::string member_secret_in(const std::string& personal_link, const Link& club) {
  if (personal_link.empty()) {
    return "";
  }

  const Link link = parse_link(personal_link);
  require(link.kind == LinkKind::personal, "--as takes your personal link, which has #me= in it.");
  require(link.address.authority == club.address.authority,
          "Your personal link is for another server than the club link.");
  return link.secret;
}

// After a lost connection. The request's id sees to it that there is one game, however often it arrives.
wire::Reply send_again(const Server& server, const std::string& member_secret, const Link& club,
                       const wire::Request& request) {
  BackOff pauses;
  for (int tries = 1;; ++tries) {
    try {
      Connection connection(server, member_secret);
      if (request.create_game().has_draft()) {
        open_editor(connection, club);
      }
      return connection.call(request);
    } catch (const LineDown&) {
      if (tries == limits::client_tries) {
        throw;
      }
      std::this_thread::sleep_for(pauses.next());
    }
  }
}

wire::Invitations create_game(const NewGameOptions& options, const Link& club) {
  const Server server{.address = club.address, .ca_file = options.ca_file};
  const std::string member_secret = member_secret_in(options.personal_link, club);
  Connection connection(server, member_secret);

  const ScenarioSource source = find_scenario(connection, club, options.scenario);
  wire::Request request = creation_request(connection, options, club, source);
  if (source.secrets_withheld) {
    Screen(stderr).print("The game is without the scenario's secrets. Its owner gets them with --as PERSONAL_LINK.");
  }

  if (request.create_game().draft().table().has_backdrop()) {
    wire::Backdrop& backdrop = *request.mutable_create_game()->mutable_draft()->mutable_table()->mutable_backdrop();
    backdrop.set_picture(upload_picture(connection, server, club, options.scenario, backdrop));
  }

  try {
    return connection.call(request).invitations();
  } catch (const LineDown&) {
    return send_again(server, member_secret, club, request).invitations();
  }
}

}  // namespace

void new_game(const NewGameOptions& options) {
  const Link club = parse_link(options.club_link);
  require(club.kind == LinkKind::club,
          "That is not the club link, which has #club= in it and is printed by the server.");
  const wire::Invitations created = create_game(options, club);

  std::vector<wire::Seat> seats(created.game().seats().begin(), created.game().seats().end());
  std::ranges::stable_sort(seats, {}, [](const wire::Seat& seat) { return std::pair(seat.umpire(), seat.side()); });

  // Standard output holds only the links, for scripts.
  const bool labelled = options.umpire || !options.seats.empty();

  for (const wire::Seat& seat : seats) {
    for (const wire::Invitation& invitation : created.invitations()) {
      if (invitation.has_seat() && invitation.seat() == seat.id()) {
        if (labelled) {
          fmt::print(stderr, "{}:\n", printable(label_of(seat, created.game().scenario())));
        }
        fmt::print("{}\n", printable(link_beside(club, LinkKind::invitation, invitation.secret())));
      }
    }
  }
  require(std::fflush(stdout) == 0, "The invitations could not be written to standard output.");
}

}  // namespace sandtable::terminal
