#include "host/administering.hpp"

#include <spdlog/spdlog.h>

#include "bots/bots.hpp"
#include "common/text.hpp"
#include "host/commission.hpp"
#include "host/secrets.hpp"
#include "host/small_loop.hpp"

namespace sandtable::host {
namespace {

void delete_from_library(const Commission& commission, const std::string& id) {
  require(commission.club.store.read().library_listing(id).has_value(), "The club's library has no scenario {}.",
          in_quotes(id));

  const auto remove = [id](store::Transaction& transaction) { transaction.delete_scenario(id, std::nullopt); };
  commission.club.store.write(remove, commission.call.once_committed([commission, id] {
    spdlog::info("Scenario {} was deleted by the operator", id);
    commission.note(fmt::format("Scenario {} is deleted. Games of it go on.", id));
    commission.finish();
  }));
}

void show_club_link(const Commission& commission) {
  // Whatever the file holds is what the operator will hand out, even if he has edited or deleted it.
  const std::string secret = club_secret(commission.club.store.folder());
  commission.club.club_secret_hash = secret_hash(secret);
  commission.give_link("", "club=" + secret);
  commission.finish();
}

void rotate_club_link(const Commission& commission) {
  save_club_secret(commission.club.store.folder(), fresh_secret());
  spdlog::info("The club link was replaced by the operator");
  commission.note("The old club link no longer works. Members keep their games, and need this one to start more.");
  show_club_link(commission);
}

void carry_out(const Commission& commission, const stored::ControlRequest& request) {
  switch (request.body_case()) {
    case stored::ControlRequest::kDeleteGame:
      return delete_game(commission, request.delete_game());
    case stored::ControlRequest::kDeleteMember:
      return delete_member(commission, request.delete_member());
    case stored::ControlRequest::kDeleteScenario:
      return delete_from_library(commission, request.delete_scenario());
    case stored::ControlRequest::kReplaceLink:
      return replace_personal_link(commission, request.replace_link());
    case stored::ControlRequest::kShowClubLink:
      return show_club_link(commission);
    case stored::ControlRequest::kRotateClubLink:
      return rotate_club_link(commission);
    default:
      refuse("The running server does not know that command. Restart it, if it has been upgraded.");
  }
}

}  // namespace

void administer(Club& club, const stored::ControlRequest& request,
                const std::function<void(stored::ControlReply)>& done) {
  const Commission commission(club, done);
  commission.call.attempt([&] { carry_out(commission, request); });
}

stored::ControlReply administer(const std::filesystem::path& folder, const stored::ControlRequest& request,
                                const FindSystem& find_system) {
  std::optional<stored::ControlReply> reply;
  SmallLoop loop;
  store::Store store(folder, loop.post());
  Club club{store, {}, find_system, seconds_since_1970, bots::make_bot};

  administer(club, request, [&reply](stored::ControlReply given) { reply = std::move(given); });
  loop.run_until([&reply] { return reply.has_value(); });
  return std::move(*reply);
}

}  // namespace sandtable::host
