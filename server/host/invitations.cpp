#include <algorithm>

#include "host/links.hpp"
#include "host/requests.hpp"
#include "host/seats.hpp"
#include "host/watching.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

wire::GameSummary summary_of_room(Room& room) {
  return summarise(room.game().record, room.game().now.entry.standing(), &room);
}

google::protobuf::RepeatedPtrField<wire::HouseRule> departures_of(Club& club, const store::GameRecord& game) {
  store::Reader& reader = club.store.read();
  const rules::System& system = club.find_system(game.info.system());
  return scenarios::departures(system, read_house_values(reader, system, game.key), reader.scenario(game.key));
}

void take_seat(Club& club, const Call& call, Room& room, store::Seat seat) {
  const Game& game = room.game();
  seat.holder = call.member();
  seat.taken_at_update = std::ranges::max(game.now.entry.updates());

  const auto save = [seat, key = game.record.key](store::Transaction& transaction) {
    transaction.save_seat(key, seat);
  };
  room.commit(call, save, [&club, call, seat](Room& committed) {
    // His name is read again, since he may have changed it on another device meanwhile.
    store::Seat& taken = *std::ranges::find(committed.game().record.seats, seat.id, &store::Seat::id);
    taken = seat;
    taken.holder = call.member();

    announce_seats(club, committed);
    call.answer(&wire::Reply::mutable_game, summary_of_room(committed));
  });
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
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, !seat || !find_seat(room.game().record, *seat).holder,
               "That seat has been taken, so it needs no invitation.");
    replace_link(call, room, fresh_invitation(seat));
  });
}

}  // namespace sandtable::host
