#include "host/committing.hpp"

#include <spdlog/spdlog.h>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/deadlines.hpp"
#include "host/duties.hpp"
#include "host/entries.hpp"
#include "host/hand_overs.hpp"
#include "host/links.hpp"
#include "host/packing.hpp"
#include "host/updates.hpp"
#include "host/watching.hpp"

namespace sandtable::host {
namespace {

// A change on its way to the disk. Once it is packed, `after` has only the brief form of its entry, and the writer's
// thread may read all but `updates` until the commit has ended.
struct Pending {
  Game after;
  std::optional<store::EntryRow> entry;
  bool has_seats = false;
  bool has_seed = false;
  bool has_rules = false;
  bool has_agenda = false;

  std::vector<wire::Setting> settings;
  std::vector<wire::Invitation> issued;
  SeatIds withdrawn;
  Author author;
  store::OutboxChange outbox;

  Updates updates;
  bool is_packed = false;

  // Null for a watcher who now sees through other eyes, since he is sent a snapshot instead.
  Frame update_for(const Game& before, const Visitor& watcher) {
    const Viewer viewer = has_seats ? viewer_of(after.record, watcher.sitter_id(), watcher.eyes) : watcher.viewer;
    if (!entry || viewer.audience != watcher.viewer.audience) {
      return nullptr;
    }

    // He has come while the entry was being stored.
    if (is_packed && !updates.has_frame_for(viewer, watcher.changes_only)) {
      after.now.entry = unpacked<stored::Entry>(entry->body);
      is_packed = false;
    }
    return updates.frame_for(before, after, viewer, watcher.changes_only);
  }

  // Memory that is given back now is still in the processor's cache for the next order.
  void pack() {
    updates.forget_views();
    after.redacted = {};
    after.now.forget_the_past();
    is_packed = true;
  }
};

void require_entry_allowed(const Change& change) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, change.entry.number() <= limits::entries_in_game,
             "This game has reached the most orders that one game can hold.");
  require_or(wire::REFUSAL_CODE_ILLEGAL, !change.agenda.awaited().used_seed(),
             "An order is half rolled. The umpire must finish its dice first.");
}

std::shared_ptr<Pending> make_pending(const Club& club, Change change) {
  const bool has_entry = change.makes_entry();
  if (has_entry) {
    require_entry_allowed(change);
  }

  auto pending = std::make_shared<Pending>(Pending{.after = game_after(change),
                                                   .has_seats = change.reseated.has_value(),
                                                   .has_seed = change.seed.has_value(),
                                                   .has_rules = change.new_rules != nullptr,
                                                   .settings = std::move(change.settings),
                                                   .issued = std::move(change.issued),
                                                   .withdrawn = std::move(change.withdrawn),
                                                   .author = std::move(change.author)});
  if (has_entry) {
    pending->entry.emplace(pending->after.now.entry);
  }

  const store::GameAgenda& was = change.game.agenda;
  const store::GameAgenda& is = pending->after.agenda;
  pending->has_agenda = was.wake_at != is.wake_at || was.items.SerializeAsString() != is.items.SerializeAsString();
  pending->outbox = notices_of_change(club, change.game, pending->after, pending->author.member, change.reminders);
  return pending;
}

void store_pending(store::Transaction& transaction, const Pending& pending) {
  const Game& game = pending.after;
  const stored::Entry& entry = game.now.entry;
  const store::GameKey key = game.record.key;

  if (pending.entry) {
    transaction.append_entry(key, *pending.entry);
  }
  const Author& author = pending.author;
  const bool entry_has_id =
      pending.entry && pending.entry->actor == author.member && pending.entry->order_id == author.order_id;
  if (!author.order_id.empty() && !entry_has_id) {
    transaction.add_receipt(key, author.member, author.order_id);
  }

  if (pending.has_seed) {
    transaction.add_seed(key, store::GameSeed::of(game.seed, entry.number()));
  }
  if (pending.has_rules) {
    transaction.add_house_rules(key, entry.house_rules_revision(), pending.settings);
  }
  if (pending.has_agenda) {
    transaction.save_agenda(key, game.agenda);
  }
  if (pending.has_seats) {
    transaction.save_seating(key, game.record.seats, game.record.sitters);
  }

  transaction.change_outbox(key, pending.outbox);

  for (const std::uint32_t seat : pending.withdrawn) {
    transaction.withdraw_link(key, seat);
  }
  for (const wire::Invitation& invitation : pending.issued) {
    store_invitation(transaction, key, invitation);
  }
}

// The entry is on disk, so a fault now cannot refuse it. The watcher comes back for a snapshot instead.
void send_update(const Game& before, Pending& pending, const Visitor& watcher) {
  try {
    if (Frame frame = pending.update_for(before, watcher)) {
      watcher.connection->push(std::move(frame));
    }
  } catch (const std::exception&) {
    watcher.connection->hang_up();
  }
}

// A holder may have changed his name while the seats were being stored.
void take_seats(store::GameRecord& record, store::GameRecord reseated) {
  for (store::Seat& seat : reseated.seats) {
    if (const auto known = seated_member(record, seat.holder ? seat.holder->id : "")) {
      seat.holder = known;
    }
  }
  record = std::move(reseated);
}

// Most orders leave the same people to act, and nothing else to announce.
bool is_mere_order(const Game& before, const Pending& pending) {
  const Game& after = pending.after;
  const auto same_seats = [](const Go& one, const Go& other) { return one.waited == other.waited; };
  return pending.entry && after.now.entry.kind() == stored::ENTRY_KIND_ORDER && !pending.has_seats &&
         !pending.has_agenda && !pending.has_rules && !pending.has_seed && !after.standing().finished() &&
         std::ranges::equal(before.goes, after.goes, same_seats) &&
         std::ranges::equal(before.standing().waiting_for(), after.standing().waiting_for()) &&
         std::ranges::equal(before.standing().waited_seats(), after.standing().waited_seats());
}

void make_known(Club& club, Room& room, Pending& pending) {
  for (const Visitor* watcher : room.watchers()) {
    send_update(room.game(), pending, *watcher);
  }
  if (!pending.is_packed) {
    pending.pack();
  }
  pending.after.prints = pending.updates.take_prints();

  const bool has_same_company = is_mere_order(room.game(), pending);
  if (pending.has_seats) {
    take_seats(room.game().record, pending.after.record);
  }
  room.game().play_on_from(std::move(pending.after));
  room.bots().failures = 0;

  try {
    if (has_same_company) {
      club.lobby.game_changed(room.game().record);
    } else {
      announce_table(club, room, pending.has_rules || pending.has_seed);
    }
  } catch (const std::exception& error) {
    spdlog::error("A change to game {} could not be announced: {}", room.game().record.id, error.what());
  }
}

}  // namespace

void commit_change(Club& club, Room& room, const Call& call, Change change, Room::Work then) {
  change.holidays = read_holidays(club.store.read(), change);
  const std::shared_ptr<Pending> pending = make_pending(club, std::move(change));

  // Built before the commit, so that a state that cannot be shown is never stored.
  for (const Visitor* watcher : room.watchers()) {
    pending->update_for(room.game(), *watcher);
  }

  room.orders_seen().add(pending->author.order_id);
  room.orders_seen().add(pending->after.now.entry.order_id());
  pending->pack();

  const auto write = [pending](store::Transaction& transaction) { store_pending(transaction, *pending); };
  room.commit(call, write, [&club, pending, then = std::move(then)](Room& committed) {
    make_known(club, committed, *pending);
    post_notices(club, pending->outbox);
    then(committed);
    attend_to(club, committed);
  });
}

void change_once(Club& club, const Call& call, const std::string& id, DrawUp draw_up, Conclude conclude) {
  const Author author{call.member().id, checked_id(id)};
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, !call.visitor().as_onlooker, "This screen is only for watching.");
  if (!conclude) {
    conclude = [call](Room& /*room*/, const std::vector<wire::Invitation>& /*issued*/) { call.done(); };
  }

  // The id is looked up in the game's turn, when any earlier sending of it has been committed or has failed.
  watched_room(call).take_turn(call, [&club, call, author, draw = std::move(draw_up), conclude](Room& room) {
    if (room.orders_seen().contain(club.store.read(), room.game().record.key, author.member, author.order_id)) {
      conclude(room, {});
      return;
    }

    Change change(room.game(), author, club.now());
    draw(change);

    const auto reply = [conclude, issued = change.issued](Room& committed) { conclude(committed, issued); };
    commit_change(club, room, call, std::move(change), reply);
  });
}

std::string checked_id(const std::string& id) {
  require(id.size() >= limits::least_id_characters && checked_line(id, "An id", limits::id_characters) == id,
          "An id needs {} to {} characters, with no space at either end.", limits::least_id_characters,
          limits::id_characters);
  return id;
}

std::string checked_reason(const std::string& reason) {
  const bool is_blank = reason.find_first_not_of(' ') == std::string::npos;
  return is_blank ? std::string() : checked_line(reason, "A reason", limits::reason_characters);
}

}  // namespace sandtable::host
