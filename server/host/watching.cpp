#include "host/watching.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "host/history.hpp"
#include "host/links.hpp"
#include "host/requests.hpp"
#include "host/seats.hpp"
#include "host/updates.hpp"
#include "rules/core/referee.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

// A number counts one audience's updates. If he may have had it before he took a seat, it means nothing now.
std::uint32_t first_unseen_update(const Game& game, const std::string& member, std::uint32_t seen) {
  const bool from_before_a_seat = std::ranges::any_of(
      game.record.seats, [&](const store::Seat& seat) { return seat.held_by(member) && seen <= seat.taken_at_update; });
  const bool from_the_future = seen > update_number(game.now.entry, audience_of_member(game.record, member));
  return from_before_a_seat || from_the_future ? 1 : seen + 1;
}

std::vector<wire::ChatLine> unseen_chat(store::Reader& reader, const Game& game, std::uint32_t seen) {
  const std::uint32_t unseen = seen <= game.chat_lines ? game.chat_lines - seen : game.chat_lines;
  return reader.chat(game.record.key, game.chat_lines + 1 - std::min(unseen, limits::chat_lines_in_reply),
                     game.chat_lines);
}

// All but its company.
wire::Snapshot snapshot_for(store::Reader& reader, const Game& game, const std::string& member,
                            const wire::Watch& seen) {
  wire::Snapshot snapshot;
  snapshot.set_game(game.record.id);
  *snapshot.mutable_scenario() = game.record.info;
  snapshot.set_seed_hash(seed_hash(game.seed));

  state::Scenario scenario = reader.scenario(game.record.key);
  *snapshot.mutable_house_rules() = scenarios::departures(game.system, read_house_values(reader, game), scenario);
  snapshot.set_allocated_table(scenario.release_table());

  for (const rules::Side side : sides_held(game.record, member)) {
    snapshot.add_own_sides(side);
  }
  for (wire::ChatLine& line : unseen_chat(reader, game, seen.seen_chat())) {
    *snapshot.add_chat() = std::move(line);
  }

  const rules::Audience audience = audience_of_member(game.record, member);
  wire::Update& update = *snapshot.mutable_update();
  update = outlook(*game.rules, game.now, audience);
  update.set_number(update_number(game.now.entry, audience));

  const std::uint32_t first = first_unseen_update(game, member, seen.seen_update());
  wire::History missed = read_history(reader, game, audience, first, update.number() + 1);
  update.mutable_events()->Swap(missed.mutable_events());
  snapshot.set_events_from(missed.events_from());
  return snapshot;
}

store::GameRecord game_to_watch(Club& club, const std::string& member, const wire::Watch& watch) {
  if (watch.onlooker_secret().empty()) {
    return game_of_member(club, watch.game(), member);
  }

  // A player is let in whatever has become of the link that he first came by.
  std::optional<store::GameRecord> record = club.store.read().game(watch.game());
  if (record && belongs_to(*record, member)) {
    return std::move(*record);
  }

  const store::GameLink link = live_link(club, watch.onlooker_secret());
  require_or(wire::REFUSAL_CODE_BAD_LINK, record && !link.seat && link.game == watch.game(),
             "This is not the onlookers' link to that game. Ask a player for it.");
  return std::move(*record);
}

}  // namespace

Room& watched_room(const Call& call) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, call.visitor().room != nullptr, "Open a game first.");
  return *call.visitor().room;
}

void stop_watching(Club& club, Visitor& visitor) {
  if (const std::shared_ptr<Room> room = visitor.room) {
    room->leave(visitor);
    room->announce_company();
    club.lobby.game_changed(room->game().record);
  }
}

void announce_seats(Club& club, Room& room) {
  std::vector<Visitor*> reseated;
  for (Visitor* watcher : room.watchers()) {
    const rules::Audience audience = audience_of_member(room.game().record, watcher->member_id());
    if (std::exchange(watcher->audience, audience) != audience) {
      reseated.push_back(watcher);
    }
  }

  for (const Visitor* watcher : reseated) {
    wire::Snapshot snapshot = snapshot_for(club.store.read(), room.game(), watcher->member_id(), {});
    *snapshot.mutable_company() = room.company();
    watcher->connection->push(frame_of(&wire::Reply::mutable_snapshot, std::move(snapshot)));
  }

  room.announce_company();
  club.lobby.game_changed(room.game().record);
}

void serve(Club& club, const Call& call, const wire::Watch& watch) {
  Visitor& visitor = call.visitor();
  const std::shared_ptr<Room> room = club.rooms.open(game_to_watch(club, visitor.member_id(), watch));

  // A crowd of onlookers never keeps a player out.
  const bool has_room = room->watchers().size() < limits::connections_to_game;
  require_or(wire::REFUSAL_CODE_TRY_LATER, has_room || belongs_to(room->game().record, visitor.member_id()),
             "Too many people are watching this game. Try again later.");

  wire::Snapshot snapshot = snapshot_for(club.store.read(), room->game(), visitor.member_id(), watch);
  club.lobby.leave(visitor);
  if (visitor.room != room) {
    stop_watching(club, visitor);
    room->enter(visitor);
  }

  *snapshot.mutable_company() = room->company();
  call.answer(&wire::Reply::mutable_snapshot, std::move(snapshot));
  room->announce_company(&visitor);
  club.lobby.game_changed(room->game().record);
}

void serve(Club& /*club*/, const Call& call, const wire::Look& look) {
  const Game& game = watched_room(call).game();
  call.answer(&wire::Reply::mutable_sight, refusing_as(wire::REFUSAL_CODE_ILLEGAL, [&] {
    return rules::sight_for(*game.rules, game.now.state, call.visitor().audience, look.piece());
  }));
}

void serve(Club& club, const Call& call, const wire::ReadHistory& read) {
  const Game& game = watched_room(call).game();
  call.answer(&wire::Reply::mutable_history,
              read_history(club.store.read(), game, call.visitor().audience, 1, read.before_update()));
}

void serve(Club& club, const Call& call, const wire::ReadProof& /*read*/) {
  const Game& game = watched_room(call).game();
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, game.now.entry.standing().finished(),
             "The dice can be checked once the game is over.");
  call.answer(&wire::Reply::mutable_proof, read_proof(club.store.read(), game, call.visitor().audience));
}

}  // namespace sandtable::host
