#include <algorithm>

#include "host/committing.hpp"
#include "host/links.hpp"
#include "host/pace.hpp"
#include "host/requests.hpp"
#include "host/seating.hpp"
#include "host/watching.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

wire::GameSummary summary_of_room(Room& room) {
  wire::GameSummary summary = summarise(room.game().record, room.game().standing(), &room);
  show_pace(summary, room.game().conduct(), room.game().agenda.items);
  return summary;
}

google::protobuf::RepeatedPtrField<wire::HouseRule> departures_of(Club& club, const store::GameRecord& game) {
  store::Reader& reader = club.store.read();
  const rules::System& system = club.find_system(game.info->system());
  return scenarios::departures(system, read_house_values(reader, system, game.key), reader.scenario(game.key));
}

void take_seat(Club& club, const Call& call, Room& room, const store::Seat& seat) {
  Change change(room.game(), {call.member().id}, club.now());
  fill_seat(change, seat.id, call.member());

  // The log is not to open with everyone sitting down.
  if (!seat.untouched) {
    tell_of_seats(change, fmt::format("{} takes {}", call.member().name, seat_title(room.game().record, seat)));
  }
  commit_change(club, room, call, std::move(change),
                [call](Room& committed) { call.answer(&wire::Reply::mutable_game, summary_of_room(committed)); });
}

void require_right_to_invite(const store::GameRecord& game, const std::string& member,
                             std::optional<std::uint32_t> seat) {
  if (!seat) {
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, game.creator == member || seated_member(game, member),
               "Only those who play in the game, or created it, can invite onlookers.");
    return;
  }

  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, find_seat(game, *seat).is_open(),
             "That seat has been taken, so it needs no invitation.");
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, may_fill(game, member, find_seat(game, *seat)),
             "Only that seat's own side, or the umpire, can invite someone to it.");
}

// They come back by themselves, and are then told that their link has been replaced.
void dismiss_onlookers(Room& room) {
  for (const Visitor* watcher : room.watchers()) {
    if (!belongs_to(room.game().record, watcher->member_id())) {
      watcher->connection->hang_up();
    }
  }
}

void replace_link(const Call& call, Room& room, const wire::Invitation& invitation) {
  const auto issue = [invitation, key = room.game().record.key](store::Transaction& transaction) {
    store_invitation(transaction, key, invitation);
  };
  room.commit(call, issue, [call, invitation](Room& committed) {
    if (!invitation.has_seat()) {
      dismiss_onlookers(committed);
    }

    wire::Invitations reply;
    *reply.mutable_game() = summary_of_room(committed);
    *reply.add_invitations() = invitation;
    call.answer(&wire::Reply::mutable_invitations, std::move(reply));
  });
}

}  // namespace

void serve(Club& club, const Call& call, const wire::OpenLink& open) {
  wire::LinkInfo info;
  if (!is_club_link(club, open.secret())) {
    const store::GameLink link = live_link(club, open.secret());
    const store::GameRecord game = club.store.read().game(link.game).value();
    if (link.seat) {
      require_unspent(find_seat(game, *link.seat), call.visitor().member_id());
      info.set_seat(*link.seat);
    }

    *info.mutable_game() = club.lobby.summary_of(game);
    *info.mutable_house_rules() = departures_of(club, game);
    call.visitor().invited_to = game.id;
  }
  call.answer(&wire::Reply::mutable_link_info, std::move(info));
}

void serve(Club& club, const Call& call, const wire::AcceptInvitation& accept) {
  const store::GameLink link = live_link(club, accept.secret());
  require_or(wire::REFUSAL_CODE_BAD_LINK, link.seat.has_value(),
             "This link is only for watching. To play, ask for an invitation.");

  const std::shared_ptr<Room> opened = club.rooms.open(club.store.read().game(link.game).value());
  opened->take_turn(call, [&club, call, secret = accept.secret()](Room& room) {
    // Looked up again, since it may have been replaced while this waited its turn.
    const store::Seat& seat = find_seat(room.game().record, live_link(club, secret).seat.value());
    require_unspent(seat, call.member().id);

    if (seat.holder) {
      call.answer(&wire::Reply::mutable_game, summary_of_room(room));
    } else {
      take_seat(club, call, room, seat);
    }
  });
}

void serve(Club& club, const Call& call, const wire::Reinvite& reinvite) {
  const auto seat = reinvite.has_seat() ? std::optional(reinvite.seat()) : std::nullopt;

  const std::shared_ptr<Room> opened = club.rooms.open(game_of_member(club, reinvite.game(), call.member().id));
  opened->take_turn(call, [call, seat](Room& room) {
    require_right_to_invite(room.game().record, call.member().id, seat);
    replace_link(call, room, fresh_invitation(seat));
  });
}

}  // namespace sandtable::host
