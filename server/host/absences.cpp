#include "host/absences.hpp"

#include <spdlog/spdlog.h>

#include "host/committing.hpp"
#include "host/pace.hpp"
#include "host/requests.hpp"
#include "host/watching.hpp"

namespace sandtable::host {
namespace {

// A holiday that is lengthened or cut short keeps its start.
store::Holiday holiday_asked_for(const store::Holiday& latest, std::uint32_t until, std::uint32_t now) {
  const bool is_away = latest.ends_at > now;
  if (until == 0) {
    return is_away ? store::Holiday{latest.began_at, now} : latest;
  }

  const store::Holiday holiday{is_away ? latest.began_at : now, until};
  require(until > now, "A holiday must end on a day that is still to come.");
  require(until - holiday.began_at <= limits::holiday_days * seconds_in_day,
          "A holiday can last {} days at most, counted from its start.", limits::holiday_days);
  return holiday;
}

// Any change to a game allows for holidays, so one that changes nothing else is enough.
void tell_game_of_holiday(Club& club, const std::string& game) {
  const Call call = Call::unasked(
      [game](const std::string& reason) { spdlog::warn("Game {} was not told of a holiday: {}", game, reason); });

  call.attempt([&] {
    store::GameRecord record = club.store.read().game(game).value();
    if (!club.rooms.find(game) && club.store.read().agenda(record.key).items.deadlines().moves().empty()) {
      return;
    }

    club.rooms.open(std::move(record))->take_turn(call, [&club, call](Room& room) {
      if (!room.game().agenda.items.deadlines().moves().empty()) {
        commit_change(club, room, call, Change(room.game(), {}, club.now()), [](Room& /*committed*/) {});
      }
    });
  });
}

}  // namespace

wire::Welcome welcome_for(Club& club, const Visitor& visitor) {
  wire::Welcome reply;
  reply.set_page_version(club.page_version);
  if (visitor.member) {
    *reply.mutable_member() = to_wire(*visitor.member);
    const std::uint32_t until = club.store.read().holiday(visitor.member->id).ends_at;
    reply.set_holiday_until(until > club.now() ? until : 0);
  }
  return reply;
}

std::uint32_t last_looked(store::Reader& reader, const Game& game, const Viewer& viewer) {
  if (viewer.member.empty()) {
    return 0;
  }
  return reader.last_looked(game.record.key, viewer.member, static_cast<std::uint32_t>(viewer.audience));
}

void serve(Club& club, const Call& call, const wire::SetHoliday& asked) {
  const std::string member = call.member().id;
  const store::Holiday holiday = holiday_asked_for(club.store.read().holiday(member), asked.until(), club.now());

  club.store.write([member, holiday](store::Transaction& transaction) { transaction.save_holiday(member, holiday); },
                   call.once_committed([&club, call, member] {
                     for (const std::string& game : club.store.read().games_of(member)) {
                       tell_game_of_holiday(club, game);
                     }
                     call.answer(&wire::Reply::mutable_welcome, welcome_for(club, call.visitor()));
                   }));
}

void serve(Club& club, const Call& call, const wire::Looked& looked) {
  const Game& game = watched_room(call).game();
  const Viewer& viewer = call.visitor().viewer;
  require(looked.update() <= update_number(game.now.entry, viewer.audience), "There is no update {} yet.",
          looked.update());

  if (viewer.member.empty() || looked.update() <= last_looked(club.store.read(), game, viewer)) {
    call.done();
    return;
  }

  const auto save = [key = game.record.key, viewer, update = looked.update()](store::Transaction& transaction) {
    transaction.save_look(key, viewer.member, static_cast<std::uint32_t>(viewer.audience), update);
  };
  club.store.write(save, call.once_committed([call] { call.done(); }));
}

}  // namespace sandtable::host
