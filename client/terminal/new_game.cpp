#include "client/terminal/new_game.hpp"

#include <algorithm>
#include <utility>

#include "client/terminal/net/connection.hpp"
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

std::vector<std::string> sides_of(Connection& connection, const std::string& scenario) {
  wire::Request request;
  request.mutable_list_games();
  const wire::Lobby lobby = connection.call(request).lobby();

  std::vector<std::string> scenarios;
  std::vector<std::string> sides;
  for (const wire::ScenarioInfo& known : lobby.scenarios()) {
    scenarios.push_back(known.name());
    if (known.name() == scenario) {
      std::ranges::transform(known.sides(), std::back_inserter(sides), &wire::SideInfo::name);
    }
  }
  require(!sides.empty(), "There is no scenario {}. {}", in_quotes(scenario), suggestion(scenario, scenarios));
  return sides;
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

void plan_seats(Connection& connection, const NewGameOptions& options, wire::CreateGame& create) {
  if (!options.seats.empty()) {
    const std::vector<std::string> sides = sides_of(connection, create.scenario());
    for (const std::string& seat : options.seats) {
      *create.add_seats() = read_seat(seat, sides);
    }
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
  plan_seats(connection, options, create);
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
