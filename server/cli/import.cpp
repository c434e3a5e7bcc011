#include "cli/import.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "cli/files.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "host/importing.hpp"
#include "net/address.hpp"
#include "net/control.hpp"
#include "rules/systems.hpp"
#include "store/control.pb.h"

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

void import_game(const ImportOptions& options) {
  const std::string page_url = net::checked_page_url(options.url);
  stored::ControlRequest request;
  request.set_import_game(read_input(options.file, limits::export_bytes));

  const std::optional<std::string> answer = net::ask_server(options.data, request.SerializeAsString());
  if (!answer) {
    // The database holds every game's seed.
    ::umask(S_IRWXG | S_IRWXO);
    return print_links(host::import_into(options.data, request.import_game(), rules::find_system), page_url);
  }

  stored::ControlReply reply;
  require(reply.ParseFromString(*answer), "The server's answer cannot be read.");
  require(reply.reply().has_invitations(), "{}", reply.reply().refusal().reason());
  print_links(reply.reply().invitations(), reply.page_url());
}

}  // namespace sandtable::cli
