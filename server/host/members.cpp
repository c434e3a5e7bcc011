#include <spdlog/spdlog.h>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/absences.hpp"
#include "host/company.hpp"
#include "host/links.hpp"
#include "host/requests.hpp"
#include "host/seats.hpp"
#include "host/secrets.hpp"
#include "host/watching.hpp"

namespace sandtable::host {
namespace {

std::string checked_name(const std::string& name) {
  return checked_line(name, "A name", limits::name_characters);
}

void welcome(Club& club, const Call& call) {
  call.answer(&wire::Reply::mutable_welcome, welcome_for(club, call.visitor()));
}

// What he was watching, he watched as someone else.
void become(Club& club, Visitor& visitor, std::optional<store::Member> member) {
  club.lobby.leave(visitor);
  stop_watching(club, visitor);
  visitor.member = std::move(member);
}

// A newcomer keeps his place in the lobby, or as an onlooker.
void admit(Club& club, const Call& call, store::Member member) {
  Visitor& visitor = call.visitor();
  if (visitor.connection == nullptr) {
    return;
  }

  club.lobby.recognise(visitor, std::move(member));
  welcome(club, call);
  if (visitor.room) {
    announce_table(club, *visitor.room);
  }
}

void require_way_in(Club& club, const std::string& link_secret) {
  if (is_club_link(club, link_secret)) {
    return;
  }

  const store::GameLink link = live_link(club, link_secret);
  require_or(wire::REFUSAL_CODE_BAD_LINK, link.seat.has_value(),
             "This link is only for watching. To play, ask for an invitation.");
  require_unspent(find_seat(club.store.read().game(link.game).value(), *link.seat), {});
}

void rename_in_room(Room& room, const store::Member& member, std::uint32_t now) {
  for (store::Seat& seat : room.game().record.seats) {
    for (std::optional<store::Member>* named : {&seat.holder, &seat.former_holder}) {
      if (*named && (*named)->id == member.id) {
        *named = member;
      }
    }
  }
  announce_company(room, now);
}

void spread_name(Club& club, const store::Member& member) {
  for (const auto& [connection, visitor] : club.visitors) {
    if (visitor->member_id() == member.id) {
      visitor->member = member;
    }
  }

  const std::vector<std::string> games = club.store.read().games_of(member.id);
  for (const std::string& id : games) {
    if (const std::shared_ptr<Room> room = club.rooms.find(id)) {
      rename_in_room(*room, member, club.now());
    }
  }
  club.lobby.games_changed(games);
}

}  // namespace

void serve(Club& club, const Call& call, const wire::Hello& hello) {
  require_or(wire::REFUSAL_CODE_WRONG_PROTOCOL, hello.protocol() == limits::protocol_version,
             "This server runs another version of Sandtable. Reload the page, or update your program.");

  // With a link that is refused he is a newcomer, and may still enrol.
  Visitor& visitor = call.visitor();
  visitor.greeted = true;
  become(club, visitor, club.store.read().member_with_link(secret_hash(hello.member_secret())));

  require_or(wire::REFUSAL_CODE_BAD_LINK, visitor.member || hello.member_secret().empty(),
             "This personal link is not one that the club knows. Check that all of it was copied, or ask whoever runs "
             "the club for help.");
  welcome(club, call);
}

void serve(Club& club, const Call& call, const wire::Enrol& enrol) {
  require(is_well_formed_secret(enrol.member_secret()),
          "A personal secret must be {} to {} characters of URL-safe base64.", limits::least_secret_characters,
          limits::secret_characters);

  const std::string hash = secret_hash(enrol.member_secret());
  const std::optional<store::Member> known = club.store.read().member_with_link(hash);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, !call.visitor().member || call.visitor().member == known,
             "You are a member already.");

  // The reply to an earlier sending was lost.
  if (known) {
    admit(club, call, *known);
    return;
  }

  require_way_in(club, enrol.link_secret());
  const store::Member member{fresh_id(), checked_name(enrol.name())};
  call.take_ration(Rationed::member);
  club.store.write(
      [member, hash, now = club.now()](store::Transaction& transaction) { transaction.add_member(member, hash, now); },
      call.once_committed([&club, call, hash] {
        const store::Member stored = club.store.read().member_with_link(hash).value();
        spdlog::info("Member {} joined", stored.id);
        admit(club, call, stored);
      }));
}

void serve(Club& club, const Call& call, const wire::Rename& rename) {
  const store::Member renamed{call.member().id, checked_name(rename.name())};
  club.store.write([renamed](store::Transaction& transaction) { transaction.rename(renamed); },
                   call.once_committed([&club, call, renamed] {
                     spread_name(club, renamed);
                     welcome(club, call);
                   }));
}

}  // namespace sandtable::host
