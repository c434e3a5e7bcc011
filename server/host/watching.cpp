#include "host/watching.hpp"

#include <algorithm>
#include <map>

#include "bots/bots.hpp"
#include "common/limits.hpp"
#include "host/absences.hpp"
#include "host/battles.hpp"
#include "host/company.hpp"
#include "host/duties.hpp"
#include "host/history.hpp"
#include "host/links.hpp"
#include "host/requests.hpp"
#include "host/seats.hpp"
#include "host/talk.hpp"
#include "host/updates.hpp"
#include "rules/core/referee.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

// A number counts one audience's updates. If he may have had it before he took a seat, it means nothing now.
std::uint32_t first_unseen_update(const Game& game, const Visitor& watcher, std::uint32_t seen) {
  const bool from_before_a_seat = std::ranges::any_of(game.record.sitters, [&](const store::Sitter& sitter) {
    return sitter.member.id == watcher.sitter_id() && seen <= sitter.reseated_at_update;
  });
  const bool from_the_future = seen > update_number(game.now.entry, watcher.viewer.audience);
  return from_before_a_seat || from_the_future ? 1 : seen + 1;
}

void describe_viewer(wire::Snapshot& snapshot, const store::GameRecord& game, const Visitor& watcher) {
  const Viewer& viewer = watcher.viewer;
  snapshot.mutable_own_seats()->Add(viewer.seats.begin(), viewer.seats.end());
  for (const rules::Side side : rules::both_sides) {
    if (!seats_acted_for(game, viewer, side).empty()) {
      snapshot.add_own_sides(side);
    }
  }
  if (viewer.umpire && watcher.eyes) {
    snapshot.set_eyes(*watcher.eyes);
  }
}

void brief_viewer(wire::Snapshot& snapshot, const state::Scenario& scenario, rules::Audience audience) {
  for (const rules::Side side : rules::both_sides) {
    const std::string& text = scenario.sides().at(static_cast<int>(side)).secret_briefing();
    if (rules::knows_secrets_of(audience, side) && !text.empty()) {
      wire::SecretBriefing& briefing = *snapshot.add_secret_briefings();
      briefing.set_side(side);
      briefing.set_text(text);
    }
  }
}

// All but its company.
wire::Snapshot snapshot_for(store::Reader& reader, const Game& game, const Visitor& watcher, const wire::Watch& seen) {
  const Viewer& viewer = watcher.viewer;
  wire::Snapshot snapshot;
  snapshot.set_game(game.record.id);
  *snapshot.mutable_scenario() = *game.record.info;
  if (game.record.origin) {
    *snapshot.mutable_campaign() = link_to_campaign(game.record);
  }
  snapshot.mutable_bots()->Add(bots::all_bots().begin(), bots::all_bots().end());

  for (const store::GameSeed& seed : reader.seeds(game.record.key)) {
    *(seed.from_entry == 1 ? snapshot.mutable_seed_hash() : snapshot.add_later_seed_hashes()) = seed.hash;
  }

  state::Scenario scenario = reader.scenario(game.record.key);
  *snapshot.mutable_house_rules() = scenarios::departures(game.system, read_house_values(reader, game), scenario);
  snapshot.set_allocated_table(scenario.release_table());
  brief_viewer(snapshot, scenario, viewer.audience);

  describe_viewer(snapshot, game.record, watcher);
  snapshot.set_last_looked(last_looked(reader, game, viewer));
  for (wire::ChatLine& line : chat_for(reader, game, watcher.sitter_id(), seen.seen_chat())) {
    *snapshot.add_chat() = std::move(line);
  }

  wire::Update& update = *snapshot.mutable_update();
  update = outlook(game, viewer);
  unlink_absent_battles(*update.mutable_view(), reader);

  const std::uint32_t first = first_unseen_update(game, watcher, seen.seen_update());
  wire::History missed = read_history(reader, game, viewer, first, update.number() + 1);
  update.mutable_events()->Swap(missed.mutable_events());
  snapshot.set_events_from(missed.events_from());
  return snapshot;
}

// The snapshots of one moment. Each is built once, for all who would be given the same.
class SharedSnapshots {
 public:
  SharedSnapshots(Club& club, Room& room) : club_(club), room_(room) {}

  void send_to(Visitor& watcher) {
    // Only a game's own people have seats, the umpire's eyes or a channel of chat, so all others are alike.
    const bool is_stranger = !belongs_to(room_.game().record, watcher.sitter_id());
    Built& built = built_[is_stranger ? Outlook() : Outlook(watcher.sitter_id(), watcher.eyes)];

    if (!built.frame) {
      wire::Snapshot snapshot = snapshot_for(club_.store.read(), room_.game(), watcher, {});
      *snapshot.mutable_company() = company_to_tell(room_, watcher, club_.now());
      built = {frame_of(&wire::Reply::mutable_snapshot, std::move(snapshot)), watcher.company_told};
    }

    watcher.company_told = built.company_told;
    watcher.connection->push(built.frame);
  }

 private:
  using Outlook = std::pair<std::string, std::optional<rules::Side>>;

  struct Built {
    Frame frame;
    std::shared_ptr<const std::string> company_told;
  };

  Club& club_;
  Room& room_;
  std::map<Outlook, Built> built_;
};

store::GameRecord game_to_watch(Club& club, const std::string& member, const wire::Watch& watch) {
  // A player is let in whatever has become of the link that he first came by.
  std::optional<store::GameRecord> record = club.store.read().game(watch.game());
  if (record && may_look_in(club.store.read(), *record, member)) {
    return std::move(*record);
  }
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, record || !club.store.read().was_deleted(watch.game()),
             "This game has been deleted by whoever runs the club.");
  if (watch.onlooker_secret().empty()) {
    return game_of_member(club, watch.game(), member);
  }

  const store::GameLink link = live_link(club, watch.onlooker_secret());
  const bool is_its_campaigns = record && record->origin && link.game == record->origin->campaign();
  require_or(wire::REFUSAL_CODE_BAD_LINK, record && !link.seat && (link.game == watch.game() || is_its_campaigns),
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
    announce_company(*room, club.now());
    club.lobby.game_changed(room->game().record);
  }
}

void announce_table(Club& club, Room& room, bool snapshots_for_all) {
  // All are reseated before anything is built, so that no fault can leave a watcher with a secret that he has lost.
  std::vector<Visitor*> to_refresh;
  for (Visitor* watcher : room.watchers()) {
    const Viewer viewer = viewer_of(room.game().record, watcher->sitter_id(), watcher->eyes);
    if (std::exchange(watcher->viewer, viewer) != viewer || snapshots_for_all) {
      to_refresh.push_back(watcher);
    }
  }

  SharedSnapshots snapshots(club, room);
  for (Visitor* watcher : to_refresh) {
    try {
      snapshots.send_to(*watcher);
    } catch (const std::exception&) {
      watcher->connection->hang_up();
    }
  }

  announce_company(room, club.now());
  club.lobby.game_changed(room.game().record);
}

void serve(Club& club, const Call& call, const wire::Watch& watch) {
  Visitor& visitor = call.visitor();
  const std::shared_ptr<Room> room = club.rooms.open(game_to_watch(club, visitor.member_id(), watch));

  // A crowd of onlookers never keeps a player out.
  const bool has_room = room->watchers().size() < limits::connections_to_game;
  require_or(wire::REFUSAL_CODE_TRY_LATER, has_room || belongs_to(room->game().record, visitor.member_id()),
             "Too many people are watching this game. Try again later.");

  require(watch.eyes() < rules::both_sides.size(), "There is no side {}.", watch.eyes());

  // Nothing about him changes until the snapshot is built.
  Visitor watcher = visitor;
  watcher.eyes = watch.has_eyes() ? std::optional(watch.eyes()) : std::nullopt;
  watcher.as_onlooker = watch.as_onlooker();
  watcher.viewer = viewer_of(room->game().record, watcher.sitter_id(), watcher.eyes);

  const bool has_other_eyes = visitor.room == room && visitor.viewer.audience != watcher.viewer.audience;
  wire::Snapshot snapshot =
      snapshot_for(club.store.read(), room->game(), watcher, has_other_eyes ? wire::Watch() : watch);

  club.lobby.leave(visitor);
  if (visitor.room != room) {
    stop_watching(club, visitor);
    room->enter(visitor);
  }
  visitor.eyes = watcher.eyes;
  visitor.as_onlooker = watcher.as_onlooker;
  visitor.changes_only = watch.changes_only();
  visitor.viewer = watcher.viewer;

  *snapshot.mutable_company() = company_to_tell(*room, visitor, club.now());
  call.answer(&wire::Reply::mutable_snapshot, std::move(snapshot));
  announce_company(*room, club.now());
  club.lobby.game_changed(room->game().record);
  attend_to(club, *room);
}

// It may take a field of view for every man of a side, so it is done off the loop.
void serve(Club& club, const Call& call, const wire::Look& look) {
  const Game& game = watched_room(call).game();
  auto work = [ruled_by = game.rules, state = game.now.state, audience = call.visitor().viewer.audience,
               piece = look.piece()](store::Reader& /*reader*/) {
    return refusing_as(wire::REFUSAL_CODE_ILLEGAL, [&] { return rules::sight_for(*ruled_by, state, audience, piece); });
  };
  club.sights.answer(call, &wire::Reply::mutable_sight, std::move(work));
}

void serve(Club& club, const Call& call, const wire::ReadHistory& read) {
  const Game& game = watched_room(call).game();
  call.answer(&wire::Reply::mutable_history,
              read_history(club.store.read(), game, call.visitor().viewer, 1, read.before_update()));
}

}  // namespace sandtable::host
