#include "cli/import.hpp"

#include <algorithm>

#include "cli/files.hpp"
#include "cli/folder_owner.hpp"
#include "cli/running_server.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "host/importing.hpp"
#include "rules/systems.hpp"

namespace sandtable::cli {
namespace {

// "Blue", or "Blue, Team 2" where the side has several seats.
std::string seat_title(const wire::GameSummary& game, std::uint32_t id) {
  const wire::Seat& seat = *std::ranges::find(game.seats(), id, &wire::Seat::id);
  if (seat.umpire()) {
    return "Umpire";
  }

  const auto on_side = [&](const wire::Seat& other) { return !other.umpire() && other.side() == seat.side(); };
  const std::string& side = game.scenario().sides().at(static_cast<int>(seat.side())).name();
  return std::ranges::count_if(game.seats(), on_side) > 1 ? fmt::format("{}, {}", side, seat.name()) : side;
}

void print_links(const wire::Invitations& imported, const std::string& page_url) {
  const wire::GameSummary& game = imported.game();
  fmt::print("Imported game {}: {}. {}.\n", game.id(), printable(game.scenario().title()), printable(game.stage()));

  for (const wire::Invitation& link : imported.invitations()) {
    fmt::print("{}: {}#{}={}\n", link.has_seat() ? printable(seat_title(game, link.seat())) : "Onlookers", page_url,
               link.has_seat() ? "join" : "watch", link.secret());
  }
}

}  // namespace

void import_game(const Settings& settings, const std::string& file) {
  const std::string page_url = page_url_in(settings);
  stored::ControlRequest request;
  request.set_import_game(read_input(file, limits::export_bytes));

  act_as_owner_of(settings.data);
  if (const std::optional<stored::ControlReply> reply = ask_running_server(settings.data, request)) {
    print_links(reply->reply().invitations(), reply->page_url());
  } else {
    print_links(host::import_into(settings.data, request.import_game(), rules::find_system), page_url);
  }
}

}  // namespace sandtable::cli
